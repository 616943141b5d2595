#include "app/editing/content_diff.h"

#include "app/base/tr.h"
#include "app/base/worker.h"
#include "app/json/print.h"
#include "app/saves/envelope.h"

namespace sk
{

namespace
{

constexpr std::array parts{Part::Value, Part::Users, Part::Attributes};

QString idOf(Part part)
{
    return std::array{"value", "users", "attributes"}[size_t(part)];
}

json::Value partOf(const Content& content, Part part)
{
    if (part == Part::Users)
        return json::read(usersToJson(content.users));
    return part == Part::Value ? readable(content).value : content.attributes;
}

Content fromParts(const std::function<json::Value(Part)>& make)
{
    Content content{make(Part::Value), usersFromJson(make(Part::Users)), make(Part::Attributes)};
    return content.exists() ? content : Content();
}

} // namespace

QString describe(Part part, const json::Pointer& path)
{
    return part == Part::Value ? path.describe() : idOf(part) + printable(path.toString());
}

QString ContentDifference::typeChange() const
{
    return changesType() ? Tr::tr("%1 to %2").arg(describe(before.kind()), describe(after.kind())) : QString();
}

QString ContentDifference::toLine() const
{
    constexpr qsizetype width = 200;
    if (!before || !after)
        return (after ? "+ " : "- ") + where() + ": " + json::preview(after ? after : before, width);
    const QString line =
        "~ " + where() + ": " + json::preview(before, width) + " -> " + json::preview(after, width);
    return changesType() ? Tr::tr("%1 (type changes from %2)").arg(line, typeChange()) : line;
}

QByteArray ContentDifference::toJson() const
{
    const char* operation = before && after ? "replace" : (after ? "add" : "remove");
    return json::Builder()
        .text("op", operation)
        .text("part", idOf(part))
        .text("path", path.toString())
        .value("before", before)
        .value("after", after)
        .flag("typeChanged", changesType())
        .build();
}

ContentDifference ContentDifference::fromJson(const json::Value& object)
{
    ContentDifference difference{{json::Pointer::parse(object["path"].toString()).value_or(json::Pointer()),
                                  object["before"], object["after"]}};
    for (const Part part : {Part::Users, Part::Attributes}) {
        if (object["part"].toString() == idOf(part))
            difference.part = part;
    }
    return difference;
}

ContentDiff diff(const Content& before, const Content& after)
{
    ContentDiff all;
    for (const Part part : parts) {
        for (json::Difference& difference : json::diff(partOf(before, part), partOf(after, part)))
            all.append({std::move(difference), part});
    }
    return all;
}

Task<ContentComparison> compareOnWorker(Content before, Content after)
{
    return onWorkerIfLarge(before.value.raw().size() + after.value.raw().size(),
                           [before, after] { return ContentComparison{before, after, diff(before, after)}; });
}

Content patch(const Content& before, const Content& after, const ContentDiff& differences)
{
    return fromParts([&](Part part) {
        std::vector<json::Difference> own;
        std::ranges::copy_if(differences, std::back_inserter(own),
                             [part](const ContentDifference& difference) { return difference.part == part; });
        return json::patch(partOf(before, part), partOf(after, part), own);
    });
}

ContentMerge merge(const Content& base, const Content& mine, const Save& current, const QList<bool>& keepMine,
                   const json::Sums& sums)
{
    const Content from = withLockOf(current, readable(base));
    const Content to = withLockOf(current, readable(mine));
    const Content theirs = readable(current.content);
    ContentMerge merged;
    const auto decide = [&](const json::Clash& clash, Part part) {
        merged.clashes.append({clash, part});
        return keepMine.value(merged.clashes.size() - 1);
    };
    if (from.exists() && to.exists() && current.exists()) {
        merged.content = fromParts([&](Part part) {
            return json::merge(
                partOf(from, part), partOf(to, part), partOf(current.content, part),
                [&](const json::Clash& clash) { return decide(clash, part); },
                part == Part::Value ? sums : json::Sums());
        });
        return merged;
    }
    // Where one side creates or deletes the entry, it is all or nothing.
    const bool takeMine =
        !sameMeaning(from, to) && !sameMeaning(to, theirs) &&
        (sameMeaning(from, theirs) || decide({{}, from.value, to.value, theirs.value}, Part::Value));
    merged.content = takeMine ? to : theirs;
    return merged;
}

} // namespace sk
