#include "app/json/align.h"

#include <QSet>
#include <algorithm>

namespace sk::json
{

namespace
{

constexpr int maxDistance = 1500;

using Match = std::pair<qsizetype, qsizetype>;

/// The positions of the items that `other` holds too. The rest can match nothing, so the search skips them.
std::vector<qsizetype> sharedPositions(std::span<const size_t> items, std::span<const size_t> other)
{
    const QSet<size_t> present(other.begin(), other.end());
    std::vector<qsizetype> positions;
    for (qsizetype i = 0; i < std::ssize(items); ++i) {
        if (present.contains(items[i]))
            positions.push_back(i);
    }
    return positions;
}

/// A longest common subsequence, last match first.
std::vector<Match> commonItems(std::span<const size_t> left, std::span<const size_t> right)
{
    const auto a = sharedPositions(left, right);
    const auto b = sharedPositions(right, left);
    // reach[d][i] is how far along `a` one gets with d edits, i of which are removals.
    std::vector<std::vector<int>> reach;
    const auto cameByInsertion = [&reach](int d, int i) {
        return i == 0 || (i < d && reach[d - 1][i - 1] < reach[d - 1][i]);
    };
    const auto start = [&](int d, int i) {
        if (d == 0)
            return 0;
        return cameByInsertion(d, i) ? reach[d - 1][i] : reach[d - 1][i - 1] + 1;
    };
    const auto traceBack = [&](int d, int i) {
        std::vector<Match> matches;
        for (; d >= 0; --d) {
            for (int x = reach[d][i] - 1; x >= start(d, i); --x)
                matches.emplace_back(a[x], b[x - (2 * i - d)]);
            i -= cameByInsertion(d, i) ? 0 : 1;
        }
        return matches;
    };

    for (int d = 0; d <= maxDistance; ++d) {
        reach.emplace_back(d + 1);
        for (int i = 0; i <= d; ++i) {
            int x = start(d, i);
            int y = x - (2 * i - d);
            for (; x < std::ssize(a) && y < std::ssize(b) && left[a[x]] == right[b[y]]; ++x)
                ++y;
            reach[d][i] = x;
            if (x >= std::ssize(a) && y >= std::ssize(b))
                return traceBack(d, i);
        }
    }
    return {};
}

} // namespace

std::vector<Hunk> align(std::span<const size_t> left, std::span<const size_t> right)
{
    const qsizetype head = std::ranges::mismatch(left, right).in1 - left.begin();
    const qsizetype tail =
        std::mismatch(left.rbegin(), left.rend() - head, right.rbegin(), right.rend() - head).first -
        left.rbegin();
    left = left.subspan(head, left.size() - head - tail);
    right = right.subspan(head, right.size() - head - tail);

    std::vector<Match> matches = commonItems(left, right);
    std::ranges::reverse(matches);
    matches.emplace_back(left.size(), right.size());
    std::vector<Hunk> hunks;
    Match next;
    for (const auto& [x, y] : matches) {
        if (x > next.first || y > next.second)
            hunks.push_back({head + next.first, x - next.first, head + next.second, y - next.second});
        next = {x + 1, y + 1};
    }
    return hunks;
}

} // namespace sk::json
