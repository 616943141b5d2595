#include "app/cloud/client.h"

#include "app/json/compare.h"

namespace sk
{

namespace
{

bool anyName(const Address& address, bool (*matches)(const QString&))
{
    return matches(address.store) || matches(address.scope) || matches(address.key);
}

bool hasDotName(const Address& address)
{
    return anyName(address, [](const QString& name) { return name == "." || name == ".."; });
}

bool hasSlash(const Address& address)
{
    return anyName(address, [](const QString& name) { return name.contains('/'); });
}

bool holds(const Content& content, bool json::NumberRange::* range)
{
    return json::numberRange(content.value).*range || json::numberRange(content.attributes).*range;
}

} // namespace

Client::Client(Network& network)
    : m_network(network), m_stores(network), m_v2(network), m_v1(network), m_ordered(network)
{
}

/// The gateway's 404 means that the request reached nothing, so even a write can take the other road.
template <class T>
Task<Result<T>> Client::route(Address address, std::function<Task<Result<T>>(EntryApi&)> call)
{
    if (!hasDotName(address) && !(m_slashesNeedV1 && hasSlash(address))) {
        auto result = co_await call(m_v2);
        if (!failedWith(result, Fault::NoRoute) || !hasSlash(address))
            co_return result;
        m_slashesNeedV1 = true;
    }
    co_return co_await call(m_v1);
}

Listing<StoreInfo> Client::stores(const StoreQuery& query, Priority priority, const QString& token)
{
    return Listing<StoreInfo>([=, this](const QString& next) { return storePage(query, next, priority); },
                              token);
}

/// A deleted store can still be read for a day, so only the listing tells whether it is there.
Task<Result<Entry>> Client::storeAsEntry(Address store, Priority priority)
{
    for (Listing<StoreInfo> listing = stores({store.store, true}, priority); !listing.atEnd();) {
        const auto page = co_await listing.next();
        if (!page)
            co_return fail(page);
        const auto found = std::ranges::find(*page, store.store, &StoreInfo::name);
        if (found == page->end())
            continue;
        if (found->deleted)
            break;
        co_return Entry{.address = store, .content = activeStore(), .seenAt = m_network.serviceNow()};
    }
    co_return fail(Fault::NotFound, Tr::tr("%1 was not found.").arg(store.describe()));
}

Task<Result<Entry>> Client::undeleteStore(Entry store, Priority priority)
{
    const auto done = co_await m_stores.setDeleted(store.address.store, false, priority);
    co_return done.map([&store] { return store; });
}

Task<Result<Page<StoreInfo>>> Client::storePage(StoreQuery query, QString token, Priority priority)
{
    auto page = co_await m_stores.list(query, token, priority);
    if (page) {
        page->items.removeIf([&query](const StoreInfo& store) {
            return !store.name.startsWith(query.prefix) || (store.deleted && !query.includeDeleted);
        });
    }
    co_return page;
}

Listing<Address> Client::keys(const KeyQuery& query, Priority priority, const QString& token)
{
    return Listing<Address>([=, this](const QString& next) { return keyPage(query, next, priority); }, token);
}

Task<Result<QList<Address>>> Client::keysIn(Address place, QString store)
{
    place.store = store;
    if (!hasWildcard(place))
        co_return QList{place};

    const KeyQuery query{store, place.scope.endsWith('*') ? std::nullopt : std::optional(place.scope),
                         place.key.endsWith('*') ? place.key.chopped(1) : place.key};
    Listing<Address> listing = keys(query);
    auto found = co_await listing.collect();
    if (failedWith(found, Fault::NotFound))
        co_return QList<Address>();
    if (found)
        found->removeIf([&place](const Address& key) { return !liesIn(key, place); });
    co_return found;
}

Task<Result<Page<Address>>> Client::keyPage(KeyQuery query, QString token, Priority priority)
{
    bool usedV1 = false;
    const auto call = [&](EntryApi& api) {
        usedV1 = &api == &m_v1;
        return api.keys(query, token, priority);
    };
    const Address listed{query.store, query.scope.value_or(defaultScope)};
    auto page = co_await route<Page<Address>>(listed, call);
    if (!page)
        co_return page;
    page->items.removeIf([&query](const Address& address) { return !address.key.startsWith(query.prefix); });
    if (usedV1 && !query.includeDeleted)
        co_return co_await withoutDeleted(*page);
    co_return page;
}

/// v1 lists deleted keys too, unmarked, so each must be asked about.
Task<Result<Page<Address>>> Client::withoutDeleted(Page<Address> page)
{
    std::vector<Task<Result<std::optional<Revision>>>> checks;
    for (const Address& address : std::as_const(page.items))
        checks.push_back(newestRevision(address, Priority::Background));
    QList<Address> live;
    for (qsizetype i = 0; i < page.items.size(); ++i) {
        const auto newest = co_await checks[i];
        if (!newest)
            co_return fail(newest);
        if (*newest && !(*newest)->deleted)
            live.append(page.items[i]);
    }
    page.items = live;
    co_return page;
}

Listing<Revision> Client::revisions(const Address& address, Priority priority, int pageSize)
{
    return Listing<Revision>([=, this](const QString& token) {
        return route<Page<Revision>>(
            address, [=](EntryApi& api) { return api.revisions(address, pageSize, token, priority); });
    });
}

Listing<Score> Client::scores(const OrderedQuery& query, Priority priority, const QString& token)
{
    return Listing<Score>([=, this](const QString& next) { return m_ordered.list(query, next, priority); },
                          token);
}

Task<Result<Entry>> Client::get(Address address, Version version, Priority priority)
{
    if (address.isWholeStore())
        co_return co_await storeAsEntry(address, priority);
    if (address.isOrdered())
        co_return co_await m_ordered.get(address, priority);
    bool usedV2 = false;
    const auto call = [&](EntryApi& api) {
        usedV2 = &api == &m_v2;
        return api.get(address, version, priority);
    };
    auto entry = co_await route<Entry>(address, call);
    // v2 may have clamped a larger number to exactly 2^53. v1 gives the stored bytes.
    if (!entry || !usedV2 || !holds(entry->content, &json::NumberRange::atSafeLimit))
        co_return entry;
    if (version.time)
        version = {entry->revision};
    co_return co_await m_v1.get(address, version, priority);
}

Task<Result<Entry>> Client::current(Address address, Priority priority)
{
    const Version latest;
    auto entry = co_await get(address, latest, priority);
    if (failedWith(entry, Fault::NotFound))
        entry = Entry{.address = address, .seenAt = m_network.serviceNow()};
    co_return entry;
}

Task<Result<std::optional<Revision>>> Client::newestRevision(Address address, Priority priority)
{
    Listing<Revision> listing = revisions(address, priority, 1);
    const auto newest = co_await listing.collect(1);
    if (!newest && !failedWith(newest, Fault::NotFound))
        co_return fail(newest);
    co_return newest && !newest->isEmpty() ? std::optional(newest->first()) : std::nullopt;
}

Task<Result<Entry>> Client::put(Address address, Content content, Condition condition, Priority priority)
{
    if (address.isWholeStore())
        return undeleteStore({address, content}, priority);
    if (holds(content, &json::NumberRange::pastSafeLimit))
        return m_v1.put(address, content, condition, priority);
    return route<Entry>(address, [=](EntryApi& api) { return api.put(address, content, condition, priority); });
}

Task<Result<>> Client::remove(Address address, Priority priority)
{
    if (address.isWholeStore())
        return m_stores.setDeleted(address.store, true, priority);
    if (address.isOrdered())
        return m_ordered.remove(address, priority);
    return route<void>(address, [=](EntryApi& api) { return api.remove(address, priority); });
}

} // namespace sk
