#include "app/editing/copying.h"

#include "app/base/tr.h"
#include "app/json/edit.h"
#include "app/json/parse.h"
#include "app/saves/envelope.h"
#include "app/saves/library.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

Content retagged(const Address& address, Content content, Retag retag)
{
    const auto swapIn = [retag](QList<UserId> users) {
        if (users.removeAll(retag.from) > 0 && !users.contains(retag.to))
            users.prepend(retag.to);
        return users;
    };
    content.users = swapIn(content.users);
    const SaveLibrary* library = recognise(address, content);
    if (const json::Value tags =
            library && library->usersCopy ? library->usersCopy->find(content.value) : json::Value();
        tags.size() > 0)
        content.value = json::setAt(content.value, *library->usersCopy,
                                    json::read(usersToJson(swapIn(usersFromJson(tags)))))
                            .value_or(content.value);
    return content;
}

Change place(const Content& content, const Address& target, bool overwrite)
{
    const auto derive = [content, overwrite](const Entry& current) -> Result<Content> {
        if (!current.exists())
            return content;
        Content incoming = withMessagesOf(current, content);
        if (sameMeaning(withLockOf(current, incoming), current.content))
            return current.content;
        if (!overwrite)
            return fail(
                Fault::Exists,
                Tr::tr("%1 exists already, with something else in it.").arg(current.address.describe()));
        return incoming;
    };
    return {.address = target, .derive = derive};
}

} // namespace

std::optional<Retag> retagBetween(const Entry& source, const Address& target)
{
    static const QRegularExpression number(R"((?<!\d)[1-9]\d{0,17}(?!\d))");
    const auto numbersIn = [](const Address& address) {
        QList<UserId> numbers;
        for (const auto& match : number.globalMatch(address.key + ' ' + address.scope + ' ' + address.store))
            numbers << UserId(match.captured().toLongLong());
        return numbers;
    };
    const QList<UserId> old = numbersIn(source.address);
    QList<UserId> fresh = numbersIn(target);
    for (const UserId user : source.content.users) {
        if (!old.contains(user) || fresh.contains(user))
            continue;
        fresh.removeIf([&old](UserId other) { return old.contains(other); });
        return fresh.isEmpty() ? std::nullopt : std::optional(Retag{user, fresh.first()});
    }
    return {};
}

Change changes::copy(const Entry& source, const Address& target, const CopyOptions& options)
{
    Content content = withoutMessages(source.address, withoutLock(source.address, source.content));
    if (options.retag)
        content = retagged(source.address, content, *options.retag);
    Change change = place(content, target, options.overwrite);
    change.action = Action::Copy;
    change.edit = Tr::tr("from %1").arg(source.address.describe());
    change.source = {source.address, source.created, true}; // a later save still holds the old data
    return change;
}

Change changes::import(const Entry& source, const Address& target, bool overwrite)
{
    Change change = place(source.content, target, overwrite);
    change.action = Action::Import;
    change.source = {source.address, source.time, true};
    return change;
}

} // namespace sk
