#pragma once

#include "app/cloud/queries.h"
#include "app/cloud/target.h"
#include "app/net/network.h"

namespace sk
{

/// Ordered stores have no versions, metadata or conditions, and exist only in v2.
class OrderedApi
{
public:
    explicit OrderedApi(Network& network) : m_network(network) {}

    Task<Result<Page<Score>>> list(OrderedQuery query, QString token, Priority priority);
    Task<Result<Entry>> get(Address address, Priority priority);
    Task<Result<Entry>> put(Address address, json::Value value, bool creates, Priority priority);
    Task<Result<Entry>> increment(Address address, json::Value amount, Priority priority);
    Task<Result<>> remove(Address address, Priority priority);

private:
    Target entries(const Address& address) const;
    Task<Result<Response>> send(Request request);
    Task<Result<Entry>> sendForEntry(Request request);

    Network& m_network;
};

} // namespace sk
