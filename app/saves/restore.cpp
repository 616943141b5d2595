#include "app/saves/restore.h"

#include "app/base/tr.h"
#include "app/json/compare.h"
#include "app/json/edit.h"
#include "app/saves/envelope.h"

namespace sk
{

namespace
{

using Paths = QList<json::Pointer>;

Result<Content> copied(const Content& source, Content target, const Paths& paths)
{
    for (const json::Pointer& path : paths) {
        const auto value = json::copyFrom(source.value, target.value, path);
        if (!value)
            return fail(value);
        target.value = *value;
    }
    return target;
}

const SaveLibrary* libraryOfEither(const Entry& current, const Content& old)
{
    const SaveLibrary* library = recognise(current.address, current.content);
    return library ? library : recognise(current.address, old);
}

Result<Content> restoreAll(const Entry& current, const Content& old)
{
    const SaveLibrary* library = libraryOfEither(current, old);
    if (!library)
        return old;
    const bool wrapsData = !library->data.isRoot();
    if (wrapsData && !library->data.find(old.value))
        return fail(Fault::Invalid,
                    Tr::tr("That revision holds no player data at %1.").arg(library->data.describe()));
    if (current.exists() && (!wrapsData || (recognise(current.address, current.content) &&
                                            brokenParts(*library, current.content.value).isEmpty())))
        return copied(old, current.content, Paths{library->data} + library->versions);

    // Today's entry has no sound envelope to keep, so the old one comes back, less its messages.
    Content whole = withoutMessages(current.address, old);
    if (library->messageQueue && library->messageQueue->find(current.content.value))
        return copied(current.content, whole, {library->messageQueue->parent()});
    return whole;
}

Result<> checkRollbackAllowed(const Entry& current, const Content& old)
{
    const SaveLibrary* library = libraryOfEither(current, old);
    for (const json::Pointer& marker : library ? library->noRollback : Paths()) {
        if (marker.find(current.content.value) || marker.find(old.value)) {
            return fail(Fault::Conflict,
                        Tr::tr("This %1 save cannot be rolled back safely: %2 shows that it is sharded or in "
                               "the middle of a trade.")
                            .arg(library->name, marker.describe()));
        }
    }
    return {};
}

Result<> checkPaths(const Entry& current, const Content& old, const RestoreChoice& choice)
{
    for (const json::Pointer& path : choice.only + choice.keep) {
        if (!path.find(old.value) && !path.find(current.content.value))
            return fail(Fault::NoPath, Tr::tr("Neither revision has anything at %1.").arg(path.describe()));
    }
    if (!choice.only.isEmpty() && !current.exists())
        return fail(Fault::Invalid, Tr::tr("The entry is deleted, so it can only be restored whole."));
    const SaveLibrary* library = libraryOfEither(current, old);
    Paths fixed = choice.alwaysKeep + (library ? library->lockFields : Paths());
    if (library && library->messageQueue)
        fixed << library->messageQueue->parent();
    for (const json::Pointer& path : choice.only) {
        if (std::ranges::any_of(fixed, [&](const json::Pointer& kept) { return kept.contains(path); })) {
            return fail(Fault::Invalid,
                        Tr::tr("%1 is always kept: it is part of the session lock or the message queue, or "
                               "this store's settings say so.")
                            .arg(path.describe()));
        }
    }
    return {};
}

} // namespace

Result<> checkSameSchema(const Entry& current, const Content& old)
{
    const SaveLibrary* library = recognise(current.address, current.content);
    for (const json::Pointer& version : library ? library->versions : Paths()) {
        if (!json::equal(version.find(current.content.value), version.find(old.value))) {
            return fail(Fault::Conflict,
                        Tr::tr("The two revisions differ in %1, so their parts cannot be mixed. Roll back "
                               "everything, or edit by hand.")
                            .arg(version.describe()));
        }
    }
    return {};
}

Result<Content> restore(const Entry& current, const Content& old, const RestoreChoice& choice)
{
    const auto allowed =
        checkRollbackAllowed(current, old).and_then([&] { return checkPaths(current, old, choice); });
    if (!allowed)
        return fail(allowed);
    const bool whole = choice.only.isEmpty() || choice.only.contains(json::Pointer());
    auto restored = whole ? restoreAll(current, old) : copied(old, current.content, choice.only);
    if (!restored || !current.exists())
        return restored;

    auto kept = copied(current.content, *restored, choice.keep + choice.alwaysKeep);
    if (kept && (!whole || !json::equal(kept->value, restored->value))) {
        if (const auto mixable = checkSameSchema(current, old); !mixable)
            return fail(mixable);
    }
    return kept;
}

} // namespace sk
