#include "app/base/tr.h"
#include "app/cli/apply_change.h"
#include "app/cli/command.h"
#include "app/core/validation.h"
#include "app/editing/changes.h"
#include "app/json/print.h"

namespace sk::cli
{

namespace
{

Task<Result<>> listScores(const Context* context)
{
    const Address place = context->address(StoreKind::Ordered);
    const auto min = context->integer("min", -limits::orderedValue, limits::orderedValue);
    const auto max = context->integer("max", -limits::orderedValue, limits::orderedValue);
    const auto limit = context->integer("limit", 1, std::numeric_limits<qint64>::max());
    for (const auto& number : {min, max, limit}) {
        if (!number)
            co_return fail(number);
    }
    const OrderedQuery query{place.store, place.scope, context->has("ascending"), *min, *max};
    qint64 printed = 0;
    const auto wantsMore = [&] { return !*limit || printed < **limit; };
    for (Listing<Score> listing = context->session->client().scores(query); !listing.atEnd() && wantsMore();) {
        const auto page = co_await listing.next();
        if (!page)
            co_return fail(page);
        for (qsizetype i = 0; i < page->size() && wantsMore(); ++i, ++printed)
            context->print(page->at(i).toEntry(place).toRecord(),
                           printable(page->at(i).key) + '\t' + QString::number(page->at(i).value));
    }
    if (printed > 0)
        context->session->bookmarks().add(Bookmarks::Shelf::OrderedStores, orderedStore(place.store));

    // Roblox answers for a misspelt ordered store as it does for an empty one.
    const QStringList known = context->session->players().leaderboards();
    if (printed == 0 && !*min && !*max && !known.contains(place.store))
        co_return noSuchStore(place.store, known);
    co_return {};
}

Task<Result<>> getScore(const Context* context)
{
    const Version latest;
    const auto entry =
        co_await context->session->client().get(context->address(StoreKind::Ordered), latest, Priority::User);
    co_return entry.map(
        [context](const Entry& found) { context->print(found.toRecord(), toText(found.content.value.raw())); });
}

Task<Result<>> setScore(const Context* context)
{
    return applyChange(context, parseNewScore(context->arguments[2]).map([context](const json::Value& score) {
        return changes::setValue(context->address(StoreKind::Ordered), score, true);
    }));
}

Task<Result<>> incrementScore(const Context* context)
{
    return applyChange(context, parseScore(context->arguments[2]).map([context](const json::Value& amount) {
        return changes::increment(context->address(StoreKind::Ordered), amount);
    }));
}

Task<Result<>> deleteScore(const Context* context)
{
    return applyChange(context, changes::remove(context->address(StoreKind::Ordered)));
}

Task<Result<>> changeStore(const Context* context, Change change, QString done)
{
    change.note = context->value("note");
    const auto receipt = co_await context->session->writer().write(change);
    if (!receipt)
        co_return fail(receipt);
    if (context->has("json"))
        printReceipt(*context, *receipt, idOf(receipt->outcome));
    for (const QString& notice : context->has("json") ? QStringList() : receipt->plan.notices)
        context->say(notice);
    context->say(done + ' ' +
                 Tr::tr("Written as change %1. To take it back: undo %1").arg(idText(*receipt->record)));
    co_return {};
}

Task<Result<>> deleteStore(const Context* context)
{
    const Change change = changes::remove(wholeStore(context->arguments.first()));
    const QString name = change.address.describe();
    if (context->has("apply"))
        co_return co_await changeStore(context, change,
                                       Tr::tr("%1 is deleted, and can be undeleted for 30 days.").arg(name));
    const auto plan = co_await context->session->writer().plan(change);
    if (!plan)
        co_return fail(plan);
    context->print(
        json::Builder().text("outcome", "plan").text("store", change.address.store).build(),
        Tr::tr(
            "This deletes the store %1 with all of its entries. The game cannot use it until it is undeleted, which is possible for 30 days.")
            .arg(name));
    context->say(Tr::tr("Nothing was written. To do it, add --apply."));
    co_return {};
}

Task<Result<>> undeleteStore(const Context* context)
{
    const Change change = changes::undeleteStore(context->arguments.first());
    return changeStore(context, change, Tr::tr("%1 is back.").arg(change.address.describe()));
}

Task<Result<>> takeSnapshot(const Context* context)
{
    const auto snapshot = co_await context->session->client().snapshot();
    co_return snapshot.map([context](const Snapshot& taken) {
        context->print(json::Builder().flag("new", taken.isNew).text("time", toRfc3339(taken.time)).build(),
                       taken.describe());
    });
}

} // namespace

QList<Command> storeCommands()
{
    const auto common = changeOptions() << scopeOption();
    return {
        {"ordered list",
         "STORE",
         Tr::tr("List an ordered store, highest first."),
         "--sandbox ordered list TopCoins --min 1000000",
         {scopeOption(),
          {"ascending", Tr::tr("Lowest first.")},
          {"min", Tr::tr("The lowest value to list."), "N"},
          {"max", Tr::tr("The highest value to list."), "N"},
          {"limit", Tr::tr("Stop after this many."), "N"}},
         listScores},
        {"ordered get",
         "STORE KEY",
         Tr::tr("Print an ordered entry."),
         "--sandbox ordered get TopCoins 1001",
         {scopeOption()},
         getScore},
        {"ordered set", "STORE KEY N", Tr::tr("Set or create an ordered entry."),
         "--sandbox ordered set TopCoins 1001 500", common, setScore},
        {"ordered increment", "STORE KEY N", Tr::tr("Add to an ordered entry."),
         "--sandbox ordered increment TopCoins 1001 -20", common, incrementScore},
        {"ordered delete", "STORE KEY", Tr::tr("Delete an ordered entry."),
         "--sandbox ordered delete TopCoins 1078", common, deleteScore},
        {"store delete",
         "STORE",
         Tr::tr("Delete a whole store."),
         "--sandbox store delete Guilds",
         {applyOption(), noteOption()},
         deleteStore},
        {"store undelete",
         "STORE",
         Tr::tr("Bring back a deleted store."),
         "--sandbox store undelete BetaSaves",
         {noteOption()},
         undeleteStore},
        {"snapshot",
         "",
         Tr::tr("Make the next write to each key keep the version before it."),
         "--sandbox snapshot",
         {},
         takeSnapshot},
    };
}

} // namespace sk::cli
