#pragma once

#include "app/editing/delta.h"
#include "app/editing/writer.h"

namespace sk
{

/// Journals an edit that is to be applied when the player leaves. `change` gives its description.
Result<RecordId> startWaiting(Journal& journal, const Change& change, const Entry& base, const Content& target,
                              const QList<Addition>& additions, bool outlivesOwner);

QString describeWaiting(const Record& waiting);
/// A sentence for each.
Result<QStringList> describeWaiting(Journal& journal, const Address& address);

/// Watches the entry until its lock is gone, then applies the waiting edit. If that cannot be done, the edit
/// stays in the journal as Stopped.
Task<Result<Receipt>> applyWhenFree(Writer* writer, RecordId id);

/// Reads an entry again after the game has had time to autosave, for when presence cannot be seen.
/// Gives a warning if the change no longer stands, and otherwise nothing.
Task<QString> watchForOverwrite(Writer* writer, Receipt receipt);

} // namespace sk
