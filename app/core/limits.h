#pragma once

#include "app/core/address.h"

#include <array>

namespace sk
{

enum class RequestClass { Read, Write, List, Remove };

inline constexpr std::array requestClasses{RequestClass::Read, RequestClass::Write, RequestClass::List,
                                           RequestClass::Remove};

/// One of the eight request budgets that Open Cloud shares with the live game.
struct Budget {
    StoreKind kind = StoreKind::Standard;
    RequestClass requestClass = RequestClass::Read;

    QString id() const; ///< "standard-read"; never translated
    QString describe() const;
    bool operator==(const Budget&) const = default;
};

QList<Budget> allBudgets();
/// "read", "write", "list" or "remove"; never translated.
QString idOf(RequestClass requestClass);

/// Requests a minute: base + perPlayer × players.
struct Rate {
    qint64 base = 0;
    qint64 perPlayer = 0;

    qint64 at(qint64 players) const { return base + perPlayer * players; }
};

/// Roblox's published limits.
namespace limits
{

constexpr qint64 kilobyte = 1024;
constexpr qint64 megabyte = 1024 * kilobyte;

constexpr qint64 nameBytes = 50;
constexpr qint64 valueBytes = 4 * megabyte;
constexpr qint64 attributeNameBytes = 50;
constexpr qint64 attributeValueBytes = 250;
constexpr qint64 attributesBytes = 300;
constexpr qint64 users = 4;
constexpr qint64 orderedValue = qint64(1) << 53;

// Each of these is for 60 seconds.
constexpr qint64 keyReadBytes = 25 * megabyte;
constexpr qint64 keyWriteBytes = 4 * megabyte;
constexpr qint64 v1Requests = 300;
constexpr qint64 v1ReadBytes = 20 * megabyte;
constexpr qint64 v1WriteBytes = 10 * megabyte;
constexpr qint64 ownerV2Requests = 1'000'000;
constexpr qint64 ownerV1Requests = 5'000;
constexpr qint64 ownerSnapshots = 60;

constexpr qint64 queueLength = 30;

Rate experience(RequestClass requestClass);
Rate gameServer(Budget budget);

constexpr qint64 storageBytes(qint64 lifetimeUsers)
{
    return (500 + lifetimeUsers) * megabyte;
}

/// What a request counts for in throughput: whole kilobytes, and at least one.
constexpr qint64 throughputBytes(qint64 bytes)
{
    return std::max<qint64>(1, (bytes + kilobyte - 1) / kilobyte) * kilobyte;
}

} // namespace limits

} // namespace sk
