#include "app/json/diff.h"

#include "app/json/align.h"
#include "app/json/compare.h"
#include "app/json/encoding.h"
#include "app/json/items.h"
#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk::json
{

namespace
{

std::vector<size_t> keysOf(const std::vector<Value>& items, const std::optional<ItemId>& id)
{
    std::vector<size_t> keys(items.size());
    std::ranges::transform(items, keys.begin(),
                           [&id](const Value& item) { return id ? id->keyOf(item) : fingerprint(item); });
    return keys;
}

/// How many members two objects have in common.
qsizetype likeness(const Value& left, const Value& right)
{
    if (!left.is(Kind::Object) || !right.is(Kind::Object))
        return 0;
    const Members others(right);
    qsizetype shared = 0;
    for (const Value& member : left)
        shared += equal(member, others.matching(member)) ? 1 : 0;
    return shared;
}

/// A child and its counterpart, one of which may be absent. `position` counts the items of the newer list.
using UsePair = std::function<void(const Value& before, const Value& after, qsizetype position)>;

void pairMembers(const Value& before, const Value& after, const UsePair& use)
{
    const Members oldMembers(before);
    const Members newMembers(after);
    for (const Value& member : before)
        use(member, newMembers.matching(member), 0);
    for (const Value& member : after) {
        if (!oldMembers.matching(member))
            use({}, member, 0);
    }
}

void pairItems(const Value& oldList, const Value& newList, const UsePair& use)
{
    const auto id = ItemId::of({oldList, newList});
    const std::vector<Value> before = oldList.children();
    const std::vector<Value> after = newList.children();
    std::vector<Hunk> hunks = align(keysOf(before, id), keysOf(after, id));
    hunks.push_back({oldList.size(), 0, newList.size(), 0});

    qsizetype from = 0;
    qsizetype to = 0;
    const auto take = [&](bool takesOld, bool takesNew) {
        use(takesOld ? before[from] : Value(), takesNew ? after[to] : Value(), to);
        from += takesOld ? 1 : 0;
        to += takesNew ? 1 : 0;
    };
    // Without ids, an item that was edited pairs with its likeliest partner, even beside an insertion.
    const auto fitsBetter = [&](qsizetype oldItem, qsizetype newItem) {
        return likeness(before[oldItem], after[newItem]) > likeness(before[from], after[to]);
    };

    for (const Hunk& hunk : hunks) {
        while (from < hunk.left)
            take(true, true);
        while (from < hunk.left + hunk.leftSize || to < hunk.right + hunk.rightSize) {
            const qsizetype oldLeft = hunk.left + hunk.leftSize - from;
            const qsizetype newLeft = hunk.right + hunk.rightSize - to;
            if (oldLeft == 0 || (!id && newLeft > oldLeft && fitsBetter(from, to + 1)))
                take(false, true);
            else if (newLeft == 0 || id || (oldLeft > newLeft && fitsBetter(from + 1, to)))
                take(true, false);
            else
                take(true, true);
        }
    }
}

/// Pairs the children of two versions of a table, and gives its kind. Anything else differs as a whole.
std::optional<Kind> pairChildren(const Value& before, const Value& after, qsizetype depth, const UsePair& use)
{
    if (!before || !after || before.kind() != after.kind() || depth > maxDepth)
        return {};
    const Value old = opened(before);
    const Value now = opened(after);
    const bool isEncodedAlike =
        (old.raw().data() == before.raw().data()) == (now.raw().data() == after.raw().data());
    if (!old.isContainer() || !now.is(old.kind()) || !isEncodedAlike)
        return {};

    if (old.is(Kind::Object))
        pairMembers(old, now, use);
    else
        pairItems(old, now, use);
    return old.kind();
}

void collect(const Pointer& path, const Value& before, const Value& after, std::vector<Difference>& found)
{
    const auto descend = [&](const Value& old, const Value& now, qsizetype position) {
        if (equal(old, now))
            return;
        const Value& child = old ? old : now;
        collect(child.rawName().empty() ? path / position : path / child.name(), old, now, found);
    };
    if (!pairChildren(before, after, path.depth(), descend))
        found.push_back({path, before, after});
}

/// Walks as collect() does, so it meets the differences in their order. The text is empty where nothing is
/// left.
QByteArray patched(const Value& before, const Value& after, qsizetype depth, std::span<const Difference>& rest)
{
    if (equal(before, after))
        return compact(before);

    QByteArrayList children;
    const auto descend = [&](const Value& old, const Value& now, qsizetype /*position*/) {
        const std::string_view name = (old ? old : now).rawName();
        if (const QByteArray text = patched(old, now, depth + 1, rest); !text.isEmpty())
            children << (name.empty() ? text : toBytes(name) + ':' + text);
    };
    const auto kind = pairChildren(before, after, depth, descend);
    if (!kind)
        return compact(std::exchange(rest, rest.subspan(1)).front().skipped ? before : after);

    QByteArray table = kind == Kind::Object ? '{' + children.join(',') + '}' : '[' + children.join(',') + ']';
    return decodeTable(before) ? compact(encodedLike(before, read(table))) : table;
}

} // namespace

bool Difference::changesType() const
{
    const bool emptyTable =
        before.isContainer() && after.isContainer() && (before.size() == 0 || after.size() == 0);
    return before && after && before.kind() != after.kind() && !emptyTable;
}

std::vector<Difference> diff(const Value& before, const Value& after)
{
    std::vector<Difference> found;
    if (!equal(before, after))
        collect({}, before, after, found);
    return found;
}

Value patch(const Value& before, const Value& after, std::span<const Difference> differences)
{
    return read(patched(before, after, 0, differences));
}

} // namespace sk::json
