#include "app/players/holdings.h"

#include "app/base/concurrently.h"
#include "app/json/parse.h"
#include "app/json/print.h"
#include "app/saves/numbered_saves.h"
#include "app/storage/bookmarks.h"

namespace sk
{

namespace
{

constexpr int readsAtOnce = 12;

Task<> readInto(Client* client, Holding* holding)
{
    holding->entry = co_await client->current(holding->address, Priority::User);
}

Task<QList<Holding>> scoresIn(Client* client, Template source, QString store, OwnStores own)
{
    Listing<Score> listing = client->scores({store});
    QList<Holding> found;
    while (!listing.atEnd()) {
        const auto page = co_await listing.next();
        if (failedWith(page, Fault::NotFound))
            break;
        if (!page)
            co_return found << Holding{source, orderedStore(store), fail(page)};
        for (const Score& score : *page) {
            const Entry entry = score.toEntry(orderedStore(store));
            const bool isPointer = found.isEmpty() && score.key == QString::number(score.value) &&
                                   mayBeNumberedSave({store, defaultScope, score.key});
            found << Holding{source, entry.address, entry, isPointer};
            if (isPointer && own == OwnStores::Entries)
                co_return found;
        }
    }
    co_return found;
}

Task<QList<Holding>> entriesIn(Client* client, Template source, Address place, QString store)
{
    const auto keys = co_await client->keysIn(place, store);
    QList<Holding> found;
    if (!keys)
        co_return found << Holding{source, place, fail(keys)};

    for (const Address& address : *keys)
        found << Holding{source, address};
    const auto read = [&](qsizetype i) { return readInto(client, &found[i]); };
    co_await concurrently(found.size(), 2, read);
    co_return found;
}

Task<QList<Holding>> ownStore(Client* client, Template source, QString store, const HoldingsQuery* query)
{
    Task<QList<Holding>> listed = scoresIn(client, source, store, query->own);
    Holding whole{source, wholeStore(store), Entry{wholeStore(store)}};
    if (!query->stores || std::ranges::binary_search(*query->stores, store))
        co_await readInto(client, &whole);
    const QList<Holding> scores = co_await listed;
    if (query->own == OwnStores::Whole || !whole.exists())
        co_return QList{whole} + scores;

    if (!scores.isEmpty() && scores.first().isNumberedSave) {
        Holding newest{source, {store, defaultScope, scores.first().address.key}, {}, true};
        co_await readInto(client, &newest);
        co_return QList{newest} + scores;
    }
    const Address everything{store, "*", "*"};
    const QList<Holding> entries = co_await entriesIn(client, source, everything, store);
    co_return entries + scores;
}

Task<Result<QStringList>> storesFitting(Client* client, QString pattern, const HoldingsQuery* query)
{
    if (!pattern.endsWith('*'))
        co_return QStringList{pattern};

    QStringList names = query->stores.value_or(QStringList());
    if (!query->stores) {
        const auto take = [&names](const StoreInfo& store) { names << store.name; };
        const Listing<StoreInfo> listing = client->stores({pattern.chopped(1)});
        if (const auto listed = co_await listing.forEach(take); !listed)
            co_return fail(listed);
    }
    names.removeIf([&pattern](const QString& name) { return !nameFits(pattern, name); });
    co_return names;
}

Task<> examine(Client* client, Template source, const HoldingsQuery* query, QList<Holding>* found)
{
    const Address place = source.placeOf(query->user);
    const auto stores = co_await storesFitting(client, place.store, query);
    if (!stores)
        *found << Holding{source, place, fail(stores)};

    for (const QString& store : stores.value_or(QStringList())) {
        Task<QList<Holding>> reading = place.isWholeStore() ? ownStore(client, source, store, query)
                                                            : entriesIn(client, source, place, store);
        const QList<Holding> some = co_await reading;
        *found += some;
    }
    if (found->isEmpty())
        *found << Holding{source, place, Entry{place}};
    if (query->arrived)
        query->arrived(*found);
}

} // namespace

Task<QList<Holding>> findHoldings(Client* client, Templates templates, UserId user, OwnStores own)
{
    return findHoldings(client, {std::move(templates), user, own});
}

Task<QList<Holding>> findHoldings(Client* client, HoldingsQuery query)
{
    QList<QList<Holding>> parts(query.templates.size());
    const auto examineOne = [&](qsizetype i) { return examine(client, query.templates[i], &query, &parts[i]); };
    co_await concurrently(query.templates.size(), readsAtOnce, examineOne);
    QList<Holding> all;
    for (const QList<Holding>& part : std::as_const(parts))
        all += part;
    co_return all;
}

QByteArray toJson(const Holding& holding)
{
    json::Builder line;
    for (const json::Value& field : json::read(holding.entry.value_or(Entry{holding.address}).toRecord()))
        line.append(field.rawName(), field.raw());
    line.text("state", holding.entry ? (holding.exists() ? "found" : "none") : "failed");
    if (!holding.entry)
        line.text("error", holding.entry.error().message);
    return line.build();
}

} // namespace sk
