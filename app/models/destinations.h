#pragma once

#include "app/models/cell.h"
#include "app/players/players.h"

namespace sk
{

/// Somewhere that "go to anything" can lead.
struct Destination {
    struct Player {
        QString who;
    };
    struct MenuItem {
        int number = 0;
    };

    /// An address without a key is a store or a leaderboard.
    std::variant<Address, Player, MenuItem> target;
    Cell cell;
};

/// What is at hand without asking Roblox.
struct Surroundings {
    QStringList stores;
    Address place; ///< the store and scope being browsed
    std::function<QList<Address>(const QString& start)> loadedKeys;
    QList<Destination> menuItems;
};

/// Best first.
QList<Destination> destinationsFor(const QString& typed, const Surroundings& around, const Players& players);

} // namespace sk
