#include "app/editing/changes.h"

#include "app/base/tr.h"
#include "app/json/print.h"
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
    return [derive = std::move(derive)](const Save& current) -> Result<Content> {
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

Result<Content> unlessLockEdited(const Save& current, const Content& edited)
{
    return checkLockUntouched(current, edited).map([&] { return edited; });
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

Change save(const Entry& base, const Content& edited, const QList<Addition>& additions)
{
    const auto write = [edited](const Save& current) { return unlessLockEdited(current, readable(edited)); };
    const auto edits = base.exists() ? editsBetween(readable(base.content).value, edited.value, 10, additions)
                                     : QList<PathEdit>();
    return onlyAt(base.revision,
                  {base.address, Action::Save, toArguments(edits).left(longestDescription), write, additions});
}

Change edit(const Address& address, const QList<PathEdit>& edits, NoMatch noMatch)
{
    const auto apply = [edits, noMatch](const Save& current) {
        return applyEdits(readable(current.content).value, edits, noMatch)
            .and_then([&](const json::Value& value) {
                return unlessLockEdited(current, withValue(current.content, value));
            });
    };
    const auto hasPosition = [](const PathEdit& one) {
        return one.path.hasPosition() || one.destination.hasPosition();
    };
    const QList<Addition> additions = additionsIn(edits);
    return {.address = address,
            .action = Action::Edit,
            .edit = toArguments(edits).left(longestDescription),
            .derive = needingEntry(apply),
            .additions = additions,
            .isRelative = additions.size() == edits.size(),
            .goesByPosition = std::ranges::any_of(edits, hasPosition)};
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
    for (const json::Path& path : choice.only)
        description += " --path " + path.toString();
    for (const json::Path& path : choice.keep)
        description += " --keep " + path.toString();
    Change change{
        old.address, Action::Rollback, description.left(longestDescription),
        [content = old.content, choice](const Save& current) { return restore(current, content, choice); }};
    change.source = {old.address, old.time};
    change.keepsOwnPaths = !choice.keep.isEmpty();
    return change;
}

Change partOfRollback(const Plan& whole, const Content& part)
{
    Change change = whole.change;
    change.edit = Tr::tr("%1, in part").arg(change.edit);
    change.derive = [part, today = Save(whole.replaced(), whole.before.rules), old = whole.after](
                        const Entry&) { return checkSameSchema(today, old).map([&] { return part; }); };
    return onlyAt(whole.before.revision, change);
}

Change releaseLock(const Address& address)
{
    return {address, Action::Release, {}, needingEntry([](const Save& current) {
                return withoutLock(current, readable(current.content));
            })};
}

Change fulfil(const Record& waiting)
{
    const Delta delta{waiting.before.content, waiting.after.content, waiting.additions};
    return {
        .address = waiting.address(),
        .action = waiting.action,
        .edit = waiting.edit,
        .derive = [delta, debt = waiting.action == Action::Undo ? Delta::Debt::Refused : Delta::Debt::Allowed](
                      const Save& current) { return delta.applyTo(current, debt); },
        .additions = waiting.additions,
        .isRelative = true,
        .note = waiting.note,
        .undoes = waiting.undoes,
        .fulfils = waiting.id,
        .source = waiting.source.store.isEmpty()
                      ? std::nullopt
                      : std::optional(Provenance{waiting.source, waiting.time, true})};
}

Change retry(Change change, const Content& before, const Content& after)
{
    if (std::exchange(change.goesByPosition, false)) {
        for (Addition& addition : change.additions)
            addition.path = pinnedToItems(addition.path, readable(before).value);
        change.derive = needingEntry([delta = Delta{before, after, change.additions}](const Save& current) {
            return delta.applyTo(current);
        });
    }
    return change;
}

Change onlyAt(const RevisionId& revision, Change change)
{
    change.isRelative = false;
    change.derive = [revision, derive = change.derive](const Save& current) -> Result<Content> {
        if (current.revision != revision)
            return fail(Fault::Conflict, Tr::tr("%1 has changed since it was read. Nothing was written.")
                                             .arg(current.address.describe()));
        return derive(current);
    };
    return change;
}

} // namespace sk::changes
