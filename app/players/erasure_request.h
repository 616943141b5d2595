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
Result<QList<ErasureRequest>> parseErasureRequests(const QString& text);

struct ErasureScope {
    QList<UserId> users;
    QStringList otherGames; ///< that the requests name too, in words

    QString describeOtherGames() const;
};

/// Refuses a request that does not name this universe.
Task<Result<ErasureScope>> scopeOf(Network* network, QList<ErasureRequest> requests);

} // namespace sk
