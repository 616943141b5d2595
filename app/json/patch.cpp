#include "app/json/diff.h"
#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk::json
{

namespace
{

using Differences = std::span<const Difference>;

/// Takes the differences that concern the same child as the first one.
Differences takeGroup(Differences& rest, qsizetype depth)
{
    const auto isBelow = [&](const Difference& difference) {
        const QStringList& steps = difference.path.steps();
        return steps.size() > depth + 1 && steps[depth] == rest.front().path.steps()[depth];
    };
    const auto count = std::max<qsizetype>(1, std::ranges::find_if_not(rest, isBelow) - rest.begin());
    return std::exchange(rest, rest.subspan(count)).first(count);
}

/// The new text of a value that lies `depth` steps in; empty if there is none.
QByteArray patched(const Value& value, Differences rest, qsizetype depth)
{
    if (rest.empty())
        return compact(value);
    if (rest.front().path.steps().size() == depth)
        return compact(rest.front().skipped ? value : rest.front().after);

    Builder container(value.kind());
    qsizetype position = 0; // as the differences count it: with all of them applied
    for (auto child = value.begin(); child != value.end() || !rest.empty();) {
        const bool isNext = !rest.empty() &&
                            (value.is(Kind::Array)
                                 ? toPosition(rest.front().path.steps()[depth]) == position
                                 : child == value.end() || (*child).name() == rest.front().path.steps()[depth]);
        const Differences group = isNext ? takeGroup(rest, depth) : Differences();
        const bool isOwn = isNext && group.front().path.steps().size() == depth + 1;
        const bool adds = isOwn && !group.front().before;
        const QByteArray text = patched(adds ? Value() : *child, group, depth + 1);
        if (!text.isEmpty())
            container.append((adds ? group.front().after : *child).rawName(), toView(text));
        if (!adds)
            ++child;
        if (!isOwn || group.front().after)
            ++position;
    }
    return container.build();
}

} // namespace

Value patch(const Value& before, std::span<const Difference> differences)
{
    return read(patched(before, differences, 0));
}

} // namespace sk::json
