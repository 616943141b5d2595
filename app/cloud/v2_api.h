#pragma once

#include "app/cloud/entry_api.h"
#include "app/cloud/target.h"

namespace sk
{

Target universeTarget(UniverseId universe);
Target storesTarget(UniverseId universe);
QString prefixFilter(const QString& prefix);
bool isDeleted(const json::Value& resource);

class V2Api : public EntryApi
{
public:
    explicit V2Api(Network& network) : m_network(network) {}

    Task<Result<Page<Address>>> keys(KeyQuery query, QString token, Priority priority) override;
    Task<Result<Page<Revision>>> revisions(Address address, int pageSize, QString token,
                                           Priority priority) override;
    Task<Result<Entry>> get(Address address, Version version, Priority priority) override;
    Task<Result<Entry>> put(Address address, Content content, Condition condition, Priority priority) override;
    Task<Result<>> remove(Address address, Priority priority) override;

private:
    Target entriesTarget(const Address& address) const;

    Network& m_network;
};

} // namespace sk
