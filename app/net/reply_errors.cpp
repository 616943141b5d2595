#include "app/net/reply_errors.h"

#include "app/base/tr.h"
#include "app/net/limit_headers.h"

namespace sk
{

namespace
{

/// The service's own words, from whichever of its error bodies this is.
QString serviceMessage(const json::Value& body)
{
    QStringList parts{body["message"].toString()};
    for (const json::Value& error : body["errors"]) {
        parts << error["message"].toString();
        if (error.is(json::Kind::Array)) // v1 validation: a list of complaints for each field
            parts << error.name() + ": " + error.at(0).toString();
    }
    parts.removeAll(QString());
    return printable(parts.isEmpty() ? body["title"].toString() : parts.join(' '));
}

/// The gateway and proxies send 404 too, and say nothing about the key by it.
bool isFromDataStores(const json::Value& body)
{
    return !body["errors"] && (body["code"] || body["error"] || body["message"]);
}

QString missingThing(const Address& address)
{
    if (!address.key.isEmpty())
        return Tr::tr("%1 was not found.").arg(address.describe());
    if (!address.store.isEmpty())
        return Tr::tr("The store %1 was not found.").arg(printable(address.store));
    return Tr::tr("The universe was not found.");
}

Error classify(const Response& response, const Request& request)
{
    const int status = response.status;
    switch (status) {
    case 401:
        return {Fault::BadKey,
                Tr::tr("Roblox did not accept the API key. Check that it is whole, enabled, not expired, "
                       "and allowed from this IP address.")};
    case 403:
        return {Fault::Forbidden, Tr::tr("The API key lacks the permission %1 for this universe. Add it on the "
                                         "Creator Dashboard.")
                                      .arg(request.endpoint->permission)};
    case 404:
        if (isFromDataStores(response.body))
            return {Fault::NotFound, missingThing(request.address)};
        return {Fault::NoRoute,
                Tr::tr("The request did not reach the data store service (HTTP 404), so this says "
                       "nothing about whether the data exists.")};
    case 409:
    case 412:
        return {Fault::Conflict, Tr::tr("%1 has changed since it was read.").arg(request.address.describe())};
    case 429:
        return {Fault::Throttled,
                Tr::tr("Roblox is throttling these requests. Try again in a minute, or lower the share.")};
    case 408:
    case 499: return {Fault::NoAnswer, Tr::tr("The service gave up on the request (HTTP %1).").arg(status)};
    default: break;
    }
    if (status >= 500)
        return {Fault::ServiceError, Tr::tr("The service failed (HTTP %1). Try again shortly.").arg(status)};
    if (status >= 300 && status < 400)
        return {Fault::Rejected,
                Tr::tr("The service answered with a redirect (HTTP %1), which is never followed.").arg(status)};
    if (status >= 400)
        return {Fault::Rejected, Tr::tr("The service refused the request (HTTP %1).").arg(status)};
    return {Fault::BadReply,
            Tr::tr("The reply is not what Roblox sends. A proxy or a sign-in page may be in the way.")};
}

bool isUsable(const Response& response, const Endpoint& endpoint)
{
    if (response.status < 200 || response.status >= 300)
        return false;
    if (response.size == 0)
        return response.status == 204 || qstrcmp(endpoint.method, "DELETE") == 0;
    if (endpoint.api == Api::V1 && endpoint.readsValue()) // the body is the stored value, of any kind
        return bool(response.body);
    return response.body.is(json::Kind::Object) && !response.body["errors"] && !response.body["error"] &&
           !response.body["code"];
}

} // namespace

std::optional<Error> errorIn(const Response& response, const Request& request)
{
    if (isUsable(response, *request.endpoint))
        return {};
    Error error = classify(response, request);
    const QString said = serviceMessage(response.body);
    if (!said.isEmpty() && error.fault != Fault::NotFound && error.fault != Fault::Conflict)
        error.message += ' ' + Tr::tr("It said: %1").arg(said);
    return error;
}

ThrottleScope throttleScopeOf(const Response& response, const Request& request)
{
    const QByteArray body = toBytes(response.body.raw()).toLower();
    if (!request.address.key.isEmpty() &&
        (body.contains("keythrottled") || body.contains("maximum for the key")))
        return ThrottleScope::Key;
    if (!request.address.store.isEmpty() &&
        (body.contains("datastorethrottled") || body.contains("for the datastore")))
        return ThrottleScope::Store;
    const bool ownerQuotaSpent =
        LimitHeaders::of(response).remaining == 0 && !body.contains("experiencethrottled");
    return ownerQuotaSpent || !request.endpoint->budget ? ThrottleScope::Endpoint : ThrottleScope::Class;
}

} // namespace sk
