#include "app/base/tr.h"
#include "app/json/print.h"
#include "app/players/erasure.h"

namespace sk
{

namespace
{

QByteArray textsToJson(const QStringList& texts)
{
    json::Builder list(json::Kind::Array);
    for (const QString& text : texts)
        list.item(json::quote(text));
    return list.build();
}

QString idList(const QList<UserId>& users)
{
    QStringList ids;
    for (const UserId user : users)
        ids << idText(user);
    return ids.join(", ");
}

QString retentionNotice()
{
    return Tr::tr("Roblox keeps deleted versions, and deleted stores, for 30 days.");
}

QStringList notLookedAt(const ErasureReceipt& receipt)
{
    QStringList text{Tr::tr(
        "Not looked at: ids inside other entries, such as a guild's members, and ordered stores that this machine does not know.")};
    if (!receipt.sampledStores.isEmpty())
        text
            << Tr::tr(
                   "These stores were too large to list whole, so only keys like their first ones were looked for: %1.")
                   .arg(printable(receipt.sampledStores.join(", ")));
    if (!receipt.deletedStores.isEmpty())
        text
            << Tr::tr(
                   "Deleted stores cannot be looked into. If one of these is undeleted, run the erasure again: %1.")
                   .arg(printable(receipt.deletedStores.join(", ")));
    return text;
}

} // namespace

QString describe(ErasureReceipt::State state)
{
    switch (state) {
    case ErasureReceipt::State::Empty: return Tr::tr("Nothing there");
    case ErasureReceipt::State::Found: return Tr::tr("Will be deleted");
    case ErasureReceipt::State::Deleted: return Tr::tr("Deleted and verified");
    case ErasureReceipt::State::Failed: return Tr::tr("Not reached");
    }
    return {};
}

bool ErasureReceipt::isComplete() const
{
    return time && problems.isEmpty() && std::ranges::count(lines, State::Failed, &Line::state) == 0;
}

QList<UserId> ErasureReceipt::usersWithoutData() const
{
    QSet<UserId> seen;
    for (const Line& line : lines) {
        if (line.state != State::Empty)
            seen.insert(line.user);
    }
    QList<UserId> rest = users;
    rest.removeIf([&seen](UserId user) { return seen.contains(user); });
    return rest;
}

Result<> ErasureReceipt::verdict() const
{
    if (!time || isComplete())
        return {};
    return fail(std::ranges::any_of(lines, &Line::isUnknown) ? Fault::OutcomeUnknown : Fault::Incomplete,
                summary());
}

QString ErasureReceipt::summary() const
{
    if (problems.isEmpty() && usersWithoutData() == users)
        return Tr::tr("Nothing was found for user %1 in universe %2.").arg(idList(users), idText(universe));
    const auto count = [this](State state) {
        return describeCount(std::ranges::count(lines, state, &Line::state));
    };
    if (!time)
        return Tr::tr("Erasing user %1 from universe %2. To delete: %3. Could not be read: %4.")
            .arg(idList(users), idText(universe), count(State::Found), count(State::Failed));
    return (isComplete()
                ? Tr::tr("The erasure of user %1 from universe %2 is complete. Deleted: %3.")
                : Tr::tr("The erasure of user %1 from universe %2 is incomplete: run it again. Deleted: %3."))
        .arg(idList(users), idText(universe), count(State::Deleted));
}

QString ErasureReceipt::toText() const
{
    QStringList text{summary()};
    if (time)
        text << toRfc3339(*time);
    text << QString();
    for (const Line& line : lines)
        text << QStringList{describe(line.state), idOf(line.address.kind), line.address.describe(),
                            printable(line.reason)}
                    .join('\t')
                    .trimmed();
    return (text << QString() << remarks()).join('\n');
}

QStringList ErasureReceipt::remarks() const
{
    QStringList text;
    if (const QList<UserId> unknown = usersWithoutData(); !unknown.isEmpty())
        text << Tr::tr("User %1 has no data here. They may never have saved, or have been erased already.")
                        .arg(idList(unknown)) +
                    ' ' + explainNoData();
    text << retentionNotice() << notLookedAt(*this);
    if (!problems.isEmpty())
        text << Tr::tr("This machine could not be purged: %1").arg(problems.join(' '));
    else if (time)
        text << Tr::tr("This machine's journal, drafts, waiting edits and jobs no longer hold the values.");
    if (!elsewhere.isEmpty())
        text << Tr::tr("These files and copies are left alone, and may hold the data:");
    for (const QString& place : elsewhere)
        text << "  " + printable(place);
    return text;
}

QByteArray ErasureReceipt::toJson() const
{
    json::Builder places(json::Kind::Array);
    for (const Line& line : lines) {
        places.item(json::Builder()
                        .number("user", qint64(line.user))
                        .text("kind", idOf(line.address.kind))
                        .text("store", line.address.store)
                        .text("scope", line.address.scope)
                        .text("key", line.address.key)
                        .text("state", std::array{"none", "found", "deleted", "failed"}[size_t(line.state)])
                        .text("reason", line.reason)
                        .build());
    }
    return json::Builder()
        .text("status", time ? (isComplete() ? "complete" : "incomplete") : "plan")
        .number("universe", qint64(universe))
        .raw("users", usersToJson(users))
        .raw("time", time ? json::quote(toRfc3339(*time)) : "null")
        .raw("places", places.build())
        .raw("problems", textsToJson(problems))
        .raw("nothingFound", usersToJson(usersWithoutData()))
        .raw("notLookedAt", textsToJson(notLookedAt(*this)))
        .raw("remarks", textsToJson(remarks()))
        .raw("elsewhere", textsToJson(elsewhere))
        .text("notice", retentionNotice())
        .build();
}

} // namespace sk
