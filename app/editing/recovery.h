#pragma once

#include "app/cloud/client.h"
#include "app/storage/journal.h"

// What becomes of a write whose program died before it knew the outcome. A read settles it. If the entry is
// unchanged, the write may still be on its way, so the record stays in doubt and each later read looks again.
namespace sk
{

/// Settles such records, by reading alone, and returns those whose outcome is news.
Task<Result<QList<Record>>> recoverInterrupted(Client* client, Journal* journal);
/// Corrects the records of this entry that were in doubt.
Result<> settleDoubts(Journal& journal, const Entry& current, Instant now);

} // namespace sk
