#pragma once

#include "app/cloud/queries.h"
#include "app/cloud/target.h"
#include "app/net/network.h"

namespace sk
{

struct Snapshot {
    bool isNew = false;
    Instant time;

    QString describe() const;
};

/// The calls on whole stores, which exist only in v2.
class StoreApi
{
public:
    explicit StoreApi(Network& network) : m_network(network) {}

    /// The page can hold stores that do not match the query.
    Task<Result<Page<StoreInfo>>> list(StoreQuery query, QString token, Priority priority);
    Task<Result<>> setDeleted(QString store, bool deleted, Priority priority);
    Task<Result<Snapshot>> snapshot();

private:
    Network& m_network;
};

} // namespace sk
