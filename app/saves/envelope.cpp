#include "app/saves/envelope.h"

#include "app/base/tr.h"
#include "app/json/compare.h"
#include "app/json/edit.h"

namespace sk
{

namespace
{

json::Value withFieldsOf(const json::Value& source, json::Value target, const QList<json::Pointer>& fields)
{
    for (const json::Pointer& field : fields) {
        // A missing parent is a broken envelope, which is refused rather than patched up here.
        if (field.parent().find(target).isMap())
            target = json::copyFrom(source, target, field).value_or(target);
    }
    return target;
}

} // namespace

Content withLockOf(const Entry& current, Content incoming)
{
    const SaveLibrary* library = recognise(current.address, current.content);
    if (!library || !incoming.exists() || !library->data.find(current.content.value))
        incoming = withoutLock(current.address, incoming);
    if (!library || !incoming.exists())
        return incoming;
    if (library->lockFields.isEmpty()) // its lock is elsewhere, but the value may bring another library's
        incoming = withoutLock(current.address, incoming);
    else if (library->lockFields.first().parent().find(current.content.value))
        incoming.value = withFieldsOf(current.content.value, incoming.value, library->lockFields);
    incoming.attributes =
        withFieldsOf(current.content.attributes, incoming.attributes, library->lockAttributes);
    return incoming;
}

Content withoutLock(const Address& address, Content content)
{
    const SaveLibrary* library = recognise(address, content);
    if (!library)
        return content;
    for (const auto& [field, text] : library->unlocked) {
        content.value = (text.isEmpty() ? json::removeAt(content.value, field)
                                        : json::setAt(content.value, field, json::read(text)))
                            .value_or(content.value);
    }
    content.attributes = withFieldsOf({}, content.attributes, library->lockAttributes);
    return content;
}

Content withoutMessages(const Address& address, Content content)
{
    const SaveLibrary* library = recognise(address, content);
    if (library && library->messageQueue && library->messageQueue->find(content.value).size() > 0)
        content.value =
            json::setAt(content.value, *library->messageQueue, json::read("[]")).value_or(content.value);
    return content;
}

Content withMessagesOf(const Entry& current, Content incoming)
{
    const SaveLibrary* library = recognise(current.address, current.content);
    if (library && library->messageQueue && library->messageQueue->find(current.content.value) &&
        recognise(current.address, incoming))
        incoming.value = withFieldsOf(current.content.value, incoming.value, {library->messageQueue->parent()});
    return incoming;
}

Content withCopiesInStep(const Entry& current, Content incoming)
{
    const Content& before = current.content;
    const SaveLibrary* library = recognise(current.address, before);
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
    QList<json::Pointer> broken;
    std::ranges::copy_if(library.tables, std::back_inserter(broken),
                         [&](const json::Pointer& part) { return !part.find(value).isContainer(); });
    std::ranges::copy_if(library.required, std::back_inserter(broken), [&](const json::Pointer& part) {
        return !part.find(value) || part.find(value).is(json::Kind::Null);
    });
    return broken;
}

Result<> checkEnvelope(const Entry& current, const Content& incoming)
{
    const SaveLibrary* library = recognise(current.address, current.content);
    if (!library || !incoming.exists())
        return {};
    const auto brokenAlready = brokenParts(*library, current.content.value);
    for (const json::Pointer& part : brokenParts(*library, incoming.value)) {
        if (!brokenAlready.contains(part)) {
            return fail(Fault::Invalid,
                        Tr::tr("This would break the %1 envelope: the game needs %2, and would reset or "
                               "misread the save. The player's own data belongs under %3.")
                            .arg(library->name, part.describe(), library->data.describe()));
        }
    }
    return {};
}

Result<> checkLockUntouched(const Address& address, const Content& before, const Content& edited)
{
    const SaveLibrary* library = recognise(address, before);
    if (!library)
        library = recognise(address, edited);
    if (!library || !before.exists() || (!recognise(address, before) && library->lockAttributes.isEmpty()))
        return {};
    for (const auto& [fields, part] : {std::pair(library->lockFields, &Content::value),
                                       std::pair(library->lockAttributes, &Content::attributes)}) {
        for (const json::Pointer& field : fields) {
            if (field.parent().find(edited.*part).isMap() &&
                !json::equal(field.find(before.*part), field.find(edited.*part))) {
                return fail(Fault::Invalid,
                            Tr::tr("%1 is part of the session lock and cannot be edited. Release is the "
                                   "one action that changes a lock.")
                                .arg(field.describe()));
            }
        }
    }
    return {};
}

} // namespace sk
