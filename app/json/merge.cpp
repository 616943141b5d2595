#include "app/json/merge.h"

#include "app/json/align.h"
#include "app/json/compare.h"
#include "app/json/decimal.h"
#include "app/json/encoding.h"
#include "app/json/parse.h"
#include "app/json/print.h"

#include <QHash>

namespace sk::json
{

namespace
{

/// What is left of each sum's path below the value at hand.
using SumsBelow = std::vector<Steps>;

SumsBelow below(const SumsBelow& sums, const Value& child, qsizetype position)
{
    SumsBelow rest;
    for (const Steps steps : sums) {
        if (child && !steps.empty() && steps.front().matches(child, position))
            rest.push_back(steps.subspan(1));
    }
    return rest;
}

bool isSum(const SumsBelow& sums)
{
    return std::ranges::any_of(sums, &Steps::empty);
}

/// Then every position still names what it named.
bool differsOnlyInSums(const Value& base, const Value& theirs, const SumsBelow& sums)
{
    if (equal(base, theirs) || (isSum(sums) && theirs.is(Kind::Number)))
        return true;
    const Value old = opened(base);
    const Value now = opened(theirs);
    if (sums.empty() || !old.isContainer() || !now.is(old.kind()) || old.size() != now.size())
        return false;

    const Members members(now);
    const std::vector<Value> items = now.children();
    qsizetype position = 0;
    for (const Value& child : old) {
        const Value counterpart = old.is(Kind::Object) ? members.matching(child) : items[position];
        if (!differsOnlyInSums(child, counterpart, below(sums, child, position++)))
            return false;
    }
    return true;
}

/// A list's children with a key for each: its id, or its meaning.
struct List {
    std::vector<Value> items;
    std::vector<size_t> keys;
    QMultiHash<size_t, qsizetype> positions;

    List(const Value& list, const std::optional<ItemId>& id) : items(list.children())
    {
        for (const Value& item : items) {
            keys.push_back(id ? id->keyOf(item) : fingerprint(item));
            positions.insert(keys.back(), std::ssize(keys) - 1);
        }
    }

    Value find(size_t key) const { return positions.contains(key) ? items[positions.value(key)] : Value(); }

    /// Whether the items that both lists have stand in the same order.
    bool hasOrderOf(const List& other) const
    {
        std::vector<qsizetype> there;
        for (const size_t key : keys) {
            if (other.positions.contains(key))
                there.push_back(other.positions.value(key));
        }
        return std::ranges::is_sorted(there);
    }
};

/// For a list without ids that `mine` only lengthened, or only shortened, by values that `theirs` left alone.
std::optional<QByteArray> combineValues(const List& base, const List& mine, const List& theirs)
{
    const bool grew = mine.items.size() > base.items.size();
    const List& longer = grew ? mine : base;
    QHash<size_t, qsizetype> removed;
    std::vector<Value> added;
    for (const Hunk& hunk : align(base.keys, mine.keys)) {
        // A value that is put in before others moves them, and their positions may be what they mean.
        if (grew ? hunk.left < std::ssize(base.items) : hunk.rightSize > 0)
            return {};
        for (qsizetype i = 0; i < hunk.leftSize + hunk.rightSize; ++i) {
            const qsizetype position = i + (grew ? hunk.right : hunk.left);
            if (grew)
                added.push_back(longer.items[position]);
            ++removed[longer.keys[position]];
        }
    }
    for (const size_t key : removed.keys()) {
        if (base.positions.count(key) != theirs.positions.count(key))
            return {};
    }

    Builder list(Kind::Array);
    for (size_t i = 0; i < theirs.items.size(); ++i) {
        if (grew || removed[theirs.keys[i]]-- <= 0)
            list.item(compact(theirs.items[i]));
    }
    for (const Value& item : added)
        list.item(compact(item));
    return list.build();
}

class Merger
{
public:
    Merger(const KeepMine& keepMine, const Sums& sums) : m_keepMine(keepMine), m_sums(sums) {}

    /// The merged text; empty where nothing is left.
    QByteArray combine(const Clash& at, const SumsBelow& sums)
    {
        const auto& [path, base, mine, theirs] = at;
        if (equal(base, mine) || (sums.empty() && equal(mine, theirs)))
            return compact(theirs);
        if (const auto sum = isSum(sums) ? combineNumbers(at) : std::nullopt)
            return *sum;
        if (const auto table = path.depth() <= maxDepth ? combineTables(at, sums) : std::nullopt)
            return *table;
        if (equal(base, theirs))
            return compact(mine);
        return compact(m_keepMine(at) ? mine : theirs);
    }

private:
    std::optional<QByteArray> combineNumbers(const Clash& at) const
    {
        if (!at.base.is(Kind::Number) || !at.mine.is(Kind::Number) || !at.theirs.is(Kind::Number))
            return {};
        const auto amount = add(at.mine.raw(), toView(negate(at.base.raw())));
        auto sum = amount ? add(at.theirs.raw(), toView(*amount)) : std::nullopt;
        if (!sum || Decimal(toView(*sum)).isPastDouble())
            return {};
        if (m_sums.made)
            m_sums.made(at.path, at.theirs, read(*sum));
        return sum;
    }

    std::optional<QByteArray> combineTables(const Clash& stored, const SumsBelow& sums)
    {
        const Clash at{stored.path, opened(stored.base), opened(stored.mine), opened(stored.theirs)};
        const bool isEncoded = at.theirs.raw().data() != stored.theirs.raw().data();
        const bool changesForm = (at.base.raw().data() == stored.base.raw().data()) !=
                                 (at.mine.raw().data() == stored.mine.raw().data());
        const bool isUncontested = equal(at.base, at.theirs);
        if (changesForm)
            return {};

        std::optional<QByteArray> table;
        if (at.base.is(Kind::Array) && at.mine.is(Kind::Array) && at.theirs.is(Kind::Array))
            table = isUncontested && sums.empty() ? std::nullopt : combineLists(at, sums);
        else if (at.base.isMap() && at.mine.isMap() && at.theirs.isMap() &&
                 (at.mine.is(Kind::Object) || !isUncontested))
            table = combineMembers(at, sums);
        return table && isEncoded ? compact(encodedLike(stored.theirs, read(*table))) : table;
    }

    QByteArray combineMembers(const Clash& at, const SumsBelow& sums)
    {
        const Members inBase(at.base);
        const Members inMine(at.mine);
        const Members inTheirs(at.theirs);
        Builder object;
        const auto add = [&](const Value& member) {
            const Value old = inBase.matching(member);
            const QByteArray text =
                combine({at.path / member.name(), old, inMine.matching(member), inTheirs.matching(member)},
                        below(sums, old, 0));
            if (!text.isEmpty())
                object.append(member.rawName(), toView(text));
        };

        for (const Value& member : at.theirs)
            add(member);
        for (const Value& member : at.mine) {
            if (!inTheirs.matching(member))
                add(member);
        }
        return object.build();
    }

    std::optional<QByteArray> combineLists(const Clash& at, const SumsBelow& sums)
    {
        const auto id = ItemId::of({at.base, at.mine, at.theirs});
        const List base(at.base, id);
        const List mine(at.mine, id);
        const List theirs(at.theirs, id);
        if (id)
            return mine.hasOrderOf(base) ? std::optional(combineItems(at.path, *id, base, mine, theirs, sums))
                                         : std::nullopt;
        if (at.base.size() != at.mine.size())
            return sums.empty() ? combineValues(base, mine, theirs) : std::nullopt;
        if (!differsOnlyInSums(at.base, at.theirs, sums))
            return {};

        Builder list(Kind::Array);
        for (qsizetype i = 0; i < at.base.size(); ++i)
            list.item(combine({at.path / i, base.items[i], mine.items[i], theirs.items[i]},
                              below(sums, base.items[i], i)));
        return list.build();
    }

    /// In their order. An item that only `mine` has goes before the next one that both have.
    QByteArray combineItems(const Pointer& path, const ItemId& id, const List& base, const List& mine,
                            const List& theirs, const SumsBelow& sums)
    {
        QHash<size_t, std::vector<Value>> comingBefore;
        std::vector<Value> onlyMine;
        for (size_t i = 0; i < mine.items.size(); ++i) {
            if (!theirs.positions.contains(mine.keys[i]))
                onlyMine.push_back(mine.items[i]);
            else if (!onlyMine.empty())
                comingBefore[mine.keys[i]] = std::exchange(onlyMine, {});
        }

        Builder list(Kind::Array);
        const auto add = [&](const Value& item) {
            const size_t key = id.keyOf(item);
            const Value old = base.find(key);
            const QByteArray text = combine({path / id.stepTo(item), old, mine.find(key), theirs.find(key)},
                                            below(sums, old, base.positions.value(key)));
            if (!text.isEmpty())
                list.item(text);
        };
        for (size_t i = 0; i < theirs.items.size(); ++i) {
            std::ranges::for_each(comingBefore.value(theirs.keys[i]), add);
            add(theirs.items[i]);
        }
        std::ranges::for_each(onlyMine, add);
        return list.build();
    }

    const KeepMine& m_keepMine;
    const Sums& m_sums;
};

} // namespace

Value merge(const Value& base, const Value& mine, const Value& theirs, const KeepMine& keepMine,
            const Sums& sums)
{
    if (base.raw() == theirs.raw())
        return mine;

    SumsBelow all;
    for (const Path& path : sums.paths)
        all.push_back(path.steps());
    return read(Merger(keepMine, sums).combine({{}, base, mine, theirs}, all));
}

} // namespace sk::json
