#include "app/sandbox/lookup_routes.h"

#include "app/json/print.h"
#include "app/sandbox/call.h"
#include "app/sandbox/sample_game.h"

namespace sk::sandbox
{

namespace
{

HttpResponse dataList(const json::Builder& items)
{
    return {200, json::Builder().raw("data", items.build()).build()};
}

HttpResponse games(const HttpRequest& request, const Switches& switches)
{
    json::Builder items(json::Kind::Array);
    const auto universe = UniverseId(request.parameter("universeIds").toLongLong());
    if (universe == sampleUniverse || universe == testUniverse) {
        items.item(json::Builder()
                       .number("id", qint64(universe))
                       .number("rootPlaceId", startPlaceOf(universe))
                       .text("name", universe == sampleUniverse ? "Pet Harbor" : "Pet Harbor (test)")
                       .number("playing", switches.value(Switch::Players))
                       .build());
    } else {
        items.item(R"({"id":0,"rootPlaceId":0,"name":"[TITLE UNAVAILABLE]","playing":0})");
    }
    return dataList(items);
}

HttpResponse universeOfPlace(qint64 place)
{
    for (const UniverseId universe : {sampleUniverse, testUniverse}) {
        if (startPlaceOf(universe) == place)
            return {200, json::Builder().number("universeId", qint64(universe)).build()};
    }
    return {200, R"({"universeId":null})"};
}

HttpResponse users(const json::Value& asked)
{
    json::Builder items(json::Kind::Array);
    for (const json::Value& who : asked) {
        const UserId user =
            who.is(json::Kind::String) ? sampleUserCalled(who.toString()) : UserId(who.toInteger().value_or(0));
        if (const QString name = sampleUserName(user); !name.isEmpty())
            items.item(json::Builder()
                           .number("id", qint64(user))
                           .text("name", name)
                           .text("displayName", name)
                           .build());
    }
    return dataList(items);
}

HttpResponse describeKey(const QByteArray& key)
{
    if (!isValidKey(key))
        return gatewayError(401, "Invalid API Key");
    const QList<std::pair<QByteArray, QByteArray>> offered{
        {"universe-datastores.control", "list create delete snapshot"},
        {"universe-datastores.objects", "list read create update delete"},
        {"universe-datastores.versions", "list read"},
        {"universe.ordered-data-store.scope.entry", "read write"}};
    json::Builder scopes(json::Kind::Array);
    for (const auto& [name, operations] : offered) {
        json::Builder granted(json::Kind::Array);
        for (const QByteArray& operation : operations.split(' ')) {
            if (permits(key, name + ':' + operation))
                granted.item('"' + operation + '"');
        }
        scopes.item(json::Builder()
                        .raw("name", '"' + name + '"')
                        .raw("operations", granted.build())
                        .raw("universeIds", R"(["*"])")
                        .build());
    }
    return {200,
            json::Builder().raw("scopes", scopes.build()).flag("enabled", true).flag("expired", false).build()};
}

} // namespace

std::optional<HttpResponse> answerLookup(const HttpRequest& request, const Switches& switches)
{
    const QByteArray path = request.path();
    if (path == "/v1/games")
        return games(request, switches);
    if (path.startsWith("/universes/v1/places/") && path.endsWith("/universe"))
        return universeOfPlace(path.split('/')[4].toLongLong());
    if (path == "/v1/usernames/users")
        return users(json::read(request.body)["usernames"]);
    if (path == "/v1/users")
        return users(json::read(request.body)["userIds"]);
    if (path == "/api-keys/v1/introspect")
        return describeKey(json::read(request.body)["apiKey"].toString().toUtf8());
    return {};
}

} // namespace sk::sandbox
