#include "app/sandbox/sample_game.h"

#include "app/json/print.h"
#include "app/sandbox/game_server.h"

#include <QRandomGenerator>

namespace sk::sandbox
{

namespace
{

using std::chrono::days;

constexpr qint64 firstPlayer = 1001;
constexpr qint64 lastPlayer = 4000;
constexpr qint64 wipedPlayer = 1003;
constexpr qint64 playerWhoLostAPet = 1004;
constexpr qint64 playerWithDeadLock = 1005;

constexpr std::array species{"Otter",   "Puffin", "Seal", "Crab", "Heron", "Axolotl",
                             "Narwhal", "Turtle", "Gull", "Koi",  "Newt"};
constexpr std::array moods{"Brave",  "Sunny", "Misty", "Swift", "Lucky",  "Quiet", "Salty",
                           "Cosmic", "Tiny",  "Royal", "Neon",  "Frosty", "Jolly"};

bool isExploiter(qint64 id)
{
    return id % 173 == 40;
}

struct Progress {
    qint64 coins = 100;
    qint64 gems = 0;
    qint64 xp = 0;
    QByteArrayList pets;
    QByteArrayList receipts;

    QByteArray toJson(Instant time) const
    {
        return json::Builder()
            .number("Coins", coins)
            .number("Gems", gems)
            .number("Level", 1 + xp / 500)
            .number("Xp", xp)
            .raw("Pets", '[' + pets.join(',') + ']')
            .raw("Receipts", '[' + receipts.join(',') + ']')
            .raw("Options", R"({"Music":true,"Volume":0.8,"Trading":"friends"})")
            .number("LastLogin", unixSeconds(time - 25min))
            .build();
    }
};

class Generator
{
public:
    Generator(World& world, Instant now) : m_world(world), m_now(now) {}

    void run()
    {
        for (qint64 id = firstPlayer; id <= lastPlayer; ++id)
            addPlayer(id);
        for (qint64 id = firstPlayer; id < firstPlayer + 60; ++id)
            addOtherLibraries(id);
        addSharedStores();
        addPlots();
        addAwkwardNames();
        for (int i = 0; i < 100'000; ++i)
            put({"PromoCodes", defaultScope, QString::asprintf("CODE-%06d", i)}, i % 7 ? "0" : "1", days(20));
        put({"BetaSaves", defaultScope, "Player_1001"}, R"({"Coins":5})", days(25));
        m_world.setStoreDeleted("BetaSaves", m_now - days(9));
    }

    void addLaterStores()
    {
        const std::array<std::pair<const char*, GameLibrary>, 3> stores{
            {{"Mining", GameLibrary::DataKeep},
             {"MiningClassic", GameLibrary::OldDataKeep},
             {"Obby", GameLibrary::Nevermore}}};
        for (qint64 id = firstPlayer; id < firstPlayer + 20; ++id) {
            const QString key = QString::number(id);
            for (int save = 1; save <= 4; ++save) {
                const Duration age = days(9 - 2 * save) + 1s * roll(9'000);
                const QByteArray data =
                    json::Builder().number("Xp", save * 200 + roll(150)).number("Ore", roll(40)).build();
                for (const auto& [store, library] : stores)
                    m_world.append({store, defaultScope, key},
                                   savedBy(library, data, UserId(id), m_now - age, save == 2));

                // Suphi's compression, of {Cash = save, Boost = 1.5, Plots = {[1001] = true}}.
                put({"Tycoon", defaultScope, key},
                    R"("*#Cash\u007f>)" + QByteArray::number(save) +
                        R"(#Boost\u007f)6i#Plots\u007f*>5c+\u007f\u007f")",
                    age, {UserId(id)}, R"({"Compress":{"Level":2,"Decimals":3,"Safety":true}})");
            }
            for (const auto& [store, library] : stores) {
                if (id % 10 == 2)
                    addVisitor(m_world, {{store, defaultScope, key}, library, m_now, 3min, 2min});
            }
        }
        addLyraBank();
    }

private:
    /// Lyra with its locks in a data store. Player 1001's save is in shards, 1002 is online, and 1003 is in a
    /// trade.
    void addLyraBank()
    {
        const auto record = [this](qint64 id, const QByteArray& file) {
            put({"lyra/records/Bank", defaultScope, QString::number(id)},
                R"({"appliedMigrations":[],"file":)" + file + R"(,"orphanedFiles":[]})", days(1), {UserId(id)});
        };
        const QByteArray shard = "0b7e4a52-91c3-4d68-a0f5-3c2d8e6b7f14";
        record(firstPlayer, R"({"shard":")" + shard + R"(","count":2})");
        int number = 0;
        for (const QByteArray part : {R"({"committedData":)", R"({"Savings":9000}})"})
            put({"lyra/shards/Bank", defaultScope,
                 QString::fromLatin1(shard) + '-' + QString::number(++number)},
                R"({"m":null,"t":"buffer","base64":")" + part.toBase64() + "\"}", days(1),
                {UserId(firstPlayer)});

        record(
            firstPlayer + 2,
            R"({"data":{"committedData":{"Savings":70},"txId":"trade-1","txPatch":[{"op":"replace","path":"/Savings","value":20}]}})");
        for (const qint64 id : {firstPlayer + 1, firstPlayer + 3, firstPlayer + 4})
            record(id, R"({"data":{"committedData":{"Savings":)" + QByteArray::number(roll(5'000)) + "}}}");
        addVisitor(m_world, {{"lyra/locks/Bank", defaultScope, QString::number(firstPlayer + 1)},
                             GameLibrary::LyraLock,
                             m_now,
                             3min,
                             2min});
        m_world.append({"lyra/locks/Bank", defaultScope, QString::number(firstPlayer + 1)},
                       {.time = m_now, .value = "\"session\""});
    }

    int roll(int below) { return int(m_random.bounded(below)); }

    void put(const Address& address, const QByteArray& value, Duration age, const QList<UserId>& users = {},
             const QByteArray& attributes = "{}")
    {
        m_world.append(
            address,
            {.time = m_now - age, .value = value, .users = usersToJson(users), .attributes = attributes});
    }

    QByteArray newPet()
    {
        return json::Builder()
            .text("Id", QString::asprintf("pet-%08x", m_random.generate()))
            .text("Species", species[roll(species.size())])
            .number("Level", 1 + roll(30))
            .flag("Shiny", roll(12) == 0)
            .build();
    }

    void playSession(Progress& progress)
    {
        progress.coins += 40 + roll(400);
        progress.xp += 80 + roll(600);
        if (progress.pets.size() < 2 || roll(3) == 0)
            progress.pets << newPet();
        if (roll(6) == 0) {
            progress.gems += 50;
            progress.receipts << json::quote(QString::asprintf("rcpt-%08x", m_random.generate()));
        }
    }

    void addPlayer(qint64 id)
    {
        const Address address{"PlayerData", defaultScope, "Player_" + QString::number(id)};
        const bool isRegular = id < firstPlayer + 10 || isExploiter(id);
        const int sessions = isRegular ? 14 : 1 + roll(5);
        Progress progress;
        for (int left = sessions - 1; left >= 0; --left) {
            const Duration age = days(21) * left / sessions + 3h + 1s * roll(isRegular ? 7'200 : 250'000);
            playSession(progress);
            if (isExploiter(id) && left == 1) {
                progress.coins += 900'000'000;
                progress.pets << R"({"Id":"pet-0badc0de","Species":"Kraken","Level":99,"Shiny":true})";
            }
            if (id == wipedPlayer && left == 1)
                progress = {};
            if (id == playerWhoLostAPet && left == 0)
                progress.pets.removeFirst();
            const bool locked = left == 0 ? id == playerWithDeadLock : left % 4 == 2;
            m_world.append(address, savedBy(GameLibrary::ProfileStore, progress.toJson(m_now - age), UserId(id),
                                            m_now - age, locked));
        }
        m_world.setScore({sampleLeaderboard, defaultScope, QString::number(id)}, progress.coins);
        if (id % 211 == 0)
            m_world.append(address, {.time = m_now - 2h, .deleted = true});
        else if (id % 50 == 2)
            addVisitor(m_world,
                       {address, GameLibrary::ProfileStore, m_now, 3min + 1min * (id / 50 % 20), 2min});
        if (id % 4 == 1) {
            const QString scope = std::array{"global", "mobile", "console"}[(id - firstPlayer) / 4 % 3];
            put({"Preferences", scope, QString::number(id)},
                R"({"Language":"en","Sensitivity":1.0,"Hints":true})", 1h * (4 + roll(400)), {UserId(id)},
                R"({"schema":2})");
        }
    }

    void addOtherLibraries(qint64 id)
    {
        const QString key = QString::number(id);
        const std::array<std::pair<const char*, GameLibrary>, 4> stores{
            {{"Fishing", GameLibrary::ProfileService},
             {"Gardens", GameLibrary::Lapis},
             {"Quests", GameLibrary::DocumentService},
             {"Racing", GameLibrary::RobloxSample}}};
        for (int save = 1; save <= 4; ++save) {
            const Duration age = days(9 - 2 * save) + 1s * roll(9'000);
            const QByteArray data = json::Builder()
                                        .number("Xp", save * 200 + roll(150))
                                        .number("Tickets", roll(40))
                                        .raw("Badges", "[]")
                                        .build();
            for (const auto& [store, library] : stores)
                m_world.append({store, defaultScope, key},
                               savedBy(library, data, UserId(id), m_now - age, save == 2));
            put({"lyra/records/Market", defaultScope, key},
                R"({"appliedMigrations":["addTickets"],"file":{"data":{"committedData":)" + data +
                    R"(}},"orphanedFiles":[]})",
                age, {UserId(id)});
            if (id < firstPlayer + 3) { // DataStore2
                const Address numbered{"DATA/" + key, defaultScope, QString::number(save)};
                put(numbered, data, age);
                m_world.setScore(numbered, save);
            }
        }
        for (const auto& [store, library] : stores) {
            if (id % 10 == 2)
                addVisitor(m_world, {{store, defaultScope, key}, library, m_now, 3min, 2min});
        }
    }

    void addSharedStores()
    {
        for (int i = 0; i < 120; ++i) {
            const QString name = QString("%1 %2s").arg(moods[i % moods.size()], species[i % species.size()]);
            const auto leader = UserId(firstPlayer + roll(3'000));
            put({"Guilds", defaultScope, "guild_" + QString::number(i + 1)},
                json::Builder()
                    .text("Name", name)
                    .number("Treasury", roll(90'000))
                    .raw("Members", usersToJson({leader, UserId(firstPlayer + roll(3'000))}))
                    .number("Founded", unixSeconds(m_now - days(30 + i)))
                    .build(),
                1h * (2 + roll(300)), {leader});
        }
        for (int day = 6; day >= 0; --day)
            put({"Config", defaultScope, "TotalVisits"}, QByteArray::number(1'284'000 - day * 9'150),
                days(day) + 2h);
        put({"Config", defaultScope, "Event"}, R"({"Name":"Winter tide","Active":false,"CoinBoost":1.0})",
            days(12));
        put({"Config", defaultScope, "Event"}, R"({"Name":"Winter tide","Active":true,"CoinBoost":1.5})",
            days(5));
        put({"Config", defaultScope, "MessageOfTheDay"}, R"("Double coins <b>all weekend</b>!")", days(1));
        put({"Config", defaultScope, "Economy"},
            R"({"Minted":1e30,"Seed":9007199254740993,"Cap":{"m":null,"t":"numeric","v":"inf"}})", days(3));
    }

    void addPlots()
    {
        QByteArrayList parts;
        for (qsizetype size = 0; size < 4'100'000; size += parts.last().size() + 1) {
            parts << json::Builder()
                         .number("Id", parts.size())
                         .text("Model", std::array{"Plank", "Lantern", "Rope", "Barrel"}[roll(4)])
                         .raw("Position", QString("[%1,%2,%3]")
                                              .arg(roll(4'000) / 4.0)
                                              .arg(roll(60))
                                              .arg(roll(4'000) / 4.0)
                                              .toLatin1())
                         .number("Rotation", qint64(roll(4)) * 90)
                         .build();
        }
        for (const int age : {2, 1}) {
            put({"Plots", defaultScope, "Plot_1001"},
                R"({"Name":"The grand harbor","Parts":[)" + parts.join(',') + "]}", days(age),
                {UserId(firstPlayer)});
            parts.move(100, 20'000);
        }
        put({"Plots", defaultScope, "Plot_1002"},
            R"({"Layout":"{\"Piers\":2,\"Flag\":\"blue\"}","Stock":{"m":null,"t":"buffer","base64":")" +
                QByteArray(R"({"Fish":12,"Bait":3})").toBase64() +
                R"("},"Terrain":{"m":null,"t":"buffer","base64":"AAECA/7/"}})",
            days(4), {UserId(firstPlayer + 1)});
    }

    void addAwkwardNames()
    {
        for (const QString key :
             {".", "..", "a/b", "name@example", "50% + more", "what?#", "\"quoted\"", "back\\slash",
              "key:increment", " padded ", "<b>bold</b>", "プレイヤー", "🐙"})
            put({"Odd names & co", defaultScope, key}, json::Builder().text("Key", key).build(), days(6));
    }

    World& m_world;
    Instant m_now;
    QRandomGenerator m_random{2027};
};

} // namespace

QString sampleUserName(UserId user)
{
    const auto id = qint64(user);
    if (id < firstPlayer || id > lastPlayer)
        return {};
    return QString(moods[id % moods.size()]) + species[id % species.size()] +
           QString::number(id - firstPlayer + 1);
}

UserId sampleUserCalled(const QString& name)
{
    const auto digits = std::ranges::find_if(name, [](QChar c) { return c.isDigit(); });
    const auto user = UserId(firstPlayer - 1 + name.mid(digits - name.begin()).toInt());
    const QStringList names{sampleUserName(user), "Old" + sampleUserName(user)};
    return names.contains(name, Qt::CaseInsensitive) ? user : UserId();
}

void generateSampleGame(World& world, Instant now)
{
    Generator(world, now).run();
}

void addLaterStores(World& world, Instant now)
{
    if (!world.store("Mining"))
        Generator(world, now).addLaterStores();
}

} // namespace sk::sandbox
