#pragma once

#include "app/base/task.h"
#include "app/cloud/listing.h"
#include "app/models/cell.h"

#include <QAbstractTableModel>

namespace sk
{

/// A flat model that only has to count its rows and describe its cells.
class TableModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    explicit TableModel(QStringList headers) : m_headers(std::move(headers)) {}

    virtual int size() const = 0;
    virtual Cell cell(int row, int column) const = 0;

    int rowCount(const QModelIndex& parent = {}) const final { return parent.isValid() ? 0 : size(); }
    int columnCount(const QModelIndex& parent = {}) const final
    {
        return parent.isValid() ? 0 : int(m_headers.size());
    }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const final;

protected:
    void allChanged();
    /// Only while the model is being reset.
    void setHeaders(QStringList headers) { m_headers = std::move(headers); }

    template <class Row>
    void append(QList<Row>& rows, const QList<Row>& more)
    {
        if (more.isEmpty())
            return;
        beginInsertRows({}, int(rows.size()), int(rows.size() + more.size() - 1));
        rows += more;
        endInsertRows();
    }

    template <class Rows>
    void replace(Rows& rows, Rows others)
    {
        beginResetModel();
        rows = std::move(others);
        endResetModel();
    }

private:
    QStringList m_headers;
};

/// A short table whose cells are all made beforehand.
class CellsModel : public TableModel
{
    Q_OBJECT

public:
    using Rows = QList<QList<Cell>>;
    using TableModel::TableModel;

    /// As many rows as before keep the selection.
    void setRows(Rows rows);
    int size() const override { return int(m_rows.size()); }
    Cell cell(int row, int column) const override { return m_rows[row].value(column); }

private:
    Rows m_rows;
};

/// A table that is fetched a page at a time, as its view asks for more.
class PagedModel : public TableModel
{
    Q_OBJECT

public:
    using TableModel::TableModel;

    bool isLoading() const { return m_loading; }
    const std::optional<Error>& error() const { return m_error; }
    virtual bool hasMore() const = 0;
    void retry();

    bool canFetchMore(const QModelIndex& parent) const final;
    void fetchMore(const QModelIndex& parent) final;

signals:
    void stateChanged();

protected:
    /// Fetches until there is something new to show, or nothing is left.
    virtual Task<Result<>> fetch() = 0;
    /// Calls off the fetch in progress; nothing more is fetched until start().
    void stop();
    void start();

private:
    Task<> load();

    bool m_loading = false;
    std::optional<Error> m_error;
    Task<> m_task;
};

} // namespace sk
