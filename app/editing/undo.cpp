#include "app/base/tr.h"
#include "app/editing/changes.h"
#include "app/json/compare.h"
#include "app/json/diff.h"
#include "app/json/edit.h"

namespace sk::changes
{

namespace
{

Result<> checkUndoable(const Record& record)
{
    if (record.undoneBy != RecordId())
        return fail(Fault::Conflict, Tr::tr("Change %1 has been undone already.").arg(idText(record.id)));
    if (record.action == Action::Erase)
        return fail(Fault::Erased, Tr::tr("An erasure cannot be undone."));
    if (record.purged == Purged::Both)
        return fail(
            Fault::Erased,
            Tr::tr("Change %1 held an erased player's data, so it cannot be undone.").arg(idText(record.id)));
    if (!record.canBeUndone())
        return fail(Fault::Invalid, Tr::tr("Change %1 cannot be undone. Its outcome is: %2.")
                                        .arg(idText(record.id), describe(record.outcome)));
    return {};
}

/// A later change that replaced a number outright has taken the addition away, unless it put back just what the
/// addition left.
bool replacesAddition(const Record& later, const Record& record)
{
    return std::ranges::any_of(record.additions, [&](const Addition& addition) {
        const auto numbersIn = [&addition](const Entry& entry) {
            return addition.path.find(readable(entry.content).value);
        };
        const auto addsThere = [&addition](const Addition& other) {
            return other.path.mayOverlap(addition.path);
        };
        // With *, an item that has come or gone leaves the others' numbers alone.
        const auto replacesOne = [&addition](const json::Difference& difference) {
            return difference.before && difference.after && addition.path.mayOverlap(difference.path);
        };
        if (addition.path.hasWildcard() && std::ranges::none_of(json::diff(readable(later.before.content).value,
                                                                           readable(later.after.content).value),
                                                                replacesOne))
            return false;
        return !json::equal(numbersIn(later.before), numbersIn(later.after)) &&
               !json::equal(numbersIn(later.after), numbersIn(record.after)) &&
               std::ranges::none_of(later.additions, addsThere);
    });
}

/// Nothing is written: either the numbers are as they were, or it is for a person to say what they should be.
Change afterReplacement(Change undo, const Delta& back, RecordId replacedBy)
{
    undo.additions.clear();
    undo.derive = [back, replacedBy](const Save& current) -> Result<Content> {
        const auto isAsBefore = [&](const Addition& addition) {
            return json::equal(addition.path.find(readable(current.content).value),
                               addition.path.find(readable(back.to).value));
        };
        if (std::ranges::all_of(back.additions, isAsBefore))
            return Delta{back.from, back.to}.applyTo(current);
        return fail(
            Fault::Conflict,
            Tr::tr("Change %1 has since replaced the number that was added to, so subtracting could take "
                   "back too much. Nothing was written.")
                .arg(idText(replacedBy)));
    };
    return undo;
}

/// The journal no longer has the copied value to compare with, so only the very revision can be taken away.
Change ofErasedCopy(Change undo, const Record& copy)
{
    undo.replacesErased = true;
    undo.derive = [copy](const Save& current) -> Result<Content> {
        if (current.exists() && current.time != copy.after.time)
            return fail(
                Fault::Conflict,
                Tr::tr(
                    "%1 has been saved since an erased player was copied there. Roll it back or delete it instead.")
                    .arg(current.address.describe()));
        return copy.before.content;
    };
    return undo;
}

/// Taking back an undo makes its change again, which a repeat of the job may have done since.
Result<> checkNotRemade(Journal& journal, const Record& record)
{
    const auto change = record.undoes == RecordId() ? QString() : journal.changeMadeBy(record.undoes);
    if (!change || change->isEmpty())
        return change.map([](const QString&) {});

    return journal.standingAfter(record).and_then([&](const QList<Record>& later) -> Result<> {
        for (const Record& other : later) {
            const auto made = journal.changeMadeBy(other.id);
            if (!made)
                return fail(made);
            if (*made == *change)
                return fail(
                    Fault::Conflict,
                    Tr::tr(
                        "Change %1 has made this change again since. Taking back the undo would make it twice.")
                        .arg(idText(other.id)));
        }
        return {};
    });
}

Result<Change> undoOf(const Record& record, const QList<Record>& later)
{
    // Subtracting is right only if the addition was certainly ours.
    Delta made{record.before.content, record.after.content,
               record.outcome == Outcome::Applied ? record.additions : QList<Addition>()};
    const QList<Addition> subtractions = made.reversed().additions;
    // An ordered store adds to whatever it holds by then, which may not be what was read.
    if (record.address().isOrdered() && !subtractions.isEmpty())
        made.from.value = json::addAt(made.to.value, {}, subtractions.first().amount).value_or(made.from.value);

    const Delta back = made.reversed();
    Change change{.address = record.address(),
                  .action = Action::Undo,
                  .edit = Tr::tr("change %1").arg(idText(record.id)),
                  .derive = [back](const Save& current) { return back.applyTo(current, Delta::Debt::Refused); },
                  .additions = back.additions,
                  .isRelative = true,
                  .undoes = record.id};
    if (record.purged == Purged::After)
        return ofErasedCopy(change, record);

    const auto replacing =
        std::ranges::find_if(later, [&record](const Record& other) { return replacesAddition(other, record); });
    if (replacing == later.end())
        return change;
    return afterReplacement(change, {back.from, back.to, record.additions}, replacing->id);
}

} // namespace

Result<Change> undo(Journal& journal, RecordId id)
{
    return journal.find(id).and_then([&journal](const Record& record) {
        return checkUndoable(record)
            .and_then([&] { return checkNotRemade(journal, record); })
            .and_then(
                [&] { return record.additions.isEmpty() ? QList<Record>() : journal.standingAfter(record); })
            .and_then([&](const QList<Record>& later) { return undoOf(record, later); });
    });
}

} // namespace sk::changes
