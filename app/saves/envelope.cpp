#include "app/saves/envelope.h"

#include "app/base/tr.h"
#include "app/json/compare.h"
#include "app/json/edit.h"
#include "app/json/encoding.h"
#include "app/json/graft.h"

namespace sk
{

namespace
{

Content withFieldsOf(const Content& source, Content target, const QList<Field>& fields)
{
    for (const Field& field : fields) {
        json::Value& part = target.*field.part;
        part = json::graft(source.*field.part, part, field.path).value_or(part);
    }
    return target;
}

/// A missing parent is a broken envelope, which is refused rather than patched up. Where the data has no
/// envelope, a lock brings its parents with it.
QList<Field> lockFieldsWithin(const SaveLibrary& library, QList<Field> fields, const Content& content)
{
    fields.removeIf([&](const Field& field) {
        return !library.data.isRoot() && !json::opened(field.path.parent().find(content.*field.part)).isMap();
    });
    return fields;
}

} // namespace

Content withLockOf(const Save& current, Content incoming)
{
    if (!incoming.exists())
        return incoming;

    // The value may bring a lock that the current entry has no place for.
    const Content now = readable(current.content);
    const auto& library = current.library;
    const auto own = current.libraryOf(incoming);
    const QList<Field> present =
        library ? lockFieldsWithin(*library, library->lockFields(), now) : QList<Field>();
    if (!library || (own && own->id != library->id) || present.size() < library->lockFields().size())
        incoming = withoutLock(current, incoming);
    return library ? withFieldsOf(now, incoming, lockFieldsWithin(*library, present, incoming)) : incoming;
}

Content withoutLock(const Save& place, Content content)
{
    const auto library = place.libraryOf(content);
    if (!library)
        return content;

    for (const Lock& lock : library->locks) {
        json::Value& part = content.*lock.holder.part;
        if (!lock.released.isEmpty())
            part = json::setAt(part, lock.holder.path, json::read(lock.released)).value_or(part);
        else if (lock.holder.in(content).raw() != "false")
            part = json::removeAt(part, lock.holder.path).value_or(part);
    }
    return withFieldsOf({}, content, library->lockRequests);
}

Content withoutMessages(const Save& place, Content content)
{
    const auto library = place.libraryOf(content);
    if (library && library->messageQueue && library->messageQueue->find(content.value).size() > 0)
        content.value =
            json::setAt(content.value, *library->messageQueue, json::read("[]")).value_or(content.value);
    return content;
}

Content withMessagesOf(const Save& current, Content incoming)
{
    const auto& library = current.library;
    if (library && library->messageQueue && library->messageQueue->find(current.content.value) &&
        current.libraryOf(incoming))
        return withFieldsOf(current.content, incoming, {{library->messageQueue->parent()}});
    return incoming;
}

Content withCopiesInStep(const Save& current, Content incoming)
{
    const Content& before = current.content;
    const auto& library = current.library;
    if (!library || !library->usersCopy || !incoming.exists())
        return incoming;
    const auto changed = [&](const json::Pointer& copy) {
        return !json::equal(copy.find(before.value), copy.find(incoming.value));
    };
    const auto put = [&](const json::Pointer& copy, const json::Value& value) {
        incoming.value = json::setAt(incoming.value, copy, value).value_or(incoming.value);
    };

    const json::Value users = library->usersCopy->find(incoming.value);
    if (incoming.users != before.users && !changed(*library->usersCopy))
        put(*library->usersCopy, json::read(usersToJson(incoming.users)));
    else if (incoming.users == before.users && changed(*library->usersCopy) && users.is(json::Kind::Array))
        incoming.users = usersFromJson(users);

    const json::Value attributes = library->attributesCopy->find(incoming.value);
    const bool attributesChanged = !json::equal(before.attributes, incoming.attributes);
    if (attributesChanged && !changed(*library->attributesCopy))
        put(*library->attributesCopy, incoming.attributes.size() > 0 ? incoming.attributes : json::read("[]"));
    else if (!attributesChanged && changed(*library->attributesCopy) && attributes.isMap())
        incoming.attributes = attributes.size() > 0 ? attributes : Content::noAttributes();
    return incoming;
}

QList<json::Pointer> brokenParts(const SaveLibrary& library, const json::Value& value)
{
    const json::Value table = json::opened(value);
    QList<json::Pointer> broken;
    for (const EnvelopePart& part : library.envelope) {
        if (!part.isSoundIn(table))
            broken << part.path;
    }
    return broken;
}

Result<> checkEnvelope(const Save& current, const Content& incoming)
{
    const auto& library = current.library;
    if (!library || !incoming.exists())
        return {};
    if (auto settled = checkNotInTrade(current, current.content); !settled)
        return settled;
    const auto brokenAlready = brokenParts(*library, current.content.value);
    QList<json::Pointer> broken = brokenParts(*library, incoming.value);
    const json::Pointer format{"documentServiceSchemaVersion"};
    if (!json::equal(format.find(current.content.value), format.find(incoming.value)))
        broken << format;
    if (!library->envelope.isEmpty() && current.content.value.kind() != incoming.value.kind() &&
        (json::decodeTable(current.content.value) || json::decodeTable(incoming.value)))
        broken << json::Pointer();

    for (const json::Pointer& part : std::as_const(broken)) {
        if (!brokenAlready.contains(part)) {
            return fail(Fault::Invalid,
                        Tr::tr("This would break the %1 envelope: the game needs %2, and would reset or "
                               "misread the save. The player's own data belongs under %3.")
                            .arg(library->name, part.describe(), library->data.describe()));
        }
    }
    return {};
}

Result<> checkLockUntouched(const Save& before, const Content& edited)
{
    const auto library = before.library ? before.library : before.libraryOf(edited);
    // Wrapping a bare value in an envelope brings lock fields, and harms nothing.
    if (!library || !before.exists() || (!before.library && !library->data.isRoot()))
        return {};

    const Content old = readable(before.content);
    for (const Field& field : lockFieldsWithin(*library, library->lockFields(), edited)) {
        if (!json::equal(field.in(old), field.in(edited))) {
            return fail(Fault::Invalid,
                        Tr::tr("%1 is part of the session lock and cannot be edited. Release is the "
                               "one action that changes a lock.")
                            .arg(field.path.describe()));
        }
    }
    return {};
}

Result<> checkNotInTrade(const Save& place, const Content& content)
{
    const auto library = place.libraryOf(content);
    if (library && library->transaction && library->transaction->find(content.value))
        return fail(Fault::Conflict,
                    Tr::tr("%1 is in the middle of a trade, which the game will finish over any change. "
                           "Try again once the player has joined.")
                        .arg(place.address.describe()));
    return {};
}

Result<> checkSelfContained(const Save& place, const Content& content)
{
    if (auto settled = checkNotInTrade(place, content); !settled)
        return settled;

    const auto library = place.libraryOf(content);
    if (library && library->shard && library->shard->find(content.value))
        return fail(Fault::Conflict,
                    Tr::tr("%1 is sharded: its data is in other entries, which belong to that one revision. "
                           "It cannot be copied, replaced or rolled back.")
                        .arg(place.address.describe()));
    return {};
}

} // namespace sk
