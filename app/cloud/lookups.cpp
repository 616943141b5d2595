#include "app/cloud/lookups.h"

#include "app/base/tr.h"
#include "app/cloud/decoding.h"
#include "app/cloud/endpoints.h"
#include "app/cloud/target.h"
#include "app/core/entry.h"
#include "app/json/print.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

Task<Result<QList<User>>> askForUsers(Network* network, QByteArray target, QByteArray body)
{
    const Request request{.endpoint = &endpoints::users, .target = target, .body = body};
    const auto reply = co_await network->send(request);
    const auto page = decodePage<User>(reply, "data", "nextPageCursor", [](const json::Value& user) {
        const auto id = user["id"].toInteger();
        return id ? std::optional(User{UserId(*id), user["name"].toString()}) : std::nullopt;
    });
    co_return page.map([](const Page<User>& found) { return found.items; });
}

} // namespace

Task<Result<User>> lookUpUser(Network* network, QString name)
{
    const QByteArray body = json::Builder().raw("usernames", '[' + json::quote(name) + ']').build();
    const auto users = co_await askForUsers(network, "/v1/usernames/users", body);
    if (!users)
        co_return fail(users.error().fault,
                       Tr::tr("Names cannot be looked up just now, but a user id still works. %1")
                           .arg(users.error().message));
    if (users->isEmpty())
        co_return fail(
            Fault::NotFound,
            Tr::tr("No Roblox user is called “%1”. A display name is not a user name.").arg(printable(name)));
    co_return users->first();
}

Task<Result<QList<User>>> lookUpUsers(Network* network, QList<UserId> ids)
{
    return askForUsers(network, "/v1/users", json::Builder().raw("userIds", usersToJson(ids)).build());
}

Task<Result<Game>> lookUpGame(Network* network, UniverseId universe)
{
    const Request request{&endpoints::game, Target("/v1/games").with("universeIds", idText(universe)).text()};
    const auto reply = co_await network->send(request);
    if (!reply)
        co_return fail(reply);
    const json::Value game = reply->body["data"].at(0);
    // A game that is unknown, private or restricted comes as a placeholder whose id is 0.
    if (game["id"].toInteger() != qint64(universe))
        co_return fail(Fault::NotFound, Tr::tr("Roblox knows no game with the id %1.").arg(idText(universe)));
    co_return Game{universe, game["name"].toString(), game["playing"].toInteger().value_or(0)};
}

Task<Result<UniverseId>> lookUpPlace(Network* network, qint64 place)
{
    const Request request{&endpoints::place, "/universes/v1/places/" + QByteArray::number(place) + "/universe"};
    const auto reply = co_await network->send(request);
    if (!reply)
        co_return fail(reply);
    const auto universe = reply->body["universeId"].toInteger();
    if (!universe)
        co_return fail(Fault::NotFound, Tr::tr("Roblox knows no game with the id %1.").arg(place));
    co_return UniverseId(*universe);
}

Result<GameReference> GameReference::parse(const QString& text)
{
    static const std::array<std::pair<QRegularExpression, Kind>, 3> forms{{
        {QRegularExpression(R"(^([1-9]\d{0,17})$)"), Kind::Either},
        {QRegularExpression(R"((?:/experiences/|/universes/|universeId=)([1-9]\d{0,17})\b)"), Kind::Universe},
        {QRegularExpression(R"((?:/games/|placeId=)([1-9]\d{0,17})\b)"), Kind::Place},
    }};
    for (const auto& [pattern, kind] : forms) {
        if (const auto match = pattern.match(text.trimmed()); match.hasMatch())
            return GameReference{kind, match.captured(1).toLongLong()};
    }
    // The text is not repeated: it may be a key, pasted into the wrong field.
    return fail(Fault::Invalid,
                Tr::tr("Give the game's universe id, a place id, or the address of its page on roblox.com."));
}

Task<Result<QList<Game>>> findGames(Network* network, GameReference reference)
{
    QList<Game> games;
    Error lastError;
    if (reference.kind != GameReference::Kind::Place) {
        const auto game = co_await lookUpGame(network, UniverseId(reference.id));
        if (game)
            games.append(*game);
        else
            lastError = game.error();
    }
    if (reference.kind != GameReference::Kind::Universe) {
        const auto universe = co_await lookUpPlace(network, reference.id);
        if (universe) {
            const auto game = co_await lookUpGame(network, *universe);
            // The number may as well be a private universe's, which no look-up shows.
            if (games.isEmpty() && reference.kind == GameReference::Kind::Either)
                games.append({UniverseId(reference.id)});
            games.append(game.value_or(Game{*universe}));
        } else {
            lastError = universe.error();
        }
    }
    if (games.isEmpty())
        co_return tl::unexpected(lastError);
    co_return games;
}

} // namespace sk
