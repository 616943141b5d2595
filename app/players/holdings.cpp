#include "app/players/holdings.h"

#include "app/base/concurrently.h"
#include "app/json/parse.h"
#include "app/json/print.h"
#include "app/saves/library.h"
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
                                   looksLikeNumberedSave({store, defaultScope, score.key});
            found << Holding{source, entry.address, entry, isPointer};
            if (isPointer && own == OwnStores::Entries)
                co_return found;
        }
    }
    co_return found;
}

Task<QList<Holding>> entriesIn(Client* client, Template source, QString store)
{
    Listing<Address> listing = client->keys({store, std::nullopt});
    const auto keys = co_await listing.collect();
    QList<Holding> found;
    if (!keys)
        co_return found << Holding{source, wholeStore(store), fail(keys)};
    for (const Address& address : *keys)
        found << Holding{source, address};
    const auto read = [&](qsizetype i) { return readInto(client, &found[i]); };
    co_await concurrently(found.size(), 2, read);
    co_return found;
}

Task<> examine(Client* client, Template source, UserId user, OwnStores own, QList<Holding>* found)
{
    Holding place{source, source.placeOf(user)};
    Task<QList<Holding>> listed;
    if (place.address.isWholeStore())
        listed = scoresIn(client, source, place.address.store, own);
    co_await readInto(client, &place);
    *found = {place};
    if (!place.address.isWholeStore())
        co_return;

    const QList<Holding> scores = co_await listed;
    if (own == OwnStores::Entries && place.exists()) {
        if (!scores.isEmpty() && scores.first().isNumberedSave) {
            found->first() = {
                source, {place.address.store, defaultScope, scores.first().address.key}, {}, true};
            co_await readInto(client, &found->first());
        } else {
            *found = co_await entriesIn(client, source, place.address.store);
        }
    }
    *found += scores;
}

} // namespace

Task<QList<Holding>> findHoldings(Client* client, Templates templates, UserId user, OwnStores own)
{
    QList<QList<Holding>> parts(templates.size());
    const auto examineOne = [&](qsizetype i) { return examine(client, templates[i], user, own, &parts[i]); };
    co_await concurrently(templates.size(), readsAtOnce, examineOne);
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
