#pragma once

#include "app/saves/save.h"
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
    /// Whether a sum may turn a number negative. A player cannot give back coins that they have spent.
    enum class Debt { Allowed, Refused };

    /// Additions apply to whatever the number is now. The rest is merged, and any clash is a Conflict.
    Result<Content> applyTo(const Save& current, Debt debt = Debt::Allowed) const;
    /// The first of the changed numbers, each as the amount by which it changed.
    QList<Addition> possibleAdditions() const;
};

} // namespace sk
