#pragma once

#include "app/cloud/client.h"
#include "app/editing/change.h"

namespace sk
{

/// What became of a journalled write.
struct Delivery {
    Outcome outcome = Outcome::Unknown;
    Entry entry;                         ///< if it landed
    Error error;                         ///< if it did not, or nobody knows
    std::optional<Entry> deletedInstead; ///< a save that slipped in between our read and our delete
};

/// Puts a plan on the wire so that it lands at most once, and settles a lost answer by reading back.
/// `wasSent` says that a program which has died may have sent it already.
Task<Delivery> deliver(Client* client, Plan plan, bool wasSent);

/// What a read says about a write whose answer never came. NotApplied means "not yet, at least".
Outcome judge(const Entry& before, const Content& sent, const Entry& now);

} // namespace sk
