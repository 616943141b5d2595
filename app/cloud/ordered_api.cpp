#include "app/cloud/ordered_api.h"

#include "app/base/tr.h"
#include "app/cloud/decoding.h"
#include "app/cloud/endpoints.h"
#include "app/cloud/v2_api.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

/// The service leaves a zero out, and may quote a large number.
std::optional<qint64> scoreIn(const json::Value& entry)
{
    const json::Value value = entry["value"];
    if (!value)
        return 0;
    return (value.is(json::Kind::String) ? json::read(value.toString().toUtf8()) : value).toInteger();
}

QByteArray integerBody(const char* name, const json::Value& number)
{
    return json::Builder().number(name, number.toInteger().value_or(0)).build();
}

} // namespace

Target OrderedApi::entries(const Address& address) const
{
    return universeTarget(m_network.universe())
        .segment("ordered-data-stores")
        .segment(address.store)
        .segment("scopes")
        .segment(address.scope)
        .segment("entries");
}

Task<Result<Response>> OrderedApi::send(Request request)
{
    auto reply = co_await m_network.send(request);
    if (failedWith(reply, Fault::NoRoute) && request.target.contains("%2F")) {
        reply.error().message =
            Tr::tr("Open Cloud cannot address the ordered store %1: a name holds a slash, and "
                   "ordered stores have no other route.")
                .arg(printable(request.address.store));
    }
    co_return reply;
}

Task<Result<Entry>> OrderedApi::sendForEntry(Request request)
{
    const auto reply = co_await send(request);
    if (!reply)
        co_return fail(reply);
    const auto score = scoreIn(reply->body);
    if (!score || reply->body.size() == 0)
        co_return unreadableReply();
    Entry entry{.address = request.address, .seenAt = reply->date};
    entry.content.value = json::read(QByteArray::number(*score));
    co_return entry;
}

Task<Result<Page<Score>>> OrderedApi::list(OrderedQuery query, QString token, Priority priority)
{
    if (query.min && query.max && *query.min > *query.max)
        co_return fail(Fault::Invalid, Tr::tr("The minimum is above the maximum."));
    QStringList range;
    if (query.min)
        range << "entry >= " + QString::number(*query.min);
    if (query.max)
        range << "entry <= " + QString::number(*query.max);
    const Address listed{query.store, query.scope, {}, StoreKind::Ordered};
    const Target target = entries(listed)
                              .with("maxPageSize", "100")
                              .with("orderBy", query.ascending ? "" : "value desc")
                              .with("filter", range.join(" && "))
                              .with("pageToken", token);
    const Request request{&endpoints::listOrdered, target.text(), listed, priority};
    const auto reply = co_await send(request);
    co_return decodePage<Score>(
        reply, "orderedDataStoreEntries", "nextPageToken", [](const json::Value& entry) {
            const QString key = entry["id"].toString();
            const auto score = scoreIn(entry);
            return key.isEmpty() || !score ? std::nullopt : std::optional(Score{key, *score});
        });
}

Task<Result<Entry>> OrderedApi::get(Address address, Priority priority)
{
    return sendForEntry(
        {&endpoints::getOrdered, entries(address).segment(address.key).text(), address, priority});
}

Task<Result<Entry>> OrderedApi::put(Address address, json::Value value, bool creates, Priority priority)
{
    const Target target =
        creates ? entries(address).with("id", address.key) : entries(address).segment(address.key);
    return sendForEntry({creates ? &endpoints::createOrdered : &endpoints::updateOrdered,
                         target.text(),
                         address,
                         priority,
                         {},
                         integerBody("value", value)});
}

Task<Result<Entry>> OrderedApi::increment(Address address, json::Value amount, Priority priority)
{
    return sendForEntry({&endpoints::incrementOrdered,
                         entries(address).segment(address.key).suffix(":increment").text(),
                         address,
                         priority,
                         {},
                         integerBody("amount", amount)});
}

Task<Result<>> OrderedApi::remove(Address address, Priority priority)
{
    const Request request{&endpoints::deleteOrdered, entries(address).segment(address.key).text(), address,
                          priority};
    const auto reply = co_await send(request);
    co_return reply.map([](const Response&) {});
}

} // namespace sk
