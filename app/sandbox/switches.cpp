#include "app/sandbox/switches.h"

#include "app/base/tr.h"

namespace sk::sandbox
{

QList<SwitchInfo> allSwitches()
{
    using enum SwitchInfo::Group;
    constexpr qint64 often = 40;
    return {
        {Switch::Players, Game, "players", Tr::tr("Nobody is online (the smallest budget)"), 0, 320},
        {Switch::GameLoad, Game, "game-load", Tr::tr("The game takes 95% of the budget"), 95},
        {Switch::Delay, Game, "delay", Tr::tr("Every request takes 100 ms"), 100},
        {Switch::HotStores, Game, "hot-stores", Tr::tr("Each store allows 30 requests a minute"), 30},
        {Switch::SmallOwnerQuota, Game, "owner-quota", Tr::tr("The key's owner has 20 requests a minute"), 20},
        {Switch::Throttle, Fault, "throttle", Tr::tr("429 with retry-after"), often},
        {Switch::ThrottleBare, Fault, "throttle-bare", Tr::tr("429 without retry-after"), often},
        {Switch::ServerError, Fault, "error", Tr::tr("503 before a write lands"), often},
        {Switch::ServerErrorAfter, Fault, "error-after", Tr::tr("500 after a write lands"), often},
        {Switch::Slow, Fault, "slow", Tr::tr("Slow answers"), often},
        {Switch::Hang, Fault, "hang", Tr::tr("No answer at all"), often},
        {Switch::DropBefore, Fault, "drop", Tr::tr("Connection drops before a write lands"), often},
        {Switch::DropAfter, Fault, "drop-after", Tr::tr("Connection drops after a write lands"), often},
        {Switch::LandLate, Fault, "land-late", Tr::tr("Connection drops, and the write lands later"), often},
        {Switch::Html, Fault, "html", Tr::tr("A proxy answers 200 with HTML"), often},
        {Switch::ThrottlePhrases, OpenQuestion, "throttle-phrases",
         Tr::tr("Throttling is described, not named")},
        {Switch::V1SpendsBudget, OpenQuestion, "v1-spends-budget", Tr::tr("v1 spends the experience's budget")},
        {Switch::SizeCountsSpaces, OpenQuestion, "size-counts-spaces", Tr::tr("A value's size counts spaces")},
        {Switch::FilterEscapes, OpenQuestion, "filter-escapes", Tr::tr("Filters understand backslashes")},
        {Switch::SlashesUnrouted, OpenQuestion, "slashes-unrouted",
         Tr::tr("Names with a slash get the gateway's 404")},
        {Switch::DeletedReadsAsState, OpenQuestion, "deleted-reads-as-state",
         Tr::tr("A deleted key reads as 200 DELETED")},
        {Switch::DeletedBlocksCreate, OpenQuestion, "deleted-blocks-create",
         Tr::tr("A deleted key refuses a create")},
        {Switch::ClampsNumbers, OpenQuestion, "clamps-numbers", Tr::tr("v2 clamps numbers to ±2^53")},
        {Switch::ConflictIs412, OpenQuestion, "conflict-is-412", Tr::tr("A stale etag gets 412, not 409")},
    };
}

} // namespace sk::sandbox
