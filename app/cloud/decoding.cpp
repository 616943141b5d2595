#include "app/cloud/decoding.h"

#include "app/base/tr.h"

namespace sk
{

tl::unexpected<Error> unreadableReply()
{
    return fail(Fault::BadReply, Tr::tr("The service's reply is incomplete or damaged."));
}

tl::unexpected<Error> deletedEntry(const Address& address)
{
    return fail(Fault::NotFound, Tr::tr("%1 was not found: it has been deleted.").arg(address.describe()));
}

Instant timeIn(const json::Value& text)
{
    return fromRfc3339(text.toString()).value_or(Instant());
}

} // namespace sk
