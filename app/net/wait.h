#pragma once

#include "app/base/instant.h"

namespace sk
{

enum class WaitReason {
    None,
    // These three hold a whole class.
    Budget,
    Pace,
    Throttled,
    // These hold one request, and those behind it pass.
    KeyThroughput,
    KeyThrottled,
    StoreThrottled,
    OwnerQuota,
    V1Limit,
    EarlierWrite,
    Retry,
    // These hold everything.
    Offline,
    Paused,
    LedgerHeld,
    TooManyInFlight,
};

struct Wait {
    WaitReason reason = WaitReason::None;
    std::optional<Instant> until; ///< on the steady clock

    explicit operator bool() const { return reason != WaitReason::None; }
    bool holdsClass() const { return reason >= WaitReason::Budget && reason <= WaitReason::Throttled; }
    bool operator==(const Wait&) const = default;
};

QString describe(WaitReason reason);
/// With the time that is left, if that is known.
QString describe(const Wait& wait, Instant steadyNow);

} // namespace sk
