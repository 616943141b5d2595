#include "app/editing/delta.h"

#include "app/base/tr.h"
#include "app/editing/content_diff.h"
#include "app/editing/path_edit.h"
#include "app/json/decimal.h"
#include "app/json/print.h"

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

} // namespace

Delta Delta::reversed() const
{
    Delta back{to, from, additions};
    for (Addition& addition : back.additions)
        addition.amount = json::read(json::negate(addition.amount.raw()));
    return back;
}

Result<Content> Delta::applyTo(const Save& current, Debt debt) const
{
    Result<> affordable;
    const auto checkDebt = [&](const json::Pointer& place, const json::Value& theirs, const json::Value& sum) {
        if (debt == Debt::Allowed || sum.toDouble() >= 0.0 || theirs.toDouble() < 0.0 ||
            place.find(readable(to).value).toDouble() < 0.0)
            return;
        const auto amount = json::add(theirs.raw(), toView(json::negate(sum.raw())));
        affordable =
            fail(Fault::Conflict,
                 Tr::tr("%1 is now %2, so taking back %3 would turn it negative. Nothing was written.")
                     .arg(place.describe(), json::preview(theirs), QString::fromLatin1(amount.value_or("?"))));
    };
    json::Sums sums{.made = checkDebt};
    for (const Addition& addition : additions)
        sums.paths << addition.path;

    const ContentMerge merged = merge(from, to, current, {}, sums);
    if (!merged.clashes.isEmpty())
        return clashing(merged.clashes);
    return affordable.and_then([&] { return storable(merged.content, {current.content, to}); });
}

QList<Addition> Delta::possibleAdditions() const
{
    QList<Addition> possible;
    constexpr qsizetype mostLookedAt = 200;
    const json::Value before = readable(from).value;
    for (const PathEdit& edit : editsBetween(before, readable(to).value, mostLookedAt)) {
        const json::Value old = edit.path.find(before);
        if (!old.is(json::Kind::Number) || !edit.value.is(json::Kind::Number))
            continue;
        if (const auto amount = json::add(edit.value.raw(), toView(json::negate(old.raw()))))
            possible.append({edit.path, json::read(*amount)});
    }
    return possible;
}

} // namespace sk
