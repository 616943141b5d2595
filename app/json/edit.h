#pragma once

#include "app/json/path.h"

namespace sk::json
{

// Edits by path. Each returns a new value and leaves the rest of the text alone. What is encoded stays so.

/// Replaces what is at the path, or adds a member to a parent that exists. "-" appends to an array.
Result<Value> setAt(const Value& root, const Pointer& path, const Value& value);
/// As setAt, but makes room in an array instead of replacing an item, and never overwrites a member.
Result<Value> insertAt(const Value& root, const Pointer& path, const Value& value);
Result<Value> removeAt(const Value& root, const Pointer& path);
/// Exact, whatever the size of the numbers.
Result<Value> addAt(const Value& root, const Pointer& path, const Value& amount);
/// An edit at one place. An absent result removes the item that it was given as `root`.
using PlaceEdit = std::function<Result<Value>(const Value& root, const Pointer& place)>;
struct Edited {
    Value value;
    qsizetype places = 0;
};
/// Makes the edit at each place that the path stands for, in one pass.
Result<Edited> editEach(const Value& root, const Path& path, const PlaceEdit& edit);

tl::unexpected<Error> nothingAt(const Path& path);

} // namespace sk::json
