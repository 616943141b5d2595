#include "app/models/side_by_side_model.h"

#include "app/base/worker.h"
#include "app/json/align.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

constexpr qsizetype contextLines = 6;

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

/// A line that only gained or lost its comma has not changed.
std::vector<size_t> hashLines(const std::vector<std::string_view>& lines)
{
    std::vector<size_t> hashes(lines.size());
    std::ranges::transform(lines, hashes.begin(), [](std::string_view line) {
        return std::hash<std::string_view>()(line.ends_with(',') ? line.substr(0, line.size() - 1) : line);
    });
    return hashes;
}

} // namespace

SideBySideModel::SideBySideModel() : TableModel({tr("Before"), tr("After")}) {}

Task<> SideBySideModel::compare(json::Value before, json::Value after)
{
    replace(m_rows, {});
    Sides sides;
    const auto work = [&] {
        sides.texts = {json::pretty(before), json::pretty(after)};
        sides.lines = {linesOf(toView(sides.texts[Left])), linesOf(toView(sides.texts[Right]))};
        return lineUp(sides);
    };
    const QList<Row> rows = co_await onWorkerIfLarge(before.raw().size() + after.raw().size(), work);
    m_sides = std::move(sides);
    append(m_rows, rows);
}

QList<SideBySideModel::Row> SideBySideModel::lineUp(const Sides& sides)
{
    auto hunks = json::align(hashLines(sides.lines[Left]), hashLines(sides.lines[Right]));
    hunks.push_back({std::ssize(sides.lines[Left]), 0, std::ssize(sides.lines[Right]), 0});

    QList<Row> rows;
    qsizetype done = 0;
    for (const json::Hunk& hunk : hunks) {
        const qsizetype same = hunk.left - done;
        for (qsizetype i = 0; i < same; ++i) {
            if (i == contextLines && same > 3 * contextLines) {
                rows.append(Row{.folded = same - 2 * contextLines});
                i = same - contextLines;
            }
            rows.append(Row{{done + i, hunk.right - same + i}});
        }
        for (qsizetype i = 0; i < std::max(hunk.leftSize, hunk.rightSize); ++i)
            rows.append(
                Row{{i < hunk.leftSize ? hunk.left + i : -1, i < hunk.rightSize ? hunk.right + i : -1}, true});
        done = hunk.left + hunk.leftSize;
    }
    return rows;
}

Cell SideBySideModel::cell(int row, int column) const
{
    const Row& pair = m_rows[row];
    if (pair.folded > 0)
        return {.text = tr("⋯ %n unchanged line(s)", nullptr, int(pair.folded)),
                .tone = Tone::Muted,
                .wash = Tone::Muted};
    if (pair.line[column] < 0)
        return {};
    const QString mark = pair.differs ? (column == Left ? "- " : "+ ") : "  ";
    Cell cell{mark + printable(toText(m_sides.lines[column][pair.line[column]].substr(0, 600))),
              pair.differs ? Tone::Plain : Tone::Muted, true};
    if (pair.differs)
        cell.wash = column == Left ? Tone::Bad : Tone::Good;
    return cell;
}

} // namespace sk
