#pragma once

#include "app/json/pointer.h"

namespace sk::json
{

// Edits by path. Each returns a new value and leaves the rest of the text alone.

/// Replaces what is at the path, or adds a member to a parent that exists. "-" appends to an array.
Result<Value> setAt(const Value& root, const Pointer& path, const Value& value);
/// As setAt, but makes room in an array instead of replacing an item, and never overwrites a member.
Result<Value> insertAt(const Value& root, const Pointer& path, const Value& value);
Result<Value> removeAt(const Value& root, const Pointer& path);
/// Exact, whatever the size of the numbers.
Result<Value> addAt(const Value& root, const Pointer& path, const Value& amount);
/// Makes the path hold what it holds in `source`, removing it if that is nothing.
Result<Value> copyFrom(const Value& source, const Value& root, const Pointer& path);

tl::unexpected<Error> nothingAt(const Pointer& path);

} // namespace sk::json
