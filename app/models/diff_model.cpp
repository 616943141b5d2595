#include "app/models/diff_model.h"

#include "app/models/value_cell.h"

namespace sk
{

DiffModel::DiffModel() : TableModel({tr("Path"), tr("Before"), tr("After")}) {}

void DiffModel::setDifferences(ContentDiff differences, bool withTicks)
{
    m_withTicks = withTicks;
    replace(m_differences, std::move(differences));
}

void DiffModel::tickAll(bool ticked)
{
    for (ContentDifference& difference : m_differences)
        difference.skipped = !ticked;
    allChanged();
}

Cell DiffModel::cell(int row, int column) const
{
    const ContentDifference& difference = m_differences[row];
    if (column == Path) {
        const char* icon =
            difference.before && difference.after ? "edit" : (difference.after ? "plus" : "minus");
        return {.text = difference.where(),
                .tone = difference.skipped ? Tone::Muted : Tone::Plain,
                .monospace = true,
                .icon = icon};
    }
    const json::Value& value = column == Before ? difference.before : difference.after;
    if (!value)
        return {column == Before ? tr("not there") : tr("removed"), Tone::Muted};
    Cell cell = valueCell(value);
    cell.struck = difference.skipped && column == After;
    if (!difference.skipped)
        cell.wash = column == Before ? Tone::Bad : Tone::Good;
    if (column == After && difference.changesType()) {
        cell.hint = difference.typeChange();
        cell.icon = "warning";
        cell.wash = Tone::Warning;
    }
    return cell;
}

QVariant DiffModel::data(const QModelIndex& index, int role) const
{
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable))
        return m_differences[index.row()].skipped ? Qt::Unchecked : Qt::Checked;
    return TableModel::data(index, role);
}

Qt::ItemFlags DiffModel::flags(const QModelIndex& index) const
{
    return TableModel::flags(index).setFlag(Qt::ItemIsUserCheckable, m_withTicks && index.column() == Path);
}

bool DiffModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (role != Qt::CheckStateRole || !flags(index).testFlag(Qt::ItemIsUserCheckable))
        return false;
    m_differences[index.row()].skipped = value.toInt() == Qt::Unchecked;
    emit dataChanged(index, index.siblingAtColumn(After));
    return true;
}

} // namespace sk
