#include "app/players/player_copy.h"

#include "app/base/tr.h"

namespace sk
{

namespace
{

/// Whatever a * stood for stays.
Address placeOfCopy(const Holding& holding, Retag users)
{
    const Address from = holding.source.placeOf(users.from);
    const Address to = holding.source.placeOf(users.to);
    Address place = holding.address;
    for (const auto name : from.isWholeStore() ? QList{&Address::store}
                                               : QList{&Address::store, &Address::scope, &Address::key}) {
        const bool isOpen = (from.*name).endsWith('*');
        place.*name = isOpen ? (to.*name).chopped(1) + (place.*name).mid((from.*name).size() - 1) : to.*name;
    }
    return place;
}

/// DataStore2 loads the highest number, so the copy must follow whatever saves the target has.
Task<Result<Change>> copyAsNextSave(Client* target, Holding holding, CopyOptions options)
{
    const Templates only{holding.source};
    const QList<Holding> theirs = co_await findHoldings(target, only, options.retag->to, OwnStores::Entries);
    Entry latest{{placeOfCopy(holding, *options.retag).store, defaultScope, "0"}};
    for (const Holding& own : theirs) {
        if (!own.entry)
            co_return fail(own.entry);
        if (own.isNumberedSave && own.address.isStandard() && own.address.store == latest.address.store)
            latest = *own.entry;
    }
    if (const auto allowed = changes::copy(*holding.entry, latest.address, options).derive(Save(latest, {}));
        !allowed)
        co_return fail(allowed);
    Address next = latest.address;
    next.key = QString::number(next.key.toLongLong() + 1);
    Change change = changes::copy(*holding.entry, next, options);
    change.replacesSave = latest;
    co_return change;
}

} // namespace

Task<Result<QList<Plan>>> planPlayerCopy(Client* source, Writer* target, Templates templates, Retag users,
                                         bool overwrite)
{
    const CopyOptions options{overwrite, users};
    const QList<Holding> holdings = co_await findHoldings(source, templates, users.from, OwnStores::Entries);
    QList<Plan> plans;
    for (const Holding& holding : holdings) {
        if (!holding.entry)
            co_return fail(holding.entry.error().fault,
                           Tr::tr("%1 could not be read, so nothing was copied. %2")
                               .arg(holding.address.describe(), holding.entry.error().message));
        if (!holding.exists() || (holding.isNumberedSave && holding.address.isOrdered()))
            continue;
        Result<Change> change = changes::copy(*holding.entry, placeOfCopy(holding, users), options);
        if (holding.isNumberedSave)
            change = co_await copyAsNextSave(&target->client(), holding, options);
        if (!change)
            co_return fail(change);
        const auto plan = co_await target->plan(*change);
        if (!plan)
            co_return fail(plan);
        plans << *plan;
    }
    if (plans.isEmpty())
        co_return fail(
            Fault::NotFound,
            Tr::tr("User %1 has no data in the places that the templates name.").arg(idText(users.from)));
    co_return plans;
}

Task<Result<QList<Receipt>>> applyPlayerCopy(Writer* target, QList<Plan> plans, QString note)
{
    if (const auto blocked = std::ranges::find_if(plans, &Plan::isBlocked); blocked != plans.end())
        co_return lockedBy(*blocked);
    QList<Receipt> receipts;
    for (Plan& plan : plans) {
        plan.change.note = note;
        const auto receipt = co_await target->applyReviewed(plan);
        if (!receipt)
            co_return fail(receipt.error().fault, Tr::tr("The copy stopped after %1 of %2 entries. %3")
                                                      .arg(receipts.size())
                                                      .arg(plans.size())
                                                      .arg(receipt.error().message));
        receipts << *receipt;
    }
    co_return receipts;
}

} // namespace sk
