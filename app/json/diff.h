#pragma once

#include "app/json/pointer.h"

#include <span>

namespace sk::json
{

struct Difference {
    Pointer path;
    Value before; ///< absent if added
    Value after;  ///< absent if removed
    bool skipped = false;

    bool changesType() const;
};

/// Changes of meaning, in an order in which they can be applied: as in JSON Patch, each array position counts
/// the changes before it. Items are matched by id, and encoded JSON is looked into.
std::vector<Difference> diff(const Value& before, const Value& after);

/// `before`, with those of diff()'s differences made that are not marked as skipped.
Value patch(const Value& before, const Value& after, std::span<const Difference> differences);

} // namespace sk::json
