#include "app/editing/delta.h"

#include "app/base/tr.h"
#include "app/editing/content_diff.h"
#include "app/editing/path_edit.h"
#include "app/json/compare.h"
#include "app/json/decimal.h"
#include "app/json/print.h"
#include "app/saves/encoding.h"

namespace sk
{

namespace
{

QString shown(const json::Value& value)
{
    return value ? json::preview(value, 60) : Tr::tr("nothing");
}

tl::unexpected<Error> clashing(const QList<ContentClash>& clashes)
{
    constexpr qsizetype mostListed = 5;
    QStringList lines;
    for (const ContentClash& clash : clashes.mid(0, mostListed))
        lines << Tr::tr("%1 was %2 and is now %3").arg(clash.where(), shown(clash.base), shown(clash.theirs));
    if (clashes.size() > mostListed)
        lines << Tr::tr("%1 more").arg(clashes.size() - mostListed);
    return fail(
        Fault::Conflict,
        Tr::tr("The entry has changed in the same places, so nothing was written: %1.").arg(lines.join("; ")));
}

/// A position names the same item only while nothing else in its array has changed.
bool staysInPlace(const json::Pointer& path, const json::Value& then, const json::Value& now,
                  const QList<PathEdit>& resets)
{
    for (qsizetype depth = 0; depth < path.steps().size(); ++depth) {
        const json::Pointer parent(path.steps().first(depth));
        if (findDecoding(then, parent).is(json::Kind::Array)) {
            const auto rewound = applyEdits(now, resets);
            return rewound && json::equal(findDecoding(then, parent), findDecoding(*rewound, parent));
        }
    }
    return true;
}

} // namespace

Delta Delta::reversed() const
{
    Delta back{to, from, additions};
    for (Addition& addition : back.additions)
        addition.amount = json::read(json::negate(addition.amount.raw()));
    return back;
}

Result<Content> Delta::applyTo(const Entry& current) const
{
    QList<PathEdit> resets;
    QList<PathEdit> sums;
    for (const Addition& addition : additions) {
        resets.append({PathEdit::Kind::Set, addition.path, findDecoding(from.value, addition.path)});
        sums.append({PathEdit::Kind::Add, addition.path, addition.amount});
    }
    for (const PathEdit& reset : std::as_const(resets)) {
        const json::Value now = findDecoding(current.content.value, reset.path);
        if (!now.is(json::Kind::Number) || !staysInPlace(reset.path, from.value, current.content.value, resets))
            return clashing({{{reset.path, reset.value, {}, now}}});
    }

    Content rest = to;
    rest.value = applyEdits(to.value, resets).value_or(to.value);
    ContentMerge merged = merge(from, rest, current);
    if (!merged.clashes.isEmpty())
        return clashing(merged.clashes);
    return applyEdits(merged.content.value, sums).map([&](const json::Value& value) {
        merged.content.value = value;
        return merged.content;
    });
}

QList<Addition> Delta::possibleAdditions() const
{
    QList<Addition> possible;
    for (const PathEdit& edit : editsBetween(from.value, to.value)) {
        const json::Value old = edit.path.find(from.value);
        if (!old.is(json::Kind::Number) || !edit.value.is(json::Kind::Number))
            continue;
        if (const auto amount = json::add(edit.value.raw(), toView(json::negate(old.raw()))))
            possible.append({edit.path, json::read(*amount)});
    }
    return possible;
}

} // namespace sk
