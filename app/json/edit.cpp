#include "app/json/edit.h"

#include "app/base/tr.h"
#include "app/json/decimal.h"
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

} // namespace

tl::unexpected<Error> nothingAt(const Pointer& path)
{
    return fail(Fault::NoPath, Tr::tr("There is nothing at %1.").arg(path.describe()));
}

Result<Value> setAt(const Value& root, const Pointer& path, const Value& value)
{
    if (path.isRoot())
        return value;
    if (const Value target = path.find(root))
        return spliced(root, replace(target, value));
    const bool isPosition = path.parent().find(root).is(Kind::Array) && toPosition(path.steps().last());
    if (isPosition)
        return nothingAt(path);
    return insertAt(root, path, value);
}

Result<Value> insertAt(const Value& root, const Pointer& path, const Value& value)
{
    if (path.isRoot())
        return value;
    const Value parent = path.parent().find(root);
    const QString& step = path.steps().last();
    if (!parent)
        return nothingAt(path.parent());
    const auto position = step == "-" ? std::optional(parent.size()) : toPosition(step);
    if (parent.is(Kind::Array) && position && *position <= parent.size())
        return spliced(root, insert(parent, *position, {}, value));
    if (!parent.isMap())
        return nothingAt(path);
    if (child(parent, step))
        return fail(Fault::Invalid, Tr::tr("%1 exists already.").arg(path.describe()));
    return spliced(root, insert(parent, parent.size(), step, value));
}

Result<Value> removeAt(const Value& root, const Pointer& path)
{
    if (path.isRoot())
        return fail(Fault::Invalid, Tr::tr("The whole value cannot be removed. Delete the entry instead."));
    const Value target = path.find(root);
    const Value parent = path.parent().find(root);
    qsizetype position = 0;
    for (const Value& sibling : parent) {
        if (target && sibling.index() == target.index())
            return spliced(root, remove(parent, position));
        ++position;
    }
    return nothingAt(path);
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
    if (!sum)
        return fail(Fault::Invalid, Tr::tr("The sum at %1 has too many digits.").arg(path.describe()));
    return setAt(root, path, read(*sum));
}

Result<Value> copyFrom(const Value& source, const Value& root, const Pointer& path)
{
    const Value wanted = path.find(source);
    const Value present = path.find(root);
    if (wanted.raw() == present.raw())
        return root;
    if (!wanted)
        return removeAt(root, path);
    if (present)
        return setAt(root, path, wanted);

    // What is missing comes back in the kind of parent that it had, and brings any missing parents with it.
    const Value parent = path.isRoot() ? Value() : path.parent().find(root);
    if (path.isRoot() || parent.is(path.parent().find(source).kind()))
        return insertAt(root, parent.is(Kind::Array) ? path.parent() / "-" : path, wanted);
    if (parent && (!parent.isContainer() || parent.size() > 0))
        return fail(Fault::Invalid,
                    Tr::tr("%1 is no longer the same kind of value.").arg(path.parent().describe()));
    Builder holder(path.parent().find(source).kind());
    holder.append(wanted.rawName(), wanted.raw());
    return setAt(source, path.parent(), read(holder.build())).and_then([&](const Value& narrowed) {
        return copyFrom(narrowed, root, path.parent());
    });
}

} // namespace sk::json
