#include "app/json/edit.h"

#include "app/base/tr.h"
#include "app/json/decimal.h"
#include "app/json/encoding.h"
#include "app/json/parse.h"
#include "app/json/print.h"
#include "app/json/splice.h"

namespace sk::json
{

namespace
{

/// `root` may be part of a larger document, such as a reply.
Result<Value> spliced(const Value& root, Splice splice)
{
    splice.offset -= root.node().begin;
    Value edited = read(splice.appliedTo(toBytes(root.raw())));
    if (!edited)
        return fail(Fault::Invalid,
                    Tr::tr("The nesting would be deeper than %1 levels.").arg(describeCount(maxDepth)));
    return edited;
}

using MakeSplice = std::function<Result<Splice>(const Value& table)>;

/// Splices the table at `steps`, decoding on the way in and encoding on the way out.
Result<Value> spliceTable(const Value& root, const QStringList& steps, const MakeSplice& make)
{
    Value table = root;
    for (qsizetype depth = 0;; table = child(table, steps[depth++])) {
        if (const auto decoded = decodeTable(table)) {
            return spliceTable(decoded->value, steps.mid(depth), make)
                .and_then([&](const Value& inner) { return encode(table, *decoded, inner); })
                .and_then([&](const Value& outer) { return spliced(root, replace(table, outer)); });
        }
        if (depth == steps.size())
            return make(table).and_then([&](const Splice& splice) { return spliced(root, splice); });
    }
}

Result<Splice> insertion(const Value& parent, const Pointer& path, const Value& value)
{
    const QString& step = path.lastStep();
    if (!parent)
        return nothingAt(path.parent());

    const auto position = step == "-" ? std::optional(parent.size()) : toPosition(step);
    if (parent.is(Kind::Array) && position && *position <= parent.size())
        return insert(parent, *position, {}, value);
    if (!parent.isMap() || Step(step).selectsIn(parent))
        return nothingAt(path);
    if (child(parent, step))
        return fail(Fault::Invalid, Tr::tr("%1 exists already.").arg(path.describe()));
    return insert(parent, parent.size(), step, value);
}

/// `above` is where `root` lies in the whole value, for messages.
Result<Value> editBelow(const Value& root, Steps steps, const Pointer& above, const PlaceEdit& edit,
                        qsizetype& places)
{
    Pointer place;
    Pointer whole = above;
    Value table = root;
    for (; !steps.empty(); steps = steps.subspan(1)) {
        table = opened(table);
        if (steps.front().selectsIn(table))
            break;
        table = child(table, steps.front().name());
        place = place / steps.front().name();
        whole = whole / steps.front().name();
    }

    if (steps.empty()) {
        ++places;
        auto edited = edit(root, place);
        if (edited || above.isRoot())
            return edited;
        if (failedWith(edited, Fault::NoPath))
            return nothingAt(whole);
        return fail(edited.error().fault, Tr::tr("In %1: %2").arg(above.describe(), edited.error().message));
    }
    if (!table.isContainer())
        return nothingAt(whole);

    Builder rebuilt(table.kind());
    qsizetype position = -1;
    for (const Value& item : table) {
        Result<Value> edited = item;
        if (steps.front().matches(item, ++position)) {
            const Pointer at = table.is(Kind::Array) ? whole / position : whole / item.name();
            // A copy, so that each edit costs the size of its item, and not that of the document.
            edited = editBelow(read(toBytes(item.raw())), steps.subspan(1), at, edit, places);
        }
        if (!edited)
            return edited;
        if (*edited)
            rebuilt.append(item.rawName(), edited->raw());
    }
    return spliceTable(root, place.steps(), [&](const Value& old) -> Result<Splice> {
        return Splice{old.node().begin, std::ssize(old.raw()), rebuilt.build()};
    });
}

} // namespace

tl::unexpected<Error> nothingAt(const Path& path)
{
    return fail(Fault::NoPath, Tr::tr("There is nothing at %1.").arg(path.describe()));
}

Result<Value> setAt(const Value& root, const Pointer& path, const Value& value)
{
    if (path.isRoot())
        return value;
    return spliceTable(root, path.parent().steps(), [&](const Value& parent) -> Result<Splice> {
        if (const Value target = child(parent, path.lastStep()))
            return replace(target, value);
        // [] is Luau's empty table, so it takes a member that is named by digits.
        const auto position = parent.is(Kind::Array) ? toPosition(path.lastStep()) : std::nullopt;
        if (position && (parent.size() > 0 || position == 0))
            return nothingAt(path);
        return insertion(parent, path, value);
    });
}

Result<Value> insertAt(const Value& root, const Pointer& path, const Value& value)
{
    if (path.isRoot())
        return value;
    return spliceTable(root, path.parent().steps(),
                       [&](const Value& parent) { return insertion(parent, path, value); });
}

Result<Value> removeAt(const Value& root, const Pointer& path)
{
    if (path.isRoot())
        return fail(Fault::Invalid, Tr::tr("The whole value cannot be removed. Delete the entry instead."));
    return spliceTable(root, path.parent().steps(), [&](const Value& parent) -> Result<Splice> {
        const Value target = child(parent, path.lastStep());
        qsizetype position = 0;
        for (const Value& sibling : parent) {
            if (target && sibling.index() == target.index())
                return remove(parent, position);
            ++position;
        }
        return nothingAt(path);
    });
}

Result<Value> addAt(const Value& root, const Pointer& path, const Value& amount)
{
    const Value target = path.find(root);
    if (!target)
        return nothingAt(path);
    if (!target.is(Kind::Number))
        return fail(Fault::Invalid,
                    Tr::tr("%1 is not a number: it holds %2.").arg(path.describe(), preview(target, 40)));

    const auto sum = add(target.raw(), amount.raw());
    if (!sum || Decimal(toView(*sum)).isPastDouble())
        return fail(Fault::Invalid, Tr::tr("The sum at %1 has too many digits.").arg(path.describe()));
    return setAt(root, path, read(*sum));
}

Result<Edited> editEach(const Value& root, const Path& path, const PlaceEdit& edit)
{
    qsizetype places = 0;
    return editBelow(root, path.steps(), {}, edit, places).map([&](const Value& value) {
        return Edited{value, places};
    });
}

} // namespace sk::json
