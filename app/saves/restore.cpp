#include "app/saves/restore.h"

#include "app/base/tr.h"
#include "app/json/compare.h"
#include "app/json/graft.h"
#include "app/saves/envelope.h"

namespace sk
{

namespace
{

using Paths = QList<json::Path>;

Result<Content> grafted(const Content& source, Content target, const Paths& paths)
{
    for (const json::Path& path : paths) {
        const auto value = json::graft(source.value, target.value, path);
        if (!value)
            return fail(value);
        target.value = *value;
    }
    return target;
}

/// A kept path in the wrong letter case would protect nothing.
Result<> checkLetterCase(const json::Path& path, const Content& today, const Content& incoming)
{
    if (path.find(today.value) || path.find(incoming.value))
        return {};
    const auto lowered = json::Path::parse(path.toString().toLower());
    if (!lowered || !lowered->find(json::read(json::compact(today.value).toLower())))
        return {};
    return fail(
        Fault::Invalid,
        Tr::tr("%1 is to be kept, but the save spells it in another letter case.").arg(path.describe()));
}

qsizetype countFilledTables(const json::Path& path, const Content& content)
{
    qsizetype count = 0;
    path.anyMatch(content.value, [&count](const json::Value& match) {
        count += json::opened(match).size() > 0 ? 1 : 0;
        return false;
    });
    return count;
}

/// A field of an item that is taken away goes with it. A table, such as a new slot's receipts, must not.
Result<Content> keeping(const Save& current, const Content& incoming, const Paths& paths)
{
    if (!current.exists())
        return current.beforeDeletion ? keeping({*current.beforeDeletion, current.rules}, incoming, paths)
                                      : incoming;

    const Content today = readable(current.content);
    Content kept = incoming;
    for (const json::Path& path : paths) {
        if (const auto spelt = checkLetterCase(path, today, incoming); !spelt)
            return fail(spelt);
        auto next = grafted(today, kept, {path});
        if (!next && !failedWith(next, Fault::NoPath))
            return next;
        kept = next.value_or(kept);
        if (countFilledTables(path, kept) < countFilledTables(path, today))
            return fail(
                Fault::Conflict,
                Tr::tr("%1 is to be kept, but part of it lies in something that this change would remove. "
                       "Keep that too, or change fewer paths.")
                    .arg(path.describe()));
    }
    if (json::equal(kept.value, incoming.value))
        return incoming;
    return checkSameSchema(current, incoming).map([&] { return kept; });
}

Result<Content> restoreAll(const Save& current, const Content& old, const std::optional<SaveLibrary>& library)
{
    // Attributes can say how a value is encoded, so without a lock among them they come back with it.
    if (!library ||
        (library->data.isRoot() && library->id != LibraryId::Sample && library->id != LibraryId::Nevermore))
        return old;
    if (!library->data.find(old.value))
        return fail(Fault::Invalid,
                    Tr::tr("That revision holds no player data at %1.").arg(library->data.describe()));

    const bool hasSoundEnvelope = current.library && brokenParts(*library, current.content.value).isEmpty();
    if (current.exists() && (library->data.isRoot() || hasSoundEnvelope))
        return grafted(old, current.content,
                       Paths{library->data} + Paths(library->versions.begin(), library->versions.end()));

    // Today's entry has no sound envelope to keep, so the old one comes back, less its messages.
    return withMessagesOf(current, withoutMessages(current, old));
}

Result<> checkPaths(const Save& current, const Content& old, const RestoreChoice& choice,
                    const std::optional<SaveLibrary>& library)
{
    const Content today = readable(current.content);
    for (const json::Path& path : choice.only + choice.keep) {
        // A list may well be empty in both, so only what leads to it must be there.
        const json::Path start(
            {path.steps().begin(), std::ranges::find_if(path.steps(), &json::Step::isWildcard)});
        const json::Path& needed = choice.only.contains(path) ? path : start;
        if (!needed.find(old.value) && !needed.find(today.value))
            return fail(Fault::NoPath, Tr::tr("Neither revision has anything at %1.").arg(path.describe()));
    }
    if (!choice.only.isEmpty() && !current.exists())
        return fail(Fault::Invalid, Tr::tr("The entry is deleted, so it can only be restored whole."));

    Paths fixed = current.rules.alwaysKeep;
    for (const Field& field : library ? library->lockFields() : QList<Field>()) {
        if (field.part == &Content::value)
            fixed << field.path;
    }
    if (library && library->messageQueue)
        fixed << library->messageQueue->parent();

    for (const json::Path& path : choice.only) {
        if (std::ranges::any_of(fixed, [&](const json::Path& kept) { return kept.contains(path); })) {
            return fail(Fault::Invalid,
                        Tr::tr("%1 is always kept: it is part of the session lock or the message queue, or "
                               "this store's settings say so.")
                            .arg(path.describe()));
        }
    }
    return {};
}

} // namespace

Result<> checkSameSchema(const Save& current, const Content& old)
{
    for (const json::Pointer& version : current.library ? current.library->versions : QList<json::Pointer>()) {
        if (!json::equal(version.find(current.content.value), version.find(old.value))) {
            return fail(Fault::Conflict,
                        Tr::tr("The two revisions differ in %1, so their parts cannot be mixed. Roll back "
                               "everything, or edit by hand.")
                            .arg(version.describe()));
        }
    }
    return {};
}

Result<Content> withKeptPaths(const Save& current, const Content& incoming)
{
    return keeping(current, incoming, current.rules.alwaysKeep);
}

Result<Content> restore(const Save& current, const Content& storedOld, const RestoreChoice& choice)
{
    const Content old = readable(storedOld);
    const auto library = current.library ? current.library : current.libraryOf(old);
    const auto allowed = checkSelfContained(current, current.content)
                             .and_then([&] { return checkSelfContained(current, old); })
                             .and_then([&] { return checkPaths(current, old, choice, library); });
    if (!allowed)
        return fail(allowed);

    const bool whole = choice.only.isEmpty() || choice.only.contains(json::Path());
    auto restored = whole ? restoreAll(current, old, library) : checkSameSchema(current, old).and_then([&] {
        return grafted(old, readable(current.content), choice.only).map([&](const Content& part) {
            return withMessagesOf(current, part);
        });
    });
    if (restored)
        restored = keeping(current, *restored, choice.keep + current.rules.alwaysKeep);
    return restored.and_then(
        [&](const Content& content) { return storable(content, {storedOld, current.content}); });
}

} // namespace sk
