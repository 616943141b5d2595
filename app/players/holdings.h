#pragma once

#include "app/cloud/client.h"
#include "app/players/templates.h"

namespace sk
{

/// One of a player's places, and what a read found there. A failed read is never "nothing".
struct Holding {
    Template source;
    Address address;
    Result<Entry> entry;
    bool isNumberedSave = false; ///< DataStore2's newest save, or the ordered entry that points at it

    bool exists() const { return entry && entry->exists(); }
};

/// What stands for a store that is one player's own.
enum class OwnStores {
    Entries, ///< its entries; of numbered saves, only the newest, whose history the rest are
    Whole    ///< the store itself, and every entry of the ordered store that has its name
};

struct HoldingsQuery {
    Templates templates;
    UserId user{};
    OwnStores own = OwnStores::Entries;
    /// Every store, in order, if they have just been listed. It saves asking for the player's own.
    std::optional<QStringList> stores;
    /// Hears of each template's holdings as they arrive.
    std::function<void(const QList<Holding>&)> arrived;
};

/// In the templates' order, fetched together.
Task<QList<Holding>> findHoldings(Client* client, HoldingsQuery query);
Task<QList<Holding>> findHoldings(Client* client, Templates templates, UserId user, OwnStores own);

/// Its record, with "state" and "error".
QByteArray toJson(const Holding& holding);

} // namespace sk
