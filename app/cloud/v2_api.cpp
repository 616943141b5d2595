#include "app/cloud/v2_api.h"

#include "app/cloud/decoding.h"
#include "app/cloud/endpoints.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

RevisionId revisionIn(const json::Value& entry)
{
    for (const char* field : {"revisionId", "etag"}) {
        if (const QString text = entry[field].toString(); !text.isEmpty())
            return {text};
    }
    return {};
}

Entry decodeEntry(const Address& address, const Content& content, const Response& reply)
{
    return {address,
            content,
            revisionIn(reply.body),
            timeIn(reply.body["revisionCreateTime"]),
            timeIn(reply.body["createTime"]),
            reply.date};
}

} // namespace

Target universeTarget(UniverseId universe)
{
    return Target("/cloud/v2/universes").segment(idText(universe));
}

Target storesTarget(UniverseId universe)
{
    return universeTarget(universe).segment("data-stores");
}

/// How the filter escapes is not documented, so the prefix stops short of anything that would need it.
QString prefixFilter(const QString& prefix)
{
    const auto end = std::ranges::find_if(prefix, [](QChar c) { return c == '"' || c == '\\' || c < ' '; });
    const QString plain = prefix.left(end - prefix.begin());
    return plain.isEmpty() ? QString() : "id.startsWith(\"" + plain + "\")";
}

bool isDeleted(const json::Value& resource)
{
    return resource["state"].toString() == "DELETED";
}

Target V2Api::entriesTarget(const Address& address) const
{
    return storesTarget(m_network.universe())
        .segment(address.store)
        .segment("scopes")
        .segment(address.scope)
        .segment("entries");
}

Task<Result<Page<Address>>> V2Api::keys(KeyQuery query, QString token, Priority priority)
{
    // Across scopes, ids are "scope/key", and the service's filter would match the scope.
    const Address listed{query.store, query.scope.value_or("-")};
    const Target target = entriesTarget(listed)
                              .with("maxPageSize", "256")
                              .with("filter", query.scope ? prefixFilter(query.prefix) : "")
                              .with("showDeleted", query.includeDeleted ? "true" : "")
                              .with("pageToken", token);
    const Request request{&endpoints::listKeys, target.text(), listed, priority};
    const auto reply = co_await m_network.send(request);
    co_return decodePage<Address>(
        reply, "dataStoreEntries", "nextPageToken", [&query](const json::Value& entry) {
            const QString id = entry["id"].toString();
            const Address address = query.scope
                                        ? Address{query.store, *query.scope, id}
                                        : Address{query.store, id.section('/', 0, 0), id.section('/', 1)};
            return address.key.isEmpty() ? std::nullopt : std::optional(address);
        });
}

Task<Result<Page<Revision>>> V2Api::revisions(Address address, int pageSize, QString token, Priority priority)
{
    const Target target = entriesTarget(address)
                              .segment(address.key)
                              .suffix(":listRevisions")
                              .with("maxPageSize", QString::number(pageSize))
                              .with("pageToken", token);
    const Request request{&endpoints::listRevisions, target.text(), address, priority};
    const auto reply = co_await m_network.send(request);
    co_return decodePage<Revision>(reply, "dataStoreEntries", "nextPageToken", [](const json::Value& entry) {
        Revision revision{revisionIn(entry), timeIn(entry["revisionCreateTime"]), isDeleted(entry)};
        if (const QString id = entry["id"].toString(); revision.id.isEmpty() && id.contains('@'))
            revision.id = {id.section('@', -1)};
        return revision.id.isEmpty() ? std::nullopt : std::optional(revision);
    });
}

Task<Result<Entry>> V2Api::get(Address address, Version version, Priority priority)
{
    // What follows the last @ names a revision, so a key that holds one needs a suffix of its own.
    QByteArray suffix = address.key.contains('@') ? "@latest" : "";
    if (version.time)
        suffix = "@latest:" + toRfc3339(*version.time).toLatin1();
    else if (!version.isCurrent())
        suffix = '@' + version.revision.text.toUtf8().toPercentEncoding();
    const Request request{version.isCurrent() ? &endpoints::getEntry : &endpoints::getRevision,
                          entriesTarget(address).segment(address.key).suffix(suffix).text(), address, priority};
    const auto reply = co_await m_network.send(request);
    if (!reply)
        co_return fail(reply);
    if (isDeleted(reply->body))
        co_return deletedEntry(address);
    const Entry entry = decodeEntry(address, Content::fromJson(reply->body), *reply);
    if (!entry.exists() || entry.revision.isEmpty())
        co_return unreadableReply();
    co_return entry;
}

Task<Result<Entry>> V2Api::put(Address address, Content content, Condition condition, Priority priority)
{
    // Users and attributes that are left out would be erased.
    json::Builder users(json::Kind::Array);
    for (const UserId user : std::as_const(content.users))
        users.item(json::quote("users/" + idText(user)));
    json::Builder body;
    body.value("value", content.value).raw("users", users.build()).value("attributes", content.attributes);

    Request request{.address = address, .priority = priority, .valueBytes = json::compactSize(content.value)};
    if (condition.revision.isEmpty()) {
        request.endpoint = &endpoints::createEntry;
        request.target = entriesTarget(address).with("id", address.key).text();
    } else {
        request.endpoint = &endpoints::updateEntry;
        request.target = entriesTarget(address)
                             .segment(address.key)
                             .with("allowMissing", condition.isTombstone ? "true" : "")
                             .text();
        body.text("etag", condition.revision.text);
    }
    request.body = body.build();
    const auto reply = co_await m_network.send(request);
    if (!reply)
        co_return fail(reply);
    const Entry written = decodeEntry(address, content, *reply);
    if (written.revision.isEmpty())
        co_return unreadableReply();
    co_return written;
}

Task<Result<>> V2Api::remove(Address address, Priority priority)
{
    const Request request{&endpoints::deleteEntry, entriesTarget(address).segment(address.key).text(), address,
                          priority};
    const auto reply = co_await m_network.send(request);
    co_return reply.map([](const Response&) {});
}

} // namespace sk
