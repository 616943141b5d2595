#include "app/json/decimal.h"
#include "app/json/print.h"
#include "app/sandbox/call.h"

#include <QRegularExpression>

namespace sk::sandbox
{

namespace
{

constexpr Budget reads{StoreKind::Standard, RequestClass::Read};
constexpr Budget writes{StoreKind::Standard, RequestClass::Write};
constexpr Budget lists{StoreKind::Standard, RequestClass::List};
constexpr Budget removes{StoreKind::Standard, RequestClass::Remove};

QByteArray clamped(const Call& call, const QByteArray& text)
{
    const json::Value value = call.has(Switch::ClampsNumbers) ? json::read(text) : json::Value();
    if (!value)
        return text;
    QByteArray result;
    quint32 copied = 0;
    for (const json::Node& node : value.document().nodes) {
        if (node.kind != json::Kind::Number)
            continue;
        const json::Decimal number(toView(text).substr(node.begin, node.end - node.begin));
        if (std::is_gt(number.compareWithSafeLimit())) {
            result += text.mid(copied, node.begin - copied) + (number.negative ? "-" : "") + "9007199254740992";
            copied = node.end;
        }
    }
    return result + text.mid(copied);
}

QString prefixFilter(const Call& call)
{
    static const QRegularExpression plain(R"re(^id\.startsWith\("([^"\\]*)"\)$)re");
    static const QRegularExpression escaped(R"re(^id\.startsWith\("((?:[^"\\]|\\["\\])*)"\)$)re");
    const QString filter = call.request.parameter("filter");
    const auto match = (call.has(Switch::FilterEscapes) ? escaped : plain).match(filter);
    if (!filter.isEmpty() && !match.hasMatch())
        call.refuse(400, "Invalid filter.");
    return json::read('"' + match.captured(1).toUtf8() + '"').toString();
}

/// An empty page has no array at all.
HttpResponse page(const char* arrayName, const json::Builder& items, const QString& token)
{
    json::Builder body;
    if (const QByteArray array = items.build(); array != "[]")
        body.raw(arrayName, array);
    if (!token.isEmpty())
        body.text("nextPageToken", token);
    return {200, body.build()};
}

QString storePath(const Call& call, const QString& store)
{
    return "universes/" + idText(call.world.universe()) + "/data-stores/" + store;
}

QByteArray describeStore(const Call& call, const StoredStore& store)
{
    json::Builder body;
    body.text("path", storePath(call, store.name))
        .text("createTime", toRfc3339(store.created))
        .text("state", store.deletedAt ? "DELETED" : "ACTIVE")
        .text("id", store.name);
    if (store.deletedAt)
        body.text("expireTime", toRfc3339(*store.deletedAt + World::retention));
    return body.build();
}

json::Builder describeKey(const Call& call, const Address& address, const QString& id)
{
    json::Builder body;
    body.text("path", storePath(call, address.store) + "/scopes/" + address.scope + "/entries/" + id)
        .text("id", id);
    return body;
}

json::Builder describeVersion(const Call& call, const Address& address, const StoredVersion& version,
                              const QString& id)
{
    return describeKey(call, address, id)
        .text("createTime", toRfc3339(version.created))
        .text("revisionId", version.revision)
        .text("revisionCreateTime", toRfc3339(version.time))
        .text("state", version.deleted ? "DELETED" : "ACTIVE")
        .text("etag", version.revision);
}

HttpResponse entry(const Call& call, const Address& address, const StoredVersion& version)
{
    json::Builder body = describeVersion(call, address, version, address.key);
    if (!version.deleted) {
        json::Builder users(json::Kind::Array);
        for (const UserId user : usersFromJson(json::read(version.users)))
            users.item(json::quote("users/" + idText(user)));
        body.raw("value", clamped(call, version.value))
            .raw("users", users.build())
            .raw("attributes", version.attributes);
    }
    return {200, body.build()};
}

HttpResponse listStores(Call& call)
{
    call.admit("list stores", "universe-datastores.control:list", lists);
    const int size = call.pageSize("maxPageSize", 100);
    const auto stores = call.world.stores(call.cursor("pageToken").value_or(0), prefixFilter(call),
                                          call.request.parameter("showDeleted") == "true", size);
    json::Builder items(json::Kind::Array);
    for (const StoredStore& store : stores)
        items.item(describeStore(call, store));
    return page("dataStores", items, stores.size() == size ? Call::token(stores.last().id) : QString());
}

HttpResponse setStoreDeleted(Call& call, const QString& name, bool deleted)
{
    call.admit(deleted ? "delete store" : "undelete store", "universe-datastores.control:delete", removes);
    if (!deleted && !json::read(call.request.body))
        call.refuse(400, "A body is required.");
    const auto store = call.world.store(name);
    if (!store)
        call.refuse(404, "Data store not found.");
    call.world.setStoreDeleted(name,
                               deleted ? std::optional(store->deletedAt.value_or(call.now)) : std::nullopt);
    return {200, describeStore(call, *call.world.store(name))};
}

HttpResponse snapshot(Call& call)
{
    call.admit("snapshot", "universe-datastores.control:snapshot", {});
    const bool isNew = call.world.lastSnapshot() < Instant(floor<std::chrono::days>(call.now));
    if (isNew)
        call.world.takeSnapshot(call.now);
    return {200, json::Builder()
                     .flag("newSnapshotTaken", isNew)
                     .text("latestSnapshotTime", toRfc3339(*call.world.lastSnapshot()))
                     .build()};
}

HttpResponse listKeys(Call& call, const Address& address)
{
    call.admit("list keys", "universe-datastores.objects:list", lists, address.store);
    const bool allScopes = address.scope == "-";
    const auto [keys, token] = call.keyPage(
        address.store, allScopes ? std::nullopt : std::optional(address.scope), prefixFilter(call),
        call.request.parameter("showDeleted") == "true", call.pageSize("maxPageSize", 256), "pageToken");
    json::Builder items(json::Kind::Array);
    for (const ListedKey& key : keys)
        items.item(describeKey(call, address, allScopes ? key.scope + '/' + key.key : key.key).build());
    return page("dataStoreEntries", items, token);
}

HttpResponse listRevisions(Call& call, const Address& address)
{
    call.admit("list revisions", "universe-datastores.versions:list", lists, address.store);
    const auto [versions, token] =
        call.versionPage(address, Instant::max(), call.pageSize("maxPageSize", 100), "pageToken");
    json::Builder items(json::Kind::Array);
    for (const StoredVersion& version : versions)
        items.item(describeVersion(call, address, version, address.key + '@' + version.revision).build());
    return page("dataStoreEntries", items, token);
}

HttpResponse getEntry(Call& call, Address address)
{
    QString wanted = "latest";
    if (address.key.contains('@')) {
        wanted = address.key.section('@', -1);
        address.key = address.key.section('@', 0, -2);
    }
    call.admit("get entry",
               wanted == "latest" ? "universe-datastores.objects:read" : "universe-datastores.versions:read",
               reads, address.store);
    std::optional<StoredVersion> version = call.head(address);
    if (wanted.startsWith("latest:")) {
        const auto time = fromRfc3339(wanted.section(':', 1));
        if (!time || *time < Instant() || *time > call.now + 10min)
            call.refuse(400, "InvalidTimestamp");
        version = call.world.versionAt(address, *time);
    } else if (wanted != "latest") {
        version = call.world.version(address, wanted);
    }
    if (!version || (version->deleted && !call.has(Switch::DeletedReadsAsState)))
        call.refuse(404, "Entry not found.");
    call.spendThroughput(address, false, version->value.size());
    return entry(call, address, *version);
}

json::Value bodyOf(const Call& call)
{
    return json::read(clamped(call, call.request.body));
}

HttpResponse createEntry(Call& call, const Address& address)
{
    call.admit("create entry", "universe-datastores.objects:create", writes, address.store);
    if (const auto head = call.head(address); head && (!head->deleted || call.has(Switch::DeletedBlocksCreate)))
        call.refuse(400, "Entry already exists.");
    return entry(call, address, call.write(address, Content::fromJson(bodyOf(call))));
}

HttpResponse updateEntry(Call& call, const Address& address)
{
    call.admit("update entry", "universe-datastores.objects:update", writes, address.store);
    const json::Value body = bodyOf(call);
    const auto head = call.head(address);
    if ((!head || head->deleted) && call.request.parameter("allowMissing") != "true")
        call.refuse(404, "Entry not found.");
    if (const QString etag = body["etag"].toString(); !etag.isEmpty() && (!head || etag != head->revision))
        call.refuse(call.has(Switch::ConflictIs412) ? 412 : 409, "Etag mismatch.");
    return entry(call, address, call.write(address, Content::fromJson(body)));
}

HttpResponse incrementEntry(Call& call, const Address& address)
{
    call.admit("increment entry", "universe-datastores.objects:update", writes, address.store);
    const json::Value body = bodyOf(call);
    const auto head = call.head(address);
    const json::Value number = json::read(head && !head->deleted ? head->value : "0");
    if (!number.toInteger() || !body["amount"].toInteger())
        call.refuse(400, "The value and the amount must be integers.");
    Content content = Content::fromJson(body);
    content.value = json::read(*json::add(number.raw(), body["amount"].raw()));
    return entry(call, address, call.write(address, content));
}

HttpResponse answerEntry(Call& call, Address address, const QByteArray& segment)
{
    const QByteArray verb = segment.contains(':') ? segment.mid(segment.lastIndexOf(':')) : QByteArray();
    const bool isCustom = verb == ":listRevisions" || verb == ":increment";
    address.key = decoded(isCustom ? segment.chopped(verb.size()) : segment);
    if (call.is("GET"))
        return verb == ":listRevisions" ? listRevisions(call, address) : getEntry(call, address);
    if (call.is("POST") && verb == ":increment")
        return incrementEntry(call, address);
    if (call.is("PATCH"))
        return updateEntry(call, address);
    if (!call.is("DELETE"))
        return gatewayError(404, "");
    call.admit("delete entry", "universe-datastores.objects:delete", removes, address.store);
    call.remove(address);
    return {200, "{}"};
}

} // namespace

HttpResponse answerV2(Call& call, const QList<QByteArray>& segments)
{
    const QByteArray collection = segments.value(0);
    if (call.has(Switch::SlashesUnrouted) && call.request.path().toUpper().contains("%2F"))
        return gatewayError(404, "");
    if (collection == "ordered-data-stores")
        return answerOrdered(call, segments);
    if (collection == "data-stores:snapshot" && call.is("POST"))
        return snapshot(call);
    if (collection != "data-stores")
        return gatewayError(404, "");
    if (segments.size() == 1 && call.is("GET"))
        return listStores(call);
    if (segments.size() == 2 && call.is("DELETE"))
        return setStoreDeleted(call, decoded(segments[1]), true);
    if (segments.size() == 2 && call.is("POST") && segments[1].endsWith(":undelete"))
        return setStoreDeleted(call, decoded(segments[1].left(segments[1].lastIndexOf(':'))), false);

    const bool scoped = segments.value(2) == "scopes";
    Address address{decoded(segments.value(1)), scoped ? decoded(segments.value(3)) : defaultScope};
    const QList<QByteArray> rest = segments.mid(scoped ? 4 : 2);
    if (rest.value(0) != "entries" || rest.size() > 2)
        return gatewayError(404, "");
    if (rest.size() == 2)
        return answerEntry(call, address, rest[1]);
    if (call.is("GET"))
        return listKeys(call, address);
    address.key = call.request.parameter("id");
    return call.is("POST") ? createEntry(call, address) : gatewayError(404, "");
}

} // namespace sk::sandbox
