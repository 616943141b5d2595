#include "app/players/proposals.h"

#include "app/base/concurrently.h"
#include "app/storage/bookmarks.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

constexpr qsizetype mostStoresListed = 1000;
constexpr qsizetype mostStoresSampled = 40;
/// Smaller numbers count guilds, slots and seasons far more often than they name players.
constexpr qint64 smallestLikelyUser = 1000;

/// The longest number in the address, and the address with {UserId} in its place.
std::optional<std::pair<QString, Address>> generalise(const Address& address)
{
    static const QRegularExpression digits("[0-9]+");
    std::optional<std::pair<QString, Address>> best;
    for (const auto name :
         address.isWholeStore() ? QList{&Address::store} : QList{&Address::key, &Address::scope}) {
        for (const auto& match : digits.globalMatch(address.*name)) {
            if (best && match.capturedLength() <= best->first.size())
                continue;
            best = {match.captured(), address};
            (best->second.*name).replace(match.capturedStart(), match.capturedLength(), userPlaceholder);
        }
    }
    return best;
}

Task<> sampleStore(Client* client, Address store, Result<Templates>* found)
{
    *found = co_await proposeFor(client, store);
}

} // namespace

Templates templatesFor(const QList<Address>& sample)
{
    constexpr qsizetype mostForOneStore = 8;
    struct Evidence {
        qsizetype likely = 0;
        qsizetype unlikely = 0;
    };
    QHash<Address, Evidence> patterns;
    for (const Address& address : sample) {
        if (const auto general = generalise(address)) {
            Evidence& evidence = patterns[general->second];
            ++(toUserId(general->first) >= UserId(smallestLikelyUser) ? evidence.likely : evidence.unlikely);
        }
    }
    Templates templates;
    for (const auto& [pattern, evidence] : patterns.asKeyValueRange()) {
        // Random names give each key a pattern of its own, and a lone store such as Season2027 is nobody's.
        const bool recurs = evidence.likely > 1 || (sample.size() <= 3 && !pattern.isWholeStore());
        if (recurs && evidence.likely > 4 * evidence.unlikely)
            templates << Template{pattern};
    }
    std::ranges::sort(templates, {}, [&](const Template& one) {
        return std::pair(-patterns[one.pattern].likely, one.pattern.describe());
    });
    return templates.mid(0, mostForOneStore);
}

Task<Result<Templates>> proposeFor(Client* client, Address store)
{
    Result<QList<Address>> sample = QList<Address>();
    if (store.isOrdered()) {
        Listing<Score> listing = client->scores({store.store});
        const auto scores = co_await listing.collect(1);
        if (!scores)
            sample = fail(scores);
        for (const Score& score : scores.value_or(QList<Score>()))
            sample->append({store.store, defaultScope, score.key, StoreKind::Ordered});
    } else {
        Listing<Address> listing = client->keys({store.store, std::nullopt});
        sample = co_await listing.collect(1);
    }
    co_return failedWith(sample, Fault::NotFound) ? Templates() : sample.map(templatesFor);
}

Task<Result<Templates>> proposeTemplates(Client* client, QStringList orderedStores)
{
    Listing<StoreInfo> listing = client->stores({});
    const auto listed = co_await listing.collect(mostStoresListed);
    if (!listed)
        co_return fail(listed);
    QList<Address> stores;
    for (const StoreInfo& store : *listed)
        stores << wholeStore(store.name);
    const Templates perPlayer = templatesFor(stores);
    stores.removeIf([&](const Address& store) {
        return std::ranges::any_of(perPlayer,
                                   [&](const Template& one) { return one.userAt(store).has_value(); });
    });
    std::ranges::sort(stores, {}, &Address::store);
    stores = stores.mid(0, mostStoresSampled);
    for (const QString& name : std::as_const(orderedStores))
        stores << orderedStore(name);

    QList<Result<Templates>> found(stores.size());
    const auto sampleOne = [&](qsizetype i) { return sampleStore(client, stores[i], &found[i]); };
    co_await concurrently(stores.size(), limits::queueLength / 2, sampleOne);
    Templates all;
    for (const Result<Templates>& some : std::as_const(found)) {
        if (!some)
            co_return some;
        all += *some;
    }
    co_return (all + perPlayer).mid(0, mostTemplates);
}

} // namespace sk
