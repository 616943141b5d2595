#include "app/sandbox/game_server.h"

#include "app/json/edit.h"
#include "app/json/print.h"

namespace sk::sandbox
{

namespace
{

constexpr auto serverId = R"("7c9e6679-7425-40de-944b-e07fc1f90ae7")";

json::Pointer dataPath(GameLibrary library)
{
    if (library == GameLibrary::RobloxSample || library == GameLibrary::Nevermore)
        return {};
    return {library == GameLibrary::Lapis || library == GameLibrary::DocumentService ? "data" : "Data"};
}

StoredVersion withLock(GameLibrary library, StoredVersion version, bool locked)
{
    json::Value value = json::read(version.value);
    json::Value attributes = json::read(version.attributes);
    const auto put = [](json::Value& root, const json::Pointer& path, const QByteArray& text) {
        root = (text.isEmpty() ? json::removeAt(root, path) : json::setAt(root, path, json::read(text)))
                   .value_or(root);
    };
    const QByteArray id = locked ? serverId : "";
    const QByteArray server = R"("PlaceId":1818,"JobId":)" + id;
    const QByteArray seconds = QByteArray::number(unixSeconds(version.time));
    switch (library) {
    case GameLibrary::ProfileStore:
    case GameLibrary::ProfileService: {
        const QByteArray session = "[1818," + id + (library == GameLibrary::ProfileStore ? ',' + id : "") + ']';
        put(value, {"MetaData", "ActiveSession"}, locked ? session : "");
        put(value, {"MetaData", "LastUpdate"}, seconds);
        break;
    }
    case GameLibrary::Lapis: put(value, {"lockId"}, id); break;
    case GameLibrary::DocumentService:
        put(value, {"isLocked"}, locked ? "true" : "false");
        put(value, {"lockTimestamp"}, seconds);
        break;
    case GameLibrary::RobloxSample: put(attributes, {"lockId"}, id); break;
    case GameLibrary::LyraLock: break;
    case GameLibrary::DataKeep:
        put(attributes, {"ActiveSession"}, locked ? '{' + server + '}' : "");
        put(attributes, {"LastUpdate"}, seconds);
        break;
    case GameLibrary::OldDataKeep:
        put(value, {"MetaData", "ActiveSession"}, locked ? '{' + server + '}' : "");
        put(value, {"MetaData", "LastUpdate"}, seconds);
        break;
    case GameLibrary::Nevermore:
        put(value, {"lock"},
            locked ? R"({"LastUpdateTime":)" + seconds + R"(,"ActiveSession":{"SessionId":)" + id + ',' +
                         server + "}}"
                   : "");
        break;
    }
    version.value = json::compact(value);
    version.attributes = json::compact(attributes);
    return version;
}

struct Visit {
    qint64 id = 0;
    UniverseId universe{};
    Visitor visitor;
    QByteArray memory; ///< the player's data while they are online
};

void play(sql::Database& database, Visit visit, Instant now)
{
    const Visitor& visitor = visit.visitor;
    const Duration intoCycle = (now - visitor.arrival) % (visitor.stay + visitor.away);
    const bool online = intoCycle < visitor.stay;
    const Duration untilChange = (online ? visitor.stay : visitor.stay + visitor.away) - intoCycle;

    World world(database, visit.universe);
    std::optional<StoredVersion> stored = world.versionAt(visitor.address);
    const json::Pointer path = dataPath(visitor.library);
    const json::Value value = json::read(stored ? stored->value : QByteArray());
    const bool saves = path.find(value) && !visit.memory.isEmpty();
    if (saves) {
        const json::Value data = json::read(visit.memory);
        const json::Value earned =
            json::addAt(data, {"Xp"}, json::read(QByteArray::number(xpPerSave))).value_or(data);
        stored->value = json::compact(json::setAt(value, path, earned).value_or(value));
    }
    if (visitor.library == GameLibrary::LyraLock && (online || (stored && !stored->deleted)))
        world.append(visitor.address, {.time = now, .deleted = !online, .value = online ? serverId : ""});

    visit.memory.clear();
    if (saves || (path.find(value) && online)) {
        stored->time = now;
        world.append(visitor.address, withLock(visitor.library, *stored, online));
        if (online)
            visit.memory = json::compact(path.find(json::read(stored->value)));
    }
    database.run("UPDATE visitors SET due = ?, saves = saves + ?, memory = ? WHERE id = ?",
                 now + (online ? std::min(untilChange, autosavePeriod) : untilChange), saves, visit.memory,
                 visit.id);
}

} // namespace

StoredVersion savedBy(GameLibrary library, const QByteArray& data, UserId user, Instant time, bool locked)
{
    StoredVersion version{.time = time, .value = data, .users = usersToJson({user})};
    switch (library) {
    case GameLibrary::ProfileStore:
    case GameLibrary::ProfileService:
        version.value = R"({"Data":)" + data + R"(,"MetaData":{"ProfileCreateTime":)" +
                        QByteArray::number(1'750'000'000 + qint64(user) * 3'301) + R"(,"SessionLoadCount":)" +
                        QByteArray::number(unixSeconds(time) / 86'400 % 1'000) +
                        R"(,"MetaTags":[]},"GlobalUpdates":[0,[]],"UserIds":)" + version.users +
                        R"(,"RobloxMetaData":[]})";
        break;
    case GameLibrary::Lapis:
        version.value = R"({"migrationVersion":3,"lastCompatibleVersion":2,"data":)" + data + '}';
        break;
    case GameLibrary::DocumentService:
        version.value = R"({"documentServiceSchemaVersion":0,"sessionLockId":)" + QByteArray(serverId) +
                        R"(,"dataSchemaVersion":2,"lastCompatibleVersion":1,"data":)" + data + '}';
        break;
    case GameLibrary::DataKeep:
        version.value = R"({"Data":)" + data + R"(,"GlobalUpdates":{"Id":0,"Updates":[]}})";
        version.attributes = R"({"Created":1750000000,"LoadCount":4})";
        break;
    case GameLibrary::OldDataKeep:
        version.value =
            R"({"Data":)" + data +
            R"(,"MetaData":{"Created":1750000000,"LoadCount":4},"GlobalUpdates":{"ID":0,"Updates":[]}})";
        break;
    case GameLibrary::Nevermore:
    case GameLibrary::LyraLock:
    case GameLibrary::RobloxSample: break;
    }
    return withLock(library, version, locked);
}

void addVisitor(World& world, const Visitor& visitor)
{
    world.database().run("INSERT INTO visitors VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, 0, '')", world.universe(),
                         visitor.address.store, visitor.address.key, visitor.library, visitor.arrival,
                         visitor.stay.count(), visitor.away.count(), visitor.arrival);
}

qint64 savesOf(World& world, const Address& address)
{
    return world.database().integer("SELECT saves FROM visitors WHERE universe = ? AND store = ? AND key = ?",
                                    world.universe(), address.store, address.key);
}

void runGameServer(sql::Database& database, Instant now)
{
    QList<Visit> due;
    for (auto row = database.query("SELECT id, universe, store, key, library, arrival, stay, away, memory "
                                   "FROM visitors WHERE due <= ?",
                                   now);
         row.next();) {
        const Visitor visitor{{row.text(2), defaultScope, row.text(3)},
                              GameLibrary(row.integer(4)),
                              row.time(5),
                              Duration(row.integer(6)),
                              Duration(row.integer(7))};
        due.append({row.integer(0), UniverseId(row.integer(1)), visitor, row.bytes(8)});
    }
    for (const Visit& visit : std::as_const(due))
        play(database, visit, now);
}

} // namespace sk::sandbox
