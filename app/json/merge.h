#pragma once

#include "app/json/path.h"

#include <functional>

namespace sk::json
{

/// A path that both sides changed, differently. An absent value means that the side has nothing there.
struct Clash {
    Pointer path;
    Value base;
    Value mine;
    Value theirs;
};

using KeepMine = std::function<bool(const Clash&)>;

/// Numbers that `mine` has added to, so that the same amount goes onto whatever `theirs` holds.
struct Sums {
    QList<Path> paths; ///< as they lie in the base
    /// Hears of each sum that is made.
    std::function<void(const Pointer& place, const Value& theirs, const Value& sum)> made;
};

/// Three-way merge, into encoded JSON too. Members are matched by name, items by id, and a list's other values
/// by equality. Where a position is all that there is and both sides changed the list, it clashes as a whole.
/// `keepMine` decides each clash.
Value merge(const Value& base, const Value& mine, const Value& theirs, const KeepMine& keepMine,
            const Sums& sums = {});

} // namespace sk::json
