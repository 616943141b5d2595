#include "app/cloud/key_check.h"

#include "app/cloud/endpoints.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

bool coversUniverse(const json::Value& scope, UniverseId universe)
{
    bool restricted = false;
    for (const char* field : {"universeIds", "universeDatastores"}) {
        for (const json::Value& item : scope[field]) {
            const json::Value id = item.is(json::Kind::Object) ? item["universeId"] : item;
            if (id.toString() == "*" || id.toString() == idText(universe) || id.toInteger() == qint64(universe))
                return true;
            restricted = true;
        }
    }
    return !restricted;
}

QSet<QString> grantedPermissions(const json::Value& description, UniverseId universe)
{
    QSet<QString> granted;
    for (const json::Value& scope : description["scopes"]) {
        if (!coversUniverse(scope, universe))
            continue;
        for (const json::Value& operation : scope["operations"])
            granted.insert(scope["name"].toString() + ':' + operation.toString());
    }
    return granted;
}

} // namespace

QList<Permission> neededPermissions()
{
    return {
        {endpoints::listStores.permission, Tr::tr("list stores")},
        {endpoints::listKeys.permission, Tr::tr("list keys")},
        {endpoints::getEntry.permission, Tr::tr("read entries")},
        {endpoints::listRevisions.permission, Tr::tr("list versions")},
        {endpoints::getRevision.permission, Tr::tr("read versions")},
        {endpoints::getOrdered.permission, Tr::tr("read ordered stores")},
        {endpoints::updateEntry.permission, Tr::tr("save and roll back"), true},
        {"universe-datastores.objects:create", Tr::tr("create and undelete entries"), true},
        {endpoints::deleteEntry.permission, Tr::tr("delete entries"), true},
        {"universe-datastores.control:create", Tr::tr("start a new store"), true},
        {endpoints::updateOrdered.permission, Tr::tr("change ordered stores"), true},
        {endpoints::deleteStore.permission, Tr::tr("delete and undelete stores"), true},
        {endpoints::snapshot.permission, Tr::tr("take snapshots"), true},
    };
}

Task<Result<KeyReport>> checkKey(Client* client, bool readOnly)
{
    Network& network = client->network();
    Listing<StoreInfo> stores = client->stores({});
    const auto listed = co_await stores.next();
    if (!listed && !failedWith(listed, Fault::Forbidden))
        co_return fail(listed);

    const Request request{
        .endpoint = &endpoints::introspect,
        .target = "/api-keys/v1/introspect",
        .body = json::Builder().text("apiKey", QString::fromLatin1(network.key().reveal())).build()};
    const auto described = co_await network.send(request);
    KeyReport report{.isComplete = described && described->body["scopes"]};
    const json::Value description = report.isComplete ? described->body : json::Value();
    report.expires = fromRfc3339(description["expirationTimeUtc"].toString());
    const QSet<QString> granted = grantedPermissions(description, network.universe());
    for (const Permission& permission : neededPermissions()) {
        // The description is only a hint: what was really tried overrules it.
        const bool wasTried = permission.name == endpoints::listStores.permission;
        const bool lacks = wasTried ? !listed : report.isComplete && !granted.contains(permission.name);
        if (lacks && !(readOnly && permission.forChanges))
            report.missing.append(permission);
    }
    co_return report;
}

} // namespace sk
