#pragma once

#include <QtGlobal>
#include <span>
#include <vector>

namespace sk::json
{

/// A stretch where two sequences differ. Everything between hunks is equal.
struct Hunk {
    qsizetype left = 0;
    qsizetype leftSize = 0;
    qsizetype right = 0;
    qsizetype rightSize = 0;
};

/// The fewest hunks that turn one sequence of hashes into another (Myers). The search has a bound, which keeps
/// a shuffled array quick: past it, what is left counts as one hunk.
std::vector<Hunk> align(std::span<const size_t> left, std::span<const size_t> right);

} // namespace sk::json
