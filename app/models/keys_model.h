#pragma once

#include "app/cloud/client.h"
#include "app/models/table_model.h"
#include "app/players/players.h"

namespace sk
{

/// A store's keys, in the order in which their pages arrive.
class KeysModel : public PagedModel
{
    Q_OBJECT

public:
    explicit KeysModel(Players& players);

    void load(const KeyQuery& query);
    const KeyQuery& query() const { return m_query; }
    Address address(int row) const;
    /// -1 if it is not loaded.
    int rowOf(const Address& address) const;
    /// Among those that are loaded, in any letter case.
    QList<Address> startingWith(const QString& text, qsizetype most) const;
    /// The scopes that keys have been seen in.
    const QStringList& scopes() const { return m_scopes; }

    /// Follows a change of our own without listing again.
    void noteWritten(const Address& address, bool exists);
    /// For the rows in view, finds out the players' names, and which are deleted where the listings have not
    /// told.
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

    Players& m_players;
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
