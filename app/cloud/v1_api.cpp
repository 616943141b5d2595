#include "app/cloud/v1_api.h"

#include "app/base/tr.h"
#include "app/cloud/decoding.h"
#include "app/cloud/endpoints.h"
#include "app/cloud/listing.h"
#include "app/json/print.h"

#include <QCryptographicHash>

namespace sk
{

namespace
{

QByteArray checksum(std::string_view bytes)
{
    return QCryptographicHash::hash(QByteArrayView(bytes.data(), qsizetype(bytes.size())),
                                    QCryptographicHash::Md5)
        .toBase64();
}

Result<Entry> entryFromHeaders(const Address& address, const Response& reply)
{
    const auto text = [&reply](const char* name) { return QString::fromUtf8(reply.header(name)); };
    const QByteArray attributes = reply.header("roblox-entry-attributes");
    const QByteArray users = reply.header("roblox-entry-userids");
    const json::Value userArray = json::read(users.startsWith('[') ? users : '[' + users + ']');
    Entry entry{.address = address,
                .content = {reply.body, usersFromJson(userArray)},
                .revision = {text("roblox-entry-version")},
                .time = fromRfc3339(text("roblox-entry-version-created-time")).value_or(Instant()),
                .created = fromRfc3339(text("roblox-entry-created-time")).value_or(Instant()),
                .seenAt = reply.date};
    if (!attributes.isEmpty())
        entry.content.attributes = json::read(attributes);

    // Metadata that we misread would be erased by the next write.
    const QByteArray expected = reply.header("content-md5");
    const bool intact = expected.isEmpty() || expected == checksum(toView(reply.body.document().text));
    if (!intact || entry.revision.isEmpty() || !userArray || !entry.content.attributes.isMap())
        return unreadableReply();
    if (entry.content.attributes.size() == 0)
        entry.content.attributes = Content::noAttributes();
    return entry;
}

} // namespace

Target V1Api::target(const char* call, const Address& address) const
{
    return Target("/datastores/v1/universes")
        .segment(idText(m_network.universe()))
        .suffix("/standard-datastores/datastore/entries")
        .suffix(call)
        .with("datastoreName", address.store)
        .with("scope", address.scope)
        .with("entryKey", address.key);
}

Task<Result<Page<Address>>> V1Api::keys(KeyQuery query, QString token, Priority priority)
{
    const Address listed{query.store, query.scope.value_or(QString())};
    const Target list = target("", listed)
                            .with("allScopes", query.scope ? "" : "true")
                            .with("prefix", query.scope ? query.prefix : "")
                            .with("limit", "100")
                            .with("cursor", token);
    const Request request{&endpoints::v1ListKeys, list.text(), listed, priority};
    const auto reply = co_await m_network.send(request);
    co_return decodePage<Address>(reply, "keys", "nextPageCursor", [&query](const json::Value& row) {
        const Address address{query.store, query.scope.value_or(row["scope"].toString()),
                              (row.is(json::Kind::String) ? row : row["key"]).toString()};
        return address.key.isEmpty() || address.scope.isEmpty() ? std::nullopt : std::optional(address);
    });
}

Task<Result<Page<Revision>>> V1Api::revisions(Address address, int pageSize, QString token, Priority priority)
{
    const Target query =
        target("/entry/versions", address).with("limit", QString::number(pageSize)).with("cursor", token);
    return listRevisions(address, query, priority);
}

Task<Result<Page<Revision>>> V1Api::listRevisions(Address address, Target query, Priority priority)
{
    const Request request{&endpoints::v1ListRevisions, query.with("sortOrder", "Descending").text(), address,
                          priority};
    const auto reply = co_await m_network.send(request);
    co_return decodePage<Revision>(reply, "versions", "nextPageCursor", [](const json::Value& version) {
        const Revision revision{
            {version["version"].toString()}, timeIn(version["createdTime"]), version["deleted"].isTrue()};
        return revision.id.isEmpty() ? std::nullopt : std::optional(revision);
    });
}

Task<Result<Revision>> V1Api::revisionAt(Address address, Instant time, Priority priority)
{
    const Target query =
        target("/entry/versions", address).with("endTime", toRfc3339(time)).with("limit", "100");
    Listing<Revision> listing(
        [&](const QString& token) { return listRevisions(address, query.with("cursor", token), priority); });
    while (!listing.atEnd()) {
        const auto page = co_await listing.next();
        if (!page)
            co_return fail(page);
        for (const Revision& revision : *page) {
            if (revision.time <= time)
                co_return revision;
        }
    }
    co_return fail(Fault::NotFound, Tr::tr("%1 was not found.").arg(address.describe()));
}

Task<Result<Entry>> V1Api::get(Address address, Version version, Priority priority)
{
    if (version.time) {
        const auto then = co_await revisionAt(address, *version.time, priority);
        if (!then)
            co_return fail(then);
        version.revision = then->id;
    }
    Request request{&endpoints::v1GetEntry, target("/entry", address).text(), address, priority};
    if (!version.isCurrent()) {
        request.endpoint = &endpoints::v1GetRevision;
        request.target =
            target("/entry/versions/version", address).with("versionId", version.revision.text).text();
    }
    const auto reply = co_await m_network.send(request);
    if (!reply)
        co_return fail(reply);
    if (!reply->body)
        co_return deletedEntry(address);
    co_return entryFromHeaders(address, *reply);
}

Task<Result<Entry>> V1Api::put(Address address, Content content, Condition condition, Priority priority)
{
    const bool creates = condition.revision.isEmpty();
    const QByteArray body = json::compact(content.value);
    const Request request{.endpoint = creates ? &endpoints::v1CreateEntry : &endpoints::v1UpdateEntry,
                          .target = target("/entry", address)
                                        .with("matchVersion", condition.revision.text)
                                        .with("exclusiveCreate", creates ? "true" : "")
                                        .text(),
                          .address = address,
                          .priority = priority,
                          .headers = {{"content-md5", checksum(toView(body))},
                                      {"roblox-entry-userids", usersToJson(content.users)},
                                      {"roblox-entry-attributes", json::compact(content.attributes)}},
                          .body = body,
                          .valueBytes = body.size()};
    const auto reply = co_await m_network.send(request);
    if (!reply)
        co_return fail(reply);
    const Entry written{address,
                        content,
                        {reply->body["version"].toString()},
                        timeIn(reply->body["createdTime"]),
                        timeIn(reply->body["objectCreatedTime"]),
                        reply->date};
    if (written.revision.isEmpty())
        co_return unreadableReply();
    co_return written;
}

Task<Result<>> V1Api::remove(Address address, Priority priority)
{
    const Request request{&endpoints::v1DeleteEntry, target("/entry", address).text(), address, priority};
    const auto reply = co_await m_network.send(request);
    co_return reply.map([](const Response&) {});
}

} // namespace sk
