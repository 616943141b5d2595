#pragma once

#include "app/saves/save.h"

namespace sk
{

/// Which parts of an old revision come back.
struct RestoreChoice {
    QList<json::Path> only;
    QList<json::Path> keep; ///< besides those of the store's rules
};

/// What a rollback writes: the player's old data in today's envelope, or, for a value that no library is known
/// to have written, the old value, users and attributes together.
Result<Content> restore(const Save& current, const Content& storedOld, const RestoreChoice& choice);

/// `incoming` with today's values at the paths that the store's rules keep.
Result<Content> withKeptPaths(const Save& current, const Content& incoming);

/// Refuses to mix the parts of two revisions that are in different schemas.
Result<> checkSameSchema(const Save& current, const Content& old);

} // namespace sk
