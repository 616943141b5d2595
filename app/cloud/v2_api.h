#pragma once

#include "app/cloud/entry_api.h"
#include "app/cloud/target.h"

namespace sk
{

Target universeTarget(UniverseId universe);

class V2Api : public EntryApi
{
public:
    explicit V2Api(Network& network) : m_network(network) {}

    Task<Result<Page<StoreInfo>>> stores(StoreQuery query, QString token, Priority priority);

    Task<Result<Page<Address>>> keys(KeyQuery query, QString token, Priority priority) override;
    Task<Result<Page<Revision>>> revisions(Address address, int pageSize, QString token,
                                           Priority priority) override;
    Task<Result<Entry>> get(Address address, Version version, Priority priority) override;
    Task<Result<Entry>> put(Address address, Content content, Condition condition, Priority priority) override;
    Task<Result<>> remove(Address address, Priority priority) override;

private:
    Target storesTarget() const;
    Target entriesTarget(const Address& address) const;

    Network& m_network;
};

} // namespace sk
