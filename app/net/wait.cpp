#include "app/net/wait.h"

#include "app/base/tr.h"

namespace sk
{

QString describe(WaitReason reason)
{
    switch (reason) {
    case WaitReason::None: return Tr::tr("On its way");
    case WaitReason::Budget: return Tr::tr("This minute's allowance is spent");
    case WaitReason::Pace: return Tr::tr("Keeping an even pace");
    case WaitReason::Throttled: return Tr::tr("Roblox asked us to wait");
    case WaitReason::KeyThroughput: return Tr::tr("This key's bytes for the minute are spent");
    case WaitReason::KeyThrottled: return Tr::tr("Roblox is throttling this key");
    case WaitReason::StoreThrottled: return Tr::tr("Roblox is throttling this store");
    case WaitReason::OwnerQuota: return Tr::tr("The API key owner's quota is spent");
    case WaitReason::V1Limit: return Tr::tr("The v1 API's limit is reached");
    case WaitReason::EarlierWrite: return Tr::tr("Behind an earlier write to this key");
    case WaitReason::Retry: return Tr::tr("Pausing before another attempt");
    case WaitReason::Offline: return Tr::tr("The network is down");
    case WaitReason::Paused: return Tr::tr("Paused");
    case WaitReason::LedgerHeld: return Tr::tr("Another program holds the budget's file");
    case WaitReason::TooManyInFlight: return Tr::tr("Waiting for a free connection");
    }
    return {};
}

QString describe(const Wait& wait, Instant steadyNow)
{
    return wait.until ? Tr::tr("%1; waiting %2.").arg(describe(wait.reason), describe(*wait.until - steadyNow))
                      : describe(wait.reason) + '.';
}

} // namespace sk
