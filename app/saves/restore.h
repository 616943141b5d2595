#pragma once

#include "app/saves/library.h"

namespace sk
{

/// Which parts of an old revision come back.
struct RestoreChoice {
    QList<json::Pointer> only;
    QList<json::Pointer> keep;
    QList<json::Pointer> alwaysKeep; ///< the store's remembered paths, which need not exist
};

/// What a rollback writes: the player's old data in today's envelope, or, for a value that no library is known
/// to have written, the old value, users and attributes together.
Result<Content> restore(const Entry& current, const Content& old, const RestoreChoice& choice);

/// Refuses to mix the parts of two revisions that are in different schemas.
Result<> checkSameSchema(const Entry& current, const Content& old);

} // namespace sk
