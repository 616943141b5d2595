#include "app/models/field_history_model.h"

#include "app/json/compare.h"
#include "app/json/decimal.h"
#include "app/models/value_cell.h"
#include "app/models/versions_model.h"

namespace sk
{

FieldHistoryModel::FieldHistoryModel(Clock& clock)
    : TableModel({tr("Version"), tr("Value"), tr("Change")}), m_clock(clock)
{
}

void FieldHistoryModel::load(const History& history, const QList<Revision>& revisions, const json::Path& path)
{
    clear();
    m_reading = readField(history, revisions, path, [this](const FieldPoint& point) {
        append(m_points, {point});
        allChanged(); // the row above now has something to differ from
    });
}

void FieldHistoryModel::clear()
{
    m_reading = {};
    replace(m_points, {});
}

std::optional<double> FieldHistoryModel::number(int row) const
{
    return row < size() && m_points[row].value ? m_points[row].value->toDouble() : std::nullopt;
}

int FieldHistoryModel::largestDrop() const
{
    int worst = -1;
    double depth = 0;
    for (int row = 0; row < size(); ++row) {
        if (number(row) && number(row + 1) && *number(row + 1) - *number(row) > depth) {
            depth = *number(row + 1) - *number(row);
            worst = row;
        }
    }
    return worst;
}

Cell FieldHistoryModel::cell(int row, int column) const
{
    const FieldPoint& point = m_points[row];
    if (column == When)
        return {.text = describe(point.revision, m_clock.now()),
                .hint = point.revision.local ? tr("local") : QString(),
                .tip = exactTime(point.revision.time)};
    if (!point.value)
        return column == Value ? Cell{.text = tr("could not be read"),
                                      .tone = Tone::Bad,
                                      .tip = point.value.error().message}
                               : Cell();
    if (column == Value)
        return *point.value ? valueCell(*point.value)
                            : Cell{point.revision.deleted ? tr("entry deleted") : tr("not there"), Tone::Muted};
    if (row + 1 == size() || !m_points[row + 1].value || json::equal(*point.value, *m_points[row + 1].value))
        return {};
    const json::Value& older = *m_points[row + 1].value;
    if (const auto step = number(row) && number(row + 1)
                              ? json::add(point.value->raw(), toView(json::negate(older.raw())))
                              : std::nullopt) {
        const bool fell = step->startsWith('-');
        return {(fell ? "" : "+") + QString::fromLatin1(*step), fell ? Tone::Bad : Tone::Good, true};
    }
    const qsizetype grew = point.value->size() - older.size();
    if (grew != 0)
        return {grew > 0 ? tr("%1 more").arg(grew) : tr("%1 fewer").arg(-grew),
                grew > 0 ? Tone::Good : Tone::Bad};
    return {tr("changed"), Tone::Warning};
}

} // namespace sk
