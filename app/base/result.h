#pragma once

#include <QString>
#include <tl/expected.hpp>

namespace sk
{

enum class Fault {
    Invalid,        ///< bad usage or input; nothing was sent
    NotFound,       ///< no such store, key or revision
    Conflict,       ///< the entry is not what the change was made for
    Locked,         ///< a game server holds the entry
    ReadOnly,       ///< the connection allows no changes
    BadKey,         ///< HTTP 401, or no key at all
    Forbidden,      ///< HTTP 403
    Rejected,       ///< any other definite refusal by the service
    NoRoute,        ///< a 404 from the gateway, which says nothing about the key
    Throttled,      ///< HTTP 429
    QueueFull,      ///< too many of the user's requests are waiting
    Unreachable,    ///< the request never left this machine
    Untrusted,      ///< TLS failed, so the request never left either
    NoAnswer,       ///< sent, then timed out or dropped
    ServiceError,   ///< HTTP 5xx
    BadReply,       ///< an answer that is not the service's
    Cancelled,      ///< withdrawn before it could change anything
    OutcomeUnknown, ///< a write may or may not have landed
    File,           ///< a local file, database or the keychain failed
    Busy,           ///< another program holds a local database
    NoPath,         ///< the value has nothing at a path that was named
    Exists,         ///< the entry would be overwritten, and nobody asked for that
    Erased,         ///< it would bring back an erased player's data
    Incomplete,     ///< a job or an erasure left entries undone, and has listed them
};

struct Error {
    Fault fault = Fault::Invalid;
    QString message; ///< for people, as plain text
};

template <class T = void>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(Fault fault, QString message)
{
    return tl::unexpected(Error{fault, std::move(message)});
}

/// Passes on the error of a result of another type.
template <class T>
tl::unexpected<Error> fail(const Result<T>& failed)
{
    return tl::unexpected(failed.error());
}

template <class T>
bool failedWith(const Result<T>& result, Fault fault)
{
    return !result && result.error().fault == fault;
}

} // namespace sk
