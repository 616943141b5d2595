#pragma once

#include "app/net/network.h"

namespace sk
{

struct ErasureRequest {
    QList<UserId> users;
    QList<qint64> startPlaces; ///< Roblox calls these game ids; empty if only ids were given
};

constexpr qsizetype longestErasureText = 1'000'000;
constexpr qsizetype mostErasedAtOnce = 1000;

/// Roblox's messages or webhook bodies, one or several, or bare user ids.
Result<QList<ErasureRequest>> parseErasureRequests(const QString& pasted);

struct ErasureScope {
    QList<UserId> users;
    QStringList otherGames; ///< that the requests name too, in words

    QStringList otherRequests; ///< that do not name this game at all, in words

    QStringList remarks() const;
};

/// Takes the requests that name this universe, and lists the rest. It is an error if none does.
Task<Result<ErasureScope>> scopeOf(Network* network, QList<ErasureRequest> requests);

} // namespace sk
