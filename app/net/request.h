#pragma once

#include "app/base/instant.h"
#include "app/core/limits.h"
#include "app/json/value.h"
#include "app/net/origin.h"

namespace sk
{

enum class Api { V2, V1, Lookup };

/// What the wrapper must know about one kind of call.
struct Endpoint {
    const char* name = "";
    const char* method = "GET";
    Api api = Api::V2;
    std::optional<Budget> budget;
    const char* permission = "";
    const char* overflowCode = ""; ///< what a game would be told if this call's queue were full
    qint64 ownerPerMinute = limits::ownerV2Requests; ///< until a reply's headers say otherwise
    Host host = Host::Apis;

    bool changesData() const { return api != Api::Lookup && qstrcmp(method, "GET") != 0; }
    bool readsValue() const { return budget && budget->requestClass == RequestClass::Read; }
};

enum class Priority {
    User,      ///< someone is waiting for it; it may burst into whatever is unspent
    Background ///< drains evenly, and gives way
};

using Headers = QList<std::pair<QByteArray, QByteArray>>;

struct Request {
    const Endpoint* endpoint = nullptr;
    QByteArray target; ///< path and query, percent-encoded
    Address address;   ///< as much of it as the call names
    Priority priority = Priority::User;
    Headers headers;
    QByteArray body;
    qint64 valueBytes = 0; ///< the part of the body that counts as throughput
};

struct Response {
    int status = 0;
    Headers headers; ///< names in lower case
    qint64 size = 0;
    json::Value body; ///< absent unless it is JSON
    Instant date;     ///< by the service's clock

    QByteArray header(QByteArrayView name) const
    {
        const auto found = std::ranges::find_if(headers, [&](const auto& pair) { return pair.first == name; });
        return found == headers.end() ? QByteArray() : found->second;
    }
};

} // namespace sk
