#include "app/cloud/key_check.h"
#include "app/cloud/lookups.h"
#include "app/editing/changes.h"
#include "app/editing/history.h"
#include "app/sandbox/sample_game.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;
using sandbox::Switch;

namespace
{

Result<QStringList> keys(Rig& rig, const KeyQuery& query)
{
    QStringList found;
    return rig
        .run(rig.session().client().keys(query).forEach(
            [&](const Address& address) { found << address.scope + '|' + address.key; }))
        .map([&] {
            found.sort();
            return found;
        });
}

} // namespace

class ClientTest : public QObject
{
    Q_OBJECT

private slots:
    void listsEveryKeyThroughRaggedPages()
    {
        Rig rig;
        for (int i = 0; i < 3000; ++i)
            rig.put({"Saves", i % 3 ? defaultScope : "other", "a/" + QString::number(i)}, "1");
        QCOMPARE(keys(rig, {"Saves"})->size(), 2000);
        QCOMPARE(keys(rig, {"Saves", std::nullopt})->size(), 3000);
        QCOMPARE(*keys(rig, {"Saves", std::nullopt, "a/299"}),
                 QStringList({"global|a/299", "global|a/2990", "global|a/2992", "global|a/2993",
                              "global|a/2995", "global|a/2996", "global|a/2998", "global|a/2999",
                              "other|a/2991", "other|a/2994", "other|a/2997"}));
    }

    void anEmptyPageGoesOnAndHtmlIsAnError()
    {
        Rig rig;
        const auto first = reply(200, R"({"dataStoreEntries":[{"id":"a"}],"nextPageToken":"x+/="})");
        rig.interfere("GET", {first, reply(200, R"({"nextPageToken":"y"})"),
                              reply(200, R"({"dataStoreEntries":[{"id":"b"}],"nextPageToken":null})")});
        QCOMPARE(*keys(rig, {"Saves"}), QStringList({"global|a", "global|b"}));
        QVERIFY(rig.log[1].request.target.endsWith("pageToken=x%2B%2F%3D"));

        rig.interfere("GET", QList{first} + QList<sandbox::Server::Interference>(9, {Switch::Html}));
        CHECK_FAILS(keys(rig, {"Saves"}), Fault::BadReply, "not what Roblox sends");
        rig.interfere("GET", {first, first});
        CHECK_FAILS(keys(rig, {"Saves"}), Fault::BadReply, "in a circle");
    }

    void aStoreNeedsOnlyItsId()
    {
        Rig rig;
        rig.interfere("GET", {reply(200, R"({"dataStores":[{"id":"A"}]})")});
        QStringList names;
        CHECK_OK(rig.run(
            rig.session().client().stores({}).forEach([&](const StoreInfo& store) { names << store.name; })));
        QCOMPARE(names, QStringList{"A"});
    }

    void everyOperationIsRightWhateverRobloxLeftOpen_data()
    {
        QTest::addColumn<QList<int>>("switches");
        QList<int> all;
        QTest::addRow("none") << all;
        for (const sandbox::SwitchInfo& info : sandbox::allSwitches()) {
            if (info.group == sandbox::SwitchInfo::Group::OpenQuestion) {
                QTest::newRow(qPrintable(info.name)) << QList<int>{int(info.id)};
                all << int(info.id);
            }
        }
        QTest::addRow("all") << all;
    }

    void everyOperationIsRightWhateverRobloxLeftOpen()
    {
        QFETCH(QList<int>, switches);
        Rig rig;
        for (const int id : std::as_const(switches))
            rig.set(Switch(id));
        const QByteArray first = R"({"n":1,"big":1e30,"id":9007199254740993})";
        const auto write = [&](const Result<Change>& change) {
            return change ? rig.run(rig.writer().write(*change)) : fail(change);
        };

        for (const QString store : {"Plain", "a/b", ".."}) {
            for (const QString key :
                 {"k", ".", "..", "a/b", "x@y", "50% +?#&=", "q\"\\r", "k:increment", "\ufeffé🐙"}) {
                const Address address{store, defaultScope, key};
                const History history(rig.writer(), address);
                const auto created =
                    write(changes::create(address, {value(first), {UserId(7)}, value(R"({"é":2})")}));
                CHECK_OK(created);
                CHECK_FAILS(write(changes::create(address, {value("1")})), Fault::Conflict, "exists");
                rig.runFor(1h);
                CHECK_OK(write(changes::edit(address, {{PathEdit::Kind::Add, path("/n"), value("1")}})));
                QCOMPARE(rig.stored(address), R"({"n":2,"big":1e30,"id":9007199254740993})");
                CHECK_FAILS(rig.run(rig.session().client().put(address, {value("1")}, {created->entry.revision},
                                                               Priority::User)),
                            Fault::Conflict, "changed");
                QCOMPARE(
                    json::compact(rig.run(history.read({.time = created->entry.time})).value().content.value),
                    first);
                QCOMPARE(keys(rig, {store, defaultScope, key}).value(), QStringList{"global|" + key});

                CHECK_OK(write(changes::remove(address)));
                CHECK_FAILS(rig.run(history.read({})), Fault::NotFound, "not found");
                QCOMPARE(keys(rig, {store}).value(), QStringList());
                CHECK_OK(write(rig.run(history.lastBeforeDeletion()).map(changes::undelete)));
                CHECK_OK(write(
                    rig.run(history.rollbackTo(rig.run(history.read({created->entry.revision})).value(), {}))));
                const auto last = rig.world().versionAt(address);
                QCOMPARE(last->value + last->users + last->attributes, first + R"([7]{"é":2})");
                CHECK_OK(write(changes::remove(address)));
            }
        }
        QCOMPARE(rig.throttled, 0);
    }

    void whereTheServiceLeavesNoWayTheRefusalIsClear()
    {
        Rig rig;
        rig.set(Switch::SizeCountsSpaces);
        rig.set(Switch::SlashesUnrouted);
        const json::Value dense = value('[' + QByteArray("0,").repeated(1'500'000) + "0]");
        CHECK_FAILS(rig.run(rig.writer().write(changes::create(someKey, {dense}))), Fault::Rejected,
                    "too large. Nothing was written");
        CHECK_FAILS(rig.run(rig.writer().write(
                        changes::create({"a/b", defaultScope, "k", StoreKind::Ordered}, {value("1")}))),
                    Fault::NoRoute, "cannot address");
        CHECK_FAILS(
            rig.run(rig.writer().write(changes::remove({"Top", defaultScope, "..", StoreKind::Ordered}))),
            Fault::Invalid, "cannot be sent");
    }

    void aLongNameThatTheServiceListsCanBeEdited()
    {
        Rig rig;
        const Address address{"Saves", defaultScope, QString(40, u'é')};
        rig.put(address, "1");
        CHECK_OK(rig.run(rig.writer().write(changes::increment(address, value("1")))));
    }

    void theKeyCheckNamesWhatIsMissing()
    {
        Rig rig;
        const auto missing = [&](const QString& key, bool readOnly) {
            Session& session = rig.connect([&](NetworkConfig& config) { config.key = *ApiKey::parse(key); });
            const auto report = rig.run(checkKey(&session.client(), readOnly));
            QStringList names;
            for (const Permission& permission :
                 report ? report->missing : QList<Permission>{{report.error().message}})
                names << permission.name;
            return names.join(' ');
        };
        QCOMPARE(missing("whole-key", false), "");
        QCOMPARE(
            missing(
                "only:universe-datastores.objects:list,universe-datastores.objects:read,universe-datastores.versions:list",
                true),
            "universe-datastores.control:list universe-datastores.versions:read universe.ordered-data-store.scope.entry:read");
        CHECK_CONTAINS(missing("invalid-key", false), "did not accept the API key");
        QCOMPARE(rig.changingRequests(), 0);
    }

    void lookUpsAreNeverSentTheKey()
    {
        Rig rig;
        QByteArrayList keysSeen;
        rig.server.observe = [&](const sandbox::HttpRequest& request, const sandbox::HttpResponse&) {
            keysSeen << request.headers.value("x-api-key");
        };
        const GameReference place{GameReference::Kind::Either, sandbox::startPlaceOf(sandbox::sampleUniverse)};
        QCOMPARE(rig.run(findGames(&rig.session().network(), place))->last().name, "Pet Harbor");
        QCOMPARE(keysSeen, QByteArrayList(3));
    }
};

QTEST_GUILESS_MAIN(ClientTest)
#include "client_test.moc"
