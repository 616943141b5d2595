#pragma once

#include "app/json/path.h"

namespace sk::json
{

/// Makes the path hold in `target` what it holds in `source`, another version of the same value. What the
/// source lacks is removed, and what the target lacks comes with any missing parents. Items are matched by id;
/// a position that may name two different things is a Conflict.
Result<Value> graft(const Value& source, const Value& target, const Path& path);

} // namespace sk::json
