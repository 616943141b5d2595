#pragma once

#include "app/storage/record.h"

namespace sk
{

/// A change kept as the two values that it lies between, so that it can be made on a later value: an edit that
/// waited for a player to leave, or, reversed, an undo.
struct Delta {
    Content from;
    Content to;
    QList<Addition> additions; ///< included in `to`

    Delta reversed() const;
    /// Additions apply to whatever the number is now. The rest is merged, and any clash is a Conflict.
    Result<Content> applyTo(const Entry& current) const;
    /// The changed numbers, each as the amount by which it changed.
    QList<Addition> possibleAdditions() const;
};

} // namespace sk
