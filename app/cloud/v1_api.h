#pragma once

#include "app/cloud/entry_api.h"
#include "app/cloud/target.h"

namespace sk
{

/// The older API takes names in the query and values untouched, so it reaches what v2 cannot.
class V1Api : public EntryApi
{
public:
    explicit V1Api(Network& network) : m_network(network) {}

    /// Deleted keys are always among them.
    Task<Result<Page<Address>>> keys(KeyQuery query, QString token, Priority priority) override;
    Task<Result<Page<Revision>>> revisions(Address address, int pageSize, QString token,
                                           Priority priority) override;
    Task<Result<Entry>> get(Address address, Version version, Priority priority) override;
    Task<Result<Entry>> put(Address address, Content content, Condition condition, Priority priority) override;
    Task<Result<>> remove(Address address, Priority priority) override;

private:
    Target target(const char* call, const Address& address) const;
    Task<Result<Revision>> revisionAt(Address address, Instant time, Priority priority);
    Task<Result<Page<Revision>>> listRevisions(Address address, Target query, Priority priority);

    Network& m_network;
};

} // namespace sk
