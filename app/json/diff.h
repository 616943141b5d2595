#pragma once

#include "app/json/pointer.h"

namespace sk::json {

struct Difference {
    Pointer path;
    Value before; ///< absent if added
    Value after;  ///< absent if removed

    bool changesType() const;
};

/// Changes of meaning, in an order in which they can be applied: as in JSON Patch, each array position counts
/// the changes before it.
std::vector<Difference> diff(const Value& before, const Value& after);
Result<Value> patch(Value root, const std::vector<Difference>& differences);

} // namespace sk::json
