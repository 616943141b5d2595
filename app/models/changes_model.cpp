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
    m_hasMore = true;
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
    RecordQuery page = m_query;
    page.limit = 200;
    if (!m_records.isEmpty())
        page.olderThan = m_records.last().id;
    co_return m_journal.list(page).map([&](const QList<Record>& records) {
        m_hasMore = records.size() == page.limit;
        append(m_records, records);
    });
}

} // namespace sk
