#include "app/editing/changes.h"

#include "app/base/tr.h"
#include "app/json/decimal.h"
#include "app/json/print.h"
#include "app/saves/encoding.h"
#include "app/saves/envelope.h"

namespace sk::changes
{

namespace
{

using Derive = decltype(Change::derive);

/// The journal holds both values whole, so its description of an edit can be brief.
constexpr qsizetype longestDescription = 300;

Derive needingEntry(Derive derive)
{
    return [derive = std::move(derive)](const Entry& current) -> Result<Content> {
        if (!current.exists())
            return fail(Fault::NotFound, Tr::tr("%1 was not found.").arg(current.address.describe()));
        return derive(current);
    };
}

Content withValue(Content content, const json::Value& value)
{
    content.value = value;
    return content;
}

Result<Content> unlessLockEdited(const Entry& current, const Content& edited)
{
    return checkLockUntouched(current.address, current.content, edited).map([&] { return edited; });
}

/// A player cannot give back coins that they have spent.
Result<Content> takeBack(const Delta& back, const Entry& current)
{
    auto undone = back.applyTo(current);
    for (const Addition& addition : undone ? back.additions : QList<Addition>()) {
        const auto isNegative = [&](const Content& content) {
            return findDecoding(content.value, addition.path).toDouble() < 0.0;
        };
        if (isNegative(*undone) && !isNegative(current.content) && !isNegative(back.to)) {
            return fail(Fault::Conflict,
                        Tr::tr("%1 is now %2, so taking back %3 would turn it negative. Nothing was written.")
                            .arg(addition.path.describe(),
                                 json::preview(findDecoding(current.content.value, addition.path)),
                                 QString::fromLatin1(json::negate(addition.amount.raw()))));
        }
    }
    return undone;
}

} // namespace

Change create(const Address& address, const Content& content)
{
    return {address, Action::Create, {}, [content](const Entry& current) -> Result<Content> {
                if (current.exists())
                    return fail(Fault::Conflict, Tr::tr("%1 exists already.").arg(current.address.describe()));
                return content;
            }};
}

Change setValue(const Address& address, const json::Value& value, bool mayCreate)
{
    const Derive replace = [value](const Entry& current) { return withValue(current.content, value); };
    return {address, Action::Save, {}, mayCreate ? replace : needingEntry(replace)};
}

Change save(const Entry& base, const Content& edited)
{
    const auto write = [edited](const Entry& current) { return unlessLockEdited(current, edited); };
    const QString description =
        base.exists() ? toArguments(editsBetween(base.content.value, edited.value).mid(0, 10)) : QString();
    return onlyAt(base.revision, {base.address, Action::Save, description.left(longestDescription), write});
}

Change edit(const Address& address, const QList<PathEdit>& edits)
{
    const auto apply = [edits](const Entry& current) {
        return applyEdits(current.content.value, edits).and_then([&](const json::Value& value) {
            return unlessLockEdited(current, withValue(current.content, value));
        });
    };
    const QList<Addition> additions = additionsIn(edits);
    return {address,
            Action::Edit,
            toArguments(edits).left(longestDescription),
            needingEntry(apply),
            additions,
            additions.size() == edits.size()};
}

Change increment(const Address& address, const json::Value& amount)
{
    Change change = edit(address, {{PathEdit::Kind::Add, {}, amount}});
    change.action = Action::Increment;
    change.edit = Tr::tr("by %1").arg(json::preview(amount));
    return change;
}

Change remove(const Address& address)
{
    return {address, Action::Delete, {}, needingEntry([](const Entry&) { return Content(); })};
}

Change erase(const Address& address)
{
    return {address, Action::Erase, {}, [](const Entry&) { return Content(); }};
}

Change undeleteStore(const QString& store)
{
    return undelete({wholeStore(store), activeStore()});
}

Change undelete(const Entry& last)
{
    Change change = create(last.address, last.content);
    change.action = Action::Undelete;
    change.source = {last.address, last.time};
    return change;
}

Change rollback(const Entry& old, const RestoreChoice& choice)
{
    QString description = Tr::tr("to %1").arg(typedTime(old.time));
    for (const json::Pointer& path : choice.only)
        description += " --path " + path.toString();
    for (const json::Pointer& path : choice.keep)
        description += " --keep " + path.toString();
    Change change{
        old.address, Action::Rollback, description.left(longestDescription),
        [content = old.content, choice](const Entry& current) { return restore(current, content, choice); }};
    change.source = {old.address, old.time};
    return change;
}

Change partOfRollback(const Plan& whole, const Content& part)
{
    Change change = whole.change;
    change.edit = Tr::tr("%1, in part").arg(change.edit);
    change.derive = [part, today = whole.replaced(), old = whole.after](const Entry&) {
        return checkSameSchema(today, old).map([&] { return part; });
    };
    return onlyAt(whole.before.revision, change);
}

Change releaseLock(const Address& address)
{
    return {address, Action::Release, {}, needingEntry([](const Entry& current) {
                return withoutLock(current.address, current.content);
            })};
}

Result<Change> undo(const Record& record)
{
    if (record.undoneBy != RecordId())
        return fail(Fault::Conflict, Tr::tr("Change %1 has been undone already.").arg(idText(record.id)));
    if (record.action == Action::Erase)
        return fail(Fault::Erased, Tr::tr("An erasure cannot be undone."));
    if (record.isPurged)
        return fail(
            Fault::Erased,
            Tr::tr("Change %1 held an erased player's data, so it cannot be undone.").arg(idText(record.id)));
    if (!record.canBeUndone())
        return fail(Fault::Invalid, Tr::tr("Change %1 cannot be undone. Its outcome is: %2.")
                                        .arg(idText(record.id), describe(record.outcome)));
    // Subtracting is right only if the addition was certainly ours.
    const bool wasOurs = record.outcome == Outcome::Applied;
    const Delta back =
        Delta{record.before.content, record.after.content, wasOurs ? record.additions : QList<Addition>()}
            .reversed();
    const auto revert = [back](const Entry& current) { return takeBack(back, current); };
    return Change{.address = record.address(),
                  .action = Action::Undo,
                  .edit = Tr::tr("change %1").arg(idText(record.id)),
                  .derive = revert,
                  .additions = back.additions,
                  .isRelative = true,
                  .undoes = record.id};
}

Change fulfil(const Record& waiting)
{
    const Delta delta{waiting.before.content, waiting.after.content, waiting.additions};
    return {.address = waiting.address(),
            .action = waiting.action,
            .edit = waiting.edit,
            .derive =
                [delta, action = waiting.action](const Entry& current) {
                    return action == Action::Undo ? takeBack(delta, current) : delta.applyTo(current);
                },
            .additions = waiting.additions,
            .isRelative = true,
            .note = waiting.note,
            .undoes = waiting.undoes,
            .fulfils = waiting.id,
            .source = waiting.source.store.isEmpty()
                          ? std::nullopt
                          : std::optional(Provenance{waiting.source, waiting.time, true})};
}

Change onlyAt(const RevisionId& revision, Change change)
{
    change.isRelative = false;
    change.derive = [revision, derive = change.derive](const Entry& current) -> Result<Content> {
        if (current.revision != revision)
            return fail(Fault::Conflict, Tr::tr("%1 has changed since it was read. Nothing was written.")
                                             .arg(current.address.describe()));
        return derive(current);
    };
    return change;
}

} // namespace sk::changes
