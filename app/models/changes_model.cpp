#include "app/models/changes_model.h"

namespace sk
{

namespace
{

Cell outcomeCell(const Record& record)
{
    Cell cell{.text = describe(record.outcome), .tone = Tone::Muted, .tip = record.message};
    if (record.undoneBy != RecordId())
        cell.text = ChangesModel::tr("Undone by %1").arg(idText(record.undoneBy));
    else if (record.landed())
        cell.tone = Tone::Good;
    else if (record.outcome == Outcome::Waiting)
        cell.tone = Tone::Warning;
    else if (record.outcome == Outcome::Unknown || record.outcome == Outcome::Stopped)
        cell.tone = Tone::Bad;
    return cell;
}

} // namespace

ChangesModel::ChangesModel(Journal& journal, Clock& clock)
    : PagedModel(
          {tr("No."), tr("When"), tr("Action"), tr("Entry"), tr("Outcome"), tr("Edit and note"), tr("By")}),
      m_journal(journal), m_clock(clock)
{
}

void ChangesModel::load(const QString& search)
{
    stop();
    m_query = {.text = search};
    m_unsearched = qint64(m_journal.newest().value_or(RecordId()));
    replace(m_records, {});
    start();
}

int ChangesModel::rowOf(RecordId id) const
{
    const auto found = std::ranges::find(m_records, id, &Record::id);
    return found == m_records.end() ? -1 : int(found - m_records.begin());
}

Cell ChangesModel::cell(int row, int column) const
{
    const Record& record = m_records[row];
    switch (column) {
    case Id: return {idText(record.id), Tone::Muted};
    case Time: return {.text = relativeTime(record.time, m_clock.now()), .tip = exactTime(record.time)};
    case ActionColumn: return {describe(record.action)};
    case Target: return {.text = record.address().describe(), .monospace = true};
    case OutcomeColumn: return outcomeCell(record);
    case Edit: return {.text = printable(record.note), .hint = printable(record.edit)};
    default: return {printable(record.who), Tone::Muted};
    }
}

Task<Result<>> ChangesModel::fetch()
{
    // A slice at a time, so that a search through a job's million records never holds the window.
    constexpr qint64 slice = 4000;
    RecordQuery page = m_query;
    page.limit = 200;
    for (;;) {
        page.olderThan = RecordId(m_unsearched + 1);
        page.newerThan = RecordId(std::max<qint64>(0, m_unsearched - slice));
        const auto records = m_journal.list(page);
        if (!records)
            co_return fail(records);
        m_unsearched = records->size() == page.limit ? qint64(records->last().id) - 1 : qint64(page.newerThan);
        append(m_records, *records);
        if (!records->isEmpty() || !hasMore())
            co_return {};
        co_await m_clock.sleep(0s);
    }
}

} // namespace sk
