#pragma once

#include "app/cloud/queries.h"
#include "app/net/network.h"

namespace sk
{

/// The calls on standard entries, which both versions of Open Cloud have.
class EntryApi
{
public:
    virtual ~EntryApi() = default;

    /// The page can hold keys that do not match the prefix.
    virtual Task<Result<Page<Address>>> keys(KeyQuery query, QString token, Priority priority) = 0;
    virtual Task<Result<Page<Revision>>> revisions(Address address, int pageSize, QString token,
                                                   Priority priority) = 0;
    virtual Task<Result<Entry>> get(Address address, Version version, Priority priority) = 0;
    virtual Task<Result<Entry>> put(Address address, Content content, Condition condition,
                                    Priority priority) = 0;
    virtual Task<Result<>> remove(Address address, Priority priority) = 0;
};

} // namespace sk
