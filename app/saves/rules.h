#pragma once

#include "app/base/instant.h"
#include "app/json/path.h"
#include "app/saves/library.h"

namespace sk
{

/// What the user has said about one store.
struct StoreRules {
    static constexpr Duration longestTimeout = std::chrono::days(7);

    std::optional<Duration> lockTimeout;
    QList<json::Path> alwaysKeep;
    /// Overrules what its values look like.
    std::optional<LibraryId> library;
    /// A lock of the game's own: held while the first exists, as of the Unix time at the second.
    std::optional<json::Pointer> lock;
    std::optional<json::Pointer> lockTime;

    /// Sets the game's own lock from what was typed. Empty paths take it away.
    Result<> setLock(const QString& holder, const QString& time);

    /// For plans. Empty if nothing is kept.
    QString describeKept() const;

    QByteArray toJson() const;
    static StoreRules fromJson(const json::Value& saved);
};

} // namespace sk
