#pragma once

#include "app/search/queries.h"
#include "app/search/question.h"

namespace sk
{

/// One row for each path of each store: its types, how many entries have it, its range and a small histogram.
/// An array's items count as "*", and so do the members of an object whose names keep changing.
Question survey(const Filter& filter);
/// One row for each band of the numbers at the path, in steps of 1, 2 and 5.
Question histogram(const Filter& filter, const json::Path& path);

} // namespace sk
