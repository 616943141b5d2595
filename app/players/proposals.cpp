#include "app/players/proposals.h"

#include "app/base/concurrently.h"
#include "app/saves/numbered_saves.h"
#include "app/storage/bookmarks.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

constexpr qsizetype mostStoresListed = 1000;
constexpr qsizetype mostStoresSampled = 40;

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

/// Where each player has a scope, whatever is in it is theirs.
Templates scopesFor(const QList<Address>& sample)
{
    QHash<Address, QSet<QString>> scopes;
    for (const Address& address : sample) {
        const auto general = address.isStandard() ? generalise({address.store, address.scope}) : std::nullopt;
        if (general && isLikelyUser(general->first))
            scopes[{address.store, general->second.scope, "*"}].insert(address.scope);
    }

    Templates templates;
    for (const auto& [pattern, seen] : scopes.asKeyValueRange()) {
        if (seen.size() > 2)
            templates << Template{pattern};
    }
    return templates;
}

/// Slots such as {UserId}_0 and {UserId}_1 stand for any number of them.
Templates withSlotsJoined(const Templates& templates)
{
    static const QRegularExpression slot(R"(^(.*\{UserId\}\D+)\d+$)");
    const auto joined = [](Template one) {
        if (one.pattern.isStandard())
            one.pattern.key.replace(slot, "\\1*");
        return one;
    };

    Templates all;
    for (const Template& one : templates) {
        const bool hasSiblings = std::ranges::count(templates, joined(one), joined) > 1;
        if (const Template taken = hasSiblings ? joined(one) : one; !all.contains(taken))
            all << taken;
    }
    return all;
}

Task<> sampleStore(Client* client, Address store, Result<Templates>* found)
{
    *found = co_await proposeFor(client, store);
}

} // namespace

bool isLikelyUser(QStringView digits)
{
    return toUserId(digits) >= UserId(smallestLikelyUser);
}

Templates templatesFor(const QList<Address>& sample)
{
    constexpr qsizetype mostForOneStore = 8;
    struct Evidence {
        qsizetype likely = 0;
        qsizetype unlikely = 0;
    };
    const Templates byScope = scopesFor(sample);
    QHash<Address, Evidence> patterns;
    for (const Address& address : sample) {
        if (std::ranges::any_of(byScope,
                                [&address](const Template& one) { return one.userAt(address).has_value(); }))
            continue;
        if (const auto general = generalise(address)) {
            Evidence& evidence = patterns[general->second];
            ++(isLikelyUser(general->first) ? evidence.likely : evidence.unlikely);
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
    return (byScope + withSlotsJoined(templates.mid(0, mostTemplates))).mid(0, mostForOneStore);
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
