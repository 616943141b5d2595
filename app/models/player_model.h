#pragma once

#include "app/models/table_model.h"
#include "app/players/holdings.h"
#include "app/players/players.h"

namespace sk
{

/// Everything that one player has: what failed to load first, and places with no data last.
class PlayerModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { Where, State, Saved, Size, OurChanges, Preview };

    explicit PlayerModel(Players& players);

    Task<Result<>> load(UserId user);
    const Holding& holding(int row) const { return m_rows[row].holding; }
    qsizetype failures() const;
    bool hasData() const;

    int size() const override { return int(m_rows.size()); }
    Cell cell(int row, int column) const override;

private:
    struct Row {
        Holding holding;
        QList<Cell> cells;
    };

    std::optional<SaveLibrary> libraryOf(const Holding& holding) const;
    Row rowFor(const Holding& holding) const;
    Cell changesCell(const Address& address) const;

    Players& m_players;
    QList<Row> m_rows;
};

/// The icon, tone and words for whether a player is online.
Cell presenceCell(const Presence& presence);

} // namespace sk
