#pragma once

#include "app/cloud/listing.h"
#include "app/cloud/ordered_api.h"
#include "app/cloud/store_api.h"
#include "app/cloud/v1_api.h"
#include "app/cloud/v2_api.h"

namespace sk
{

/// One universe's data stores. It sends each call to the API that can carry its names and numbers.
class Client
{
public:
    explicit Client(Network& network);

    Network& network() const { return m_network; }
    Clock& clock() const { return m_network.clock(); }

    Listing<StoreInfo> stores(const StoreQuery& query, Priority priority = Priority::User,
                              const QString& token = {});
    Listing<Address> keys(const KeyQuery& query, Priority priority = Priority::User, const QString& token = {});
    /// The keys of `store` that lie in a place whose names may end in *. A place without one needs no request.
    Task<Result<QList<Address>>> keysIn(Address place, QString store);
    /// Newest first, tombstones included.
    Listing<Revision> revisions(const Address& address, Priority priority = Priority::User, int pageSize = 100);
    Listing<Score> scores(const OrderedQuery& query, Priority priority = Priority::User,
                          const QString& token = {});

    Task<Result<Entry>> get(Address address, Version version, Priority priority);
    /// The entry as it is now. A missing or deleted key gives one that does not exist, and no error.
    Task<Result<Entry>> current(Address address, Priority priority);
    /// Nothing if the key has no history.
    Task<Result<std::optional<Revision>>> newestRevision(Address address, Priority priority);

    Task<Result<Snapshot>> snapshot() { return m_stores.snapshot(); }

    // Changes are for the write path alone.
    Task<Result<Entry>> put(Address address, Content content, Condition condition, Priority priority);
    Task<Result<>> remove(Address address, Priority priority);
    OrderedApi& ordered() { return m_ordered; }

private:
    template <class T>
    Task<Result<T>> route(Address address, std::function<Task<Result<T>>(EntryApi&)> call);
    Task<Result<Page<StoreInfo>>> storePage(StoreQuery query, QString token, Priority priority);
    Task<Result<Entry>> storeAsEntry(Address store, Priority priority);
    Task<Result<Entry>> undeleteStore(Entry store, Priority priority);
    Task<Result<Page<Address>>> keyPage(KeyQuery query, QString token, Priority priority);
    Task<Result<Page<Address>>> withoutDeleted(Page<Address> page);

    Network& m_network;
    StoreApi m_stores;
    V2Api m_v2;
    V1Api m_v1;
    OrderedApi m_ordered;
    bool m_slashesNeedV1 = false;
};

} // namespace sk
