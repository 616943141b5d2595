#include "app/editing/copying.h"

#include "app/base/tr.h"
#include "app/json/edit.h"
#include "app/json/parse.h"
#include "app/saves/envelope.h"
#include "app/saves/library.h"
#include "app/saves/restore.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

Content retagged(const Save& place, Content content, Retag retag)
{
    const auto swapIn = [retag](QList<UserId> users) {
        if (users.removeAll(retag.from) > 0 && !users.contains(retag.to))
            users.prepend(retag.to);
        return users;
    };
    content.users = swapIn(content.users);
    const auto library = place.libraryOf(content);
    if (const json::Value tags =
            library && library->usersCopy ? library->usersCopy->find(content.value) : json::Value();
        tags.size() > 0)
        content.value = json::setAt(content.value, *library->usersCopy,
                                    json::read(usersToJson(swapIn(usersFromJson(tags)))))
                            .value_or(content.value);
    return content;
}

Result<Content> placed(const Content& content, const Save& current, bool overwrite)
{
    if (!current.exists() && !current.beforeDeletion)
        return content;
    if (!current.exists())
        return withKeptPaths(current, readable(content)).and_then([&](const Content& kept) {
            return storable(kept, {content, current.beforeDeletion->content});
        });

    const Content today = readable(current.content);
    const auto isAsToday = [&](const Content& incoming) {
        return sameMeaning(withLockOf(current, incoming), today);
    };
    const Content incoming = withMessagesOf(current, readable(content));
    if (isAsToday(incoming))
        return current.content;
    if (!overwrite)
        return fail(Fault::Exists,
                    Tr::tr("%1 exists already, with something else in it.").arg(current.address.describe()));

    return checkSelfContained(current, current.content)
        .and_then([&] { return checkSelfContained(current, content); })
        .and_then([&] { return withKeptPaths(current, incoming); })
        .and_then([&](const Content& kept) {
            return isAsToday(kept) ? current.content : storable(kept, {content, current.content});
        });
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
    const auto derive = [source, options](const Save& current) {
        // The source is read by its own look and by the target's rules, so that neither kind of lock comes
        // along.
        const Save original(source, {});
        Content content = withoutMessages(original, withoutLock(original, source.content));
        if (options.retag)
            content = retagged(original, content, *options.retag);
        return checkSelfContained(original, content).and_then([&] {
            return placed(content, current, options.overwrite);
        });
    };
    Change change{.address = target, .action = Action::Copy, .derive = derive};
    change.edit = Tr::tr("from %1").arg(source.address.describe());
    change.source = {source.address, source.address.isOrdered() ? source.seenAt : source.created,
                     true}; // a later save still holds the old data
    return change;
}

Change changes::import(const Entry& source, const Address& target, bool overwrite)
{
    const auto derive = [content = source.content, overwrite](const Save& current) {
        return placed(content, current, overwrite);
    };
    Change change{.address = target, .action = Action::Import, .derive = derive};
    change.source = {source.address, source.time, true};
    return change;
}

} // namespace sk
