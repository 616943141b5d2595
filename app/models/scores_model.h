#pragma once

#include "app/models/table_model.h"
#include "app/players/players.h"

namespace sk
{

/// An ordered store as a leaderboard.
class ScoresModel : public PagedModel
{
    Q_OBJECT

public:
    enum Column { Rank, Key, Name, Value };

    explicit ScoresModel(Players& players);

    void load(const OrderedQuery& query);
    const OrderedQuery& query() const { return m_query; }
    Entry entry(int row) const { return m_rows[row].score.toEntry(place()); }
    /// -1 if it is not loaded.
    int rowOf(const QString& key) const;
    /// Shows the entry of a key or a player, above the rest if the listing has not reached it, and gives its
    /// key.
    Task<Result<QString>> find(QString text);
    void examine(int firstRow, int lastRow);

    int size() const override { return int(m_rows.size()); }
    Cell cell(int row, int column) const override;
    bool hasMore() const override { return !m_listing.atEnd(); }

protected:
    Task<Result<>> fetch() override;

private:
    struct Row {
        Score score;
        bool isRanked = true;
        qint64 rank = 0;
    };

    Address place(const QString& key = {}) const
    {
        return {m_query.store, m_query.scope, key, StoreKind::Ordered};
    }
    Task<Result<QString>> lookUp(QString key);
    void show(const Entry& entry);
    void drop(const QString& key);
    void renumber();

    Players& m_players;
    OrderedQuery m_query;
    Listing<Score> m_listing;
    QList<Row> m_rows; ///< those without a rank come first
    QSet<QString> m_shownEarly;
};

} // namespace sk
