#include "app/models/table_model.h"

namespace sk
{

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    return index.isValid() && Cell::answers(role) ? cell(index.row(), index.column()).forRole(role)
                                                  : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headers.value(section) : QVariant();
}

void TableModel::allChanged()
{
    if (size() > 0)
        emit dataChanged(index(0, 0), index(size() - 1, columnCount() - 1));
}

void CellsModel::setRows(Rows rows)
{
    if (rows.size() != m_rows.size()) {
        replace(m_rows, std::move(rows));
        return;
    }
    m_rows = std::move(rows);
    allChanged();
}

void PagedModel::retry()
{
    m_error.reset();
    fetchMore({});
}

bool PagedModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && !m_loading && !m_error && hasMore();
}

void PagedModel::fetchMore(const QModelIndex& parent)
{
    if (canFetchMore(parent))
        m_task = load();
}

void PagedModel::stop()
{
    m_task = {};
    m_loading = true;
}

void PagedModel::start()
{
    m_loading = false;
    retry();
    emit stateChanged();
}

Task<> PagedModel::load()
{
    m_loading = true;
    emit stateChanged();
    const Result<> fetched = co_await fetch();
    m_loading = false;
    if (!fetched)
        m_error = fetched.error();
    emit stateChanged();
}

} // namespace sk
