#include "app/json/print.h"
#include "app/sandbox/call.h"

#include <QCryptographicHash>

namespace sk::sandbox
{

namespace
{

Budget standard(RequestClass requestClass)
{
    return {StoreKind::Standard, requestClass};
}

QByteArray md5(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Md5).toBase64();
}

QByteArray versionRow(const StoredVersion& version)
{
    return json::Builder()
        .text("version", version.revision)
        .flag("deleted", version.deleted)
        .number("contentLength", version.value.size())
        .text("createdTime", toRfc3339(version.time))
        .text("objectCreatedTime", toRfc3339(version.created))
        .build();
}

HttpResponse rawValue(Call& call, const Address& address, const std::optional<StoredVersion>& version)
{
    if (version && version->deleted && call.has(Switch::DeletedReadsAsState))
        return {204};
    if (!version || version->deleted)
        call.refuse(404, "Entry not found in the datastore.");
    call.spendThroughput(address, false, version->value.size());
    return {200,
            version->value,
            {{"content-md5", md5(version->value)},
             {"roblox-entry-version", version->revision.toLatin1()},
             {"roblox-entry-created-time", toRfc3339(version->created).toLatin1()},
             {"roblox-entry-version-created-time", toRfc3339(version->time).toLatin1()},
             {"roblox-entry-attributes", version->attributes},
             {"roblox-entry-userids", version->users}}};
}

HttpResponse setEntry(Call& call, const Address& address)
{
    const HttpRequest& request = call.request;
    const bool exclusive = request.parameter("exclusiveCreate") == "true";
    call.admit("set entry",
               exclusive ? "universe-datastores.objects:create" : "universe-datastores.objects:update",
               standard(RequestClass::Write), address.store);
    if (request.headers.value("content-md5", md5(request.body)) != md5(request.body))
        call.refuse(400, "ChecksumMismatch");
    const auto head = call.head(address);
    const QString expected = request.parameter("matchVersion");
    const bool blocked = head && (!head->deleted || call.has(Switch::DeletedBlocksCreate));
    if ((exclusive && blocked) || (!expected.isEmpty() && (!head || head->revision != expected)))
        call.refuse(412, "The condition does not hold.");
    const Content content{json::read(request.body),
                          usersFromJson(json::read(request.headers.value("roblox-entry-userids"))),
                          json::read(request.headers.value("roblox-entry-attributes", "{}"))};
    if (!content.attributes.is(json::Kind::Object))
        call.refuse(400, "InvalidAttributes");
    return {200, versionRow(call.write(address, content))};
}

HttpResponse keyList(Call& call, const Address& address)
{
    call.admit("list keys", "universe-datastores.objects:list", standard(RequestClass::List), address.store);
    const bool allScopes = call.request.parameter("allScopes") == "true";
    const auto [keys, token] =
        call.keyPage(address.store, allScopes ? std::nullopt : std::optional(address.scope),
                     call.request.parameter("prefix"), true, call.pageSize("limit", 100), "cursor");
    json::Builder items(json::Kind::Array);
    for (const ListedKey& key : keys)
        items.item(json::Builder().text("scope", key.scope).text("key", key.key).build());
    return {200, json::Builder().raw("keys", items.build()).text("nextPageCursor", token).build()};
}

HttpResponse versionList(Call& call, const Address& address)
{
    call.admit("list revisions", "universe-datastores.versions:list", standard(RequestClass::List),
               address.store);
    if (call.request.parameter("sortOrder") != "Descending")
        call.refuse(400, "The sandbox lists versions only with sortOrder=Descending.");
    const Instant end = fromRfc3339(call.request.parameter("endTime")).value_or(Instant::max());
    const auto [versions, token] = call.versionPage(address, end, call.pageSize("limit", 100), "cursor");
    json::Builder items(json::Kind::Array);
    for (const StoredVersion& version : versions)
        items.item(versionRow(version));
    return {200, json::Builder()
                     .raw("versions", items.build())
                     .raw("nextPageCursor", token.isEmpty() ? "null" : json::quote(token))
                     .build()};
}

} // namespace

HttpResponse answerV1(Call& call, const QByteArray& rest)
{
    const HttpRequest& request = call.request;
    const QString scope = request.parameter("scope");
    const Address address{request.parameter("datastoreName"), scope.isEmpty() ? defaultScope : scope,
                          request.parameter("entryKey")};
    if (address.store.isEmpty())
        return {
            400,
            R"({"errors":{"datastoreName":["The field is required."]},"title":"Validation failed.","status":400})"};

    const QByteArray route =
        request.method + ' ' + QByteArray(rest).replace("standard-datastores/datastore/", "");
    if (route == "GET entries")
        return keyList(call, address);
    if (route == "GET entries/entry/versions")
        return versionList(call, address);
    if (route == "POST entries/entry")
        return setEntry(call, address);
    if (route == "GET entries/entry") {
        call.admit("get entry", "universe-datastores.objects:read", standard(RequestClass::Read),
                   address.store);
        return rawValue(call, address, call.head(address));
    }
    if (route == "GET entries/entry/versions/version") {
        call.admit("get revision", "universe-datastores.versions:read", standard(RequestClass::Read),
                   address.store);
        return rawValue(call, address, call.world.version(address, request.parameter("versionId")));
    }
    if (route == "DELETE entries/entry") {
        call.admit("delete entry", "universe-datastores.objects:delete", standard(RequestClass::Remove),
                   address.store);
        call.remove(address);
        return {204};
    }
    return gatewayError(404, "");
}

} // namespace sk::sandbox
