#pragma once

#include "app/cloud/client.h"
#include "app/models/table_model.h"

namespace sk
{

class StoresModel : public PagedModel
{
    Q_OBJECT

public:
    explicit StoresModel(Client& client);

    void load(bool withDeleted);
    /// Keeps the names that hold the text, in any letter case.
    void setFilter(const QString& text);
    const StoreInfo& store(int row) const { return m_stores[row]; }
    /// Those that are loaded, whatever the filter.
    const QList<StoreInfo>& all() const { return m_all; }
    /// -1 if it is not listed.
    int rowOf(const QString& name) const;
    /// Shows a store that a first write has just brought into being.
    void noteStore(const QString& name);

    int size() const override { return int(m_stores.size()); }
    Cell cell(int row, int column) const override;
    bool hasMore() const override { return !m_listing.atEnd(); }

protected:
    Task<Result<>> fetch() override;

private:
    QList<StoreInfo> matching(QList<StoreInfo> stores) const;

    Client& m_client;
    QString m_filter;
    Listing<StoreInfo> m_listing;
    QList<StoreInfo> m_all;
    QList<StoreInfo> m_stores;
};

} // namespace sk
