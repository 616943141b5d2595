#pragma once

#include "app/net/network.h"

namespace sk
{

// Roblox's public look-ups. They spend no budget, and are never sent the key.

struct Game {
    UniverseId universe{};
    QString name;
    qint64 playing = 0;
};

Task<Result<Game>> lookUpGame(Network* network, UniverseId universe);
Task<Result<UniverseId>> lookUpPlace(Network* network, qint64 place);

struct User {
    UserId id{};
    QString name; ///< today's; empty if it is not known
};

/// A former name matches too.
Task<Result<User>> lookUpUser(Network* network, QString name);
/// Ids that nobody has are left out.
Task<Result<QList<User>>> lookUpUsers(Network* network, QList<UserId> ids);

/// What someone pasted to say which game they mean.
struct GameReference {
    enum class Kind { Universe, Place, Either };

    Kind kind = Kind::Either;
    qint64 id = 0;

    /// A bare id, a roblox.com game address, or a Creator Dashboard address.
    static Result<GameReference> parse(const QString& text);
};

/// The games that a reference could mean. A bare number can be both a universe and a place.
Task<Result<QList<Game>>> findGames(Network* network, GameReference reference);

} // namespace sk
