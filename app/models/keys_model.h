#pragma once

#include "app/cloud/client.h"
#include "app/models/table_model.h"

namespace sk
{

/// A store's keys, in the order in which their pages arrive.
class KeysModel : public PagedModel
{
    Q_OBJECT

public:
    explicit KeysModel(Client& client);

    void load(const KeyQuery& query);
    const KeyQuery& query() const { return m_query; }
    Address address(int row) const;
    /// -1 if it is not loaded.
    int rowOf(const Address& address) const;
    /// The scopes that keys have been seen in.
    const QStringList& scopes() const { return m_scopes; }

    /// Follows a change of our own without listing again.
    void noteWritten(const Address& address, bool exists);
    /// Finds out which of the rows in view are deleted, where the listings have not told yet.
    void examine(int firstRow, int lastRow);

    int size() const override { return int(m_rows.size()); }
    Cell cell(int row, int column) const override;
    bool hasMore() const override { return !m_listing.atEnd(); }

protected:
    Task<Result<>> fetch() override;

private:
    enum class Life : quint8 { Live, Deleted, Unsure };

    struct Row {
        QString key;
        int scope = 0;
        Life life = Life::Live;
    };

    Row rowFor(const Address& address, Life life);
    Life lifeOf(int row) const;
    Task<> askAbout(int firstRow, int lastRow);

    Client& m_client;
    KeyQuery m_query;
    Listing<Address> m_listing;
    /// A listing with deleted keys does not mark them, so a plain one runs beside it.
    Listing<Address> m_plainListing;
    QSet<Address> m_live;
    QSet<Address> m_created;
    QStringList m_scopes;
    QHash<QString, int> m_scopeNumbers;
    QList<Row> m_rows;
    Task<> m_examining;
};

} // namespace sk
