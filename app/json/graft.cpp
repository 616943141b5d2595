#include "app/json/graft.h"

#include "app/base/tr.h"
#include "app/json/compare.h"
#include "app/json/encoding.h"
#include "app/json/parse.h"
#include "app/json/print.h"

#include <QHash>
#include <QSet>

namespace sk::json
{

namespace
{

/// A table's children, each under a key that its counterpart in the other version has too.
struct Keyed {
    QList<std::pair<QString, Value>> inOrder;
    QHash<QString, Value> byKey;

    /// Adds the keys that the step matches to `chosen`.
    Keyed(const Value& table, const Step& step, const std::optional<ItemId>& id, QSet<QString>& chosen)
    {
        qsizetype matches = 0;
        for (const Value& item : table) {
            const bool isMatch = step.matches(item, inOrder.size());
            QString key = item.name();
            if (id)
                key = QString::number(id->keyOf(item));
            else if (table.is(Kind::Array))
                key = isMatch ? QString::number(matches++) : QString();

            if (isMatch)
                chosen.insert(key);
            inOrder.append({key, item});
            byKey.insert(key, item);
        }
    }
};

/// Whether a step that goes by position names the same things in both lists.
bool positionsHold(const Value& from, const Value& to, const Step& step, const std::optional<ItemId>& id)
{
    if (step.isWildcard())
        return id || from.size() == to.size() || from.size() == 0 || to.size() == 0;
    if (!step.position())
        return true;

    const std::vector<Value> old = from.children();
    const std::vector<Value> now = to.children();
    const qsizetype position = *step.position();
    const qsizetype shared = std::min(from.size(), to.size());
    if (id)
        return position >= shared || id->keyOf(old[position]) == id->keyOf(now[position]);
    for (qsizetype i = 0; i < shared; ++i) {
        if (i != position && !equal(old[i], now[i]))
            return false;
    }
    return position >= shared || from.size() == to.size();
}

tl::unexpected<Error> positionsDiffer(const Pointer& where)
{
    return fail(Fault::Conflict,
                Tr::tr("The list at %1 differs between the two revisions, so a position may name "
                       "another item. Name the item as in [Id:pet-7], or take the whole list.")
                    .arg(where.describe()));
}

Result<Value> graftBelow(const Value& source, const Value& target, Steps steps, const Pointer& where);

Result<Value> graftChildren(const Value& from, const Value& to, Steps steps, const Pointer& where)
{
    const Step& step = steps.front();
    const Steps rest = steps.subspan(1);
    const Kind kind = to.size() > 0 ? to.kind() : from.kind();
    const auto id = kind == Kind::Array ? ItemId::of({from, to}) : std::nullopt;
    if (kind == Kind::Array && !positionsHold(from, to, step, id))
        return positionsDiffer(where);

    QSet<QString> chosen;
    const Keyed old(from, step, id, chosen);
    const Keyed now(to, step, id, chosen);
    auto children = now.inOrder;
    std::ranges::copy_if(old.inOrder, std::back_inserter(children), [&](const auto& child) {
        return chosen.contains(child.first) && !now.byKey.contains(child.first);
    });

    // Part of an item is taken only where both versions have that item.
    const bool needsBoth = !rest.empty() && (kind == Kind::Array || step.isWildcard());
    Builder table(kind);
    for (const auto& [key, child] : std::as_const(children)) {
        Result<Value> taken = child;
        if (chosen.contains(key)) {
            const Value wanted = old.byKey.value(key);
            const Value present = now.byKey.value(key);
            const Pointer at = where / (id ? id->stepTo(child) : key);
            if (!needsBoth || (wanted && present))
                taken = graftBelow(wanted, present, rest, at);
            else if (step.isWildcard())
                taken = present;
            else
                taken = fail(Fault::NoPath, Tr::tr("Only one of the two revisions has %1.").arg(at.describe()));

            // Without ids, two objects are the same one only if they agree in all but what is taken.
            const bool goesByPosition = kind == Kind::Array && !id && step.isWildcard();
            if (goesByPosition && taken && wanted && present && !equal(*taken, present) &&
                !equal(*taken, wanted))
                return positionsDiffer(where);
        }
        if (!taken)
            return taken;
        if (*taken)
            table.append(child.rawName(), taken->raw());
    }
    return read(table.build());
}

Result<Value> graftBelow(const Value& source, const Value& target, Steps steps, const Pointer& where)
{
    if (steps.empty() || source.raw() == target.raw())
        return source;

    const Value from = opened(source);
    const Value to = opened(target);
    if (from.size() == 0 && to.size() == 0)
        return target;
    if (steps.size() == 1 && steps.front().isWildcard() && from.isContainer())
        return source;

    const bool fits =
        !to || (to.isContainer() && (to.size() == 0 || from.size() == 0 || to.kind() == from.kind()));
    if (!fits && Path(steps).find(source))
        return fail(Fault::Invalid, Tr::tr("%1 is no longer the same kind of value.").arg(where.describe()));
    if (!fits)
        return graftBelow({}, target, steps, where);

    return graftChildren(from, to, steps, where).map([&](const Value& table) {
        if (table.size() == 0 && to.size() == 0)
            return target;
        return encodedLike(target ? target : source, table);
    });
}

} // namespace

Result<Value> graft(const Value& source, const Value& target, const Path& path)
{
    // Nearly every write grafts lock fields that are the same already.
    if (!path.hasWildcard() && !path.hasPosition() && path.find(source).raw() == path.find(target).raw())
        return target;
    return graftBelow(source, target, path.steps(), {});
}

} // namespace sk::json
