#include "app/files/export_file.h"
#include "app/jobs/chosen_keys.h"
#include "tests/support/files.h"
#include "tests/support/generate.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;

namespace
{

QString counted(const Result<Job>& job)
{
    return job ? job->statusId() + ": " + job->describeCounts() : job.error().message;
}

QString keysIn(const QByteArray& text, const QString& column = {})
{
    Rig rig;
    const auto file =
        rig.run(keysFromFile(&rig.session().client(), {}, {"keys.csv", text, {"Saves"}, false, column}));
    QStringList keys;
    for (const Address& address : file.value_or(KeyList()).keys)
        keys << (address.scope == defaultScope ? address.key : address.scope + '/' + address.key);
    return file ? keys.join('|') : file.error().message;
}

QByteArray line(const QByteArray& key, const QByteArray& value)
{
    return R"({"store":"Saves","key":")" + key + R"(","value":)" + value + "}\n";
}

} // namespace

class TransferTest : public QObject
{
    Q_OBJECT

private slots:
    void case16AnExportGoesWholeIntoTheConnectedUniverse_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("SQLite") << "all.sqlite";
        QTest::newRow("JSON Lines") << "all.JSONL";
    }

    void case16AnExportGoesWholeIntoTheConnectedUniverse()
    {
        QFETCH(QString, name);
        Rig rig;
        QRandomGenerator random(7);
        QList<Address> all{{"Odd/name", "mobile", ".."}, {"Odd/name", defaultScope, "\ufeffa\tb@c"}};
        for (int i = 0; i < 300; ++i)
            all.append({"Saves", i % 9 ? defaultScope : "other", QString::number(i)});
        for (const Address& address : std::as_const(all))
            rig.put(address, '[' + randomJson(random) + ']', "[1001,-2]", R"({"v":2.0})");
        rig.put(all.last(), "[9007199254740993,1e30,1.0,{},[]]");
        rig.putSave(someKey, sandbox::GameLibrary::Lapis, R"({"c":1})", true);
        const Address score{"Top", defaultScope, "1001", StoreKind::Ordered};
        rig.world().setScore(score, -5);
        const QString file = rig.folder.filePath(name);
        QCOMPARE(counted(rig.runJob({.stores = {"Saves", "Odd/name"}, .orderedStores = {"Top"}, .file = file})),
                 "complete: Done 304");
        QCOMPARE(QFile::permissions(file) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
        QCOMPARE(QDir(rig.folder.path()).entryList({"all*"}), QStringList{name});

        rig.disconnectAll();
        rig.log.clear();
        rig.connect([](NetworkConfig& config) { config.universe = UniverseId(88); });
        QCOMPARE(counted(rig.runJob({.kind = JobKind::Import, .file = file})), "complete: Done 304");
        for (const Rig::Arrival& arrival : std::as_const(rig.log))
            QVERIFY2(arrival.request.target.contains("/universes/88/"), arrival.request.target.constData());
        sandbox::World other = rig.server.world(UniverseId(88));
        for (const Address& address : std::as_const(all)) {
            const auto from = rig.world().versionAt(address);
            const auto to = other.versionAt(address);
            QCOMPARE(to->value + to->users + to->attributes, from->value + from->users + from->attributes);
        }
        QVERIFY(rig.stored(someKey).contains("lockId") && !other.versionAt(someKey)->value.contains("lockId"));
        QCOMPARE(other.score(score), -5);
        QCOMPARE(counted(rig.runJob({.kind = JobKind::Import, .file = file})),
                 "complete: Done 0 · Already done 304");
        QCOMPARE(counted(rig.runJob({.kind = JobKind::Import, .file = file, .note = "once more"})),
                 "complete: Done 0 · Unchanged 304");
    }

    void releasedExportsStillImport()
    {
        for (const QString name : {"export.sqlite", "export.jsonl"}) {
            Rig rig;
            const QString file = SOURCE_DIR "/tests/fixtures/0.2.0/" + name;
            QCOMPARE(counted(rig.runJob({.kind = JobKind::Import, .file = file})), "complete: Done 3");
            QCOMPARE(rig.stored({"Wallets", defaultScope, "1003"}), R"({"currency":5,"big":9007199254740993})");
        }
    }

    void anExportIsPartialUntilItIsCompleteAndResumes()
    {
        Rig rig;
        for (int i = 0; i < 50; ++i)
            rig.put({i % 2 ? "A" : "B", defaultScope, "k" + QString::number(i)}, "1");
        const JobSpec spec{.file = rig.folder.filePath("out.jsonl")};
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.target.endsWith("/k7") ? reply(500, "") : sandbox::Server::Interference();
        };
        QCOMPARE(counted(rig.runJob(spec)), "incomplete: Done 49 · Failed 1");
        QVERIFY(!QFile::exists(spec.file));
        QCOMPARE(counted(rig.runJob({.kind = JobKind::Import, .file = partialPathOf(spec.file)})),
                 "incomplete: Done 0 · Unchanged 49");
        rig.meddle = {};
        rig.disconnectAll();
        rig.log.clear();
        QCOMPARE(counted(rig.runJob(spec)), "complete: Done 50");
        QCOMPARE(rig.log.size(), 1);
        QCOMPARE(bytesOf(spec.file).count('\n'), 50);
        CHECK_FAILS(rig.runJob(spec), Fault::Invalid, "exists already");
    }

    void exportsAsOfATimeToACsvThatRunsNothing()
    {
        Rig rig;
        rig.put({"Saves", defaultScope, "=1+1"}, "{\"n\":-5,\"s\":\" @SUM(A1), \\\"x\\\"\"}");
        const Instant then = rig.clock.now() + 1h;
        const QByteArray stamp = rig.world().versionAt({"Saves", defaultScope, "=1+1"})->revision.toLatin1() +
                                 "\",\"" + toRfc3339(rig.clock.now()).toLatin1();
        rig.runFor(2h);
        rig.world().append({"Saves", defaultScope, "=1+1"}, {.time = rig.clock.now(), .deleted = true});
        rig.put(someKey, "2");
        const QString file = rig.folder.filePath("then.csv");
        QCOMPARE(counted(rig.runJob(
                     {.time = then, .file = file, .columns = {path("/n"), path("/s"), path("/none")}})),
                 "incomplete: Done 1 · Not there 1");
        QCOMPARE(bytesOf(file).split('\n').value(1),
                 "\"standard\",\"Saves\",\"global\",\"'=1+1\",\"" + stamp +
                     "\",\"[]\",\"{}\",\"-5\",\"' @SUM(A1), \"\"x\"\"\",\"\"\r");
        QCOMPARE(keysIn(*readTextFile(file)), "=1+1");
    }

    void aBadLineIsNamedBeforeAnythingIsWritten()
    {
        Rig rig;
        const auto import = [&](const QByteArray& text) {
            return rig.runJob({.kind = JobKind::Import, .file = saved(rig.folder.filePath("in.jsonl"), text)});
        };
        for (const QByteArray& bad :
             {line("b", "[1,]"), line("b", "null"), line("", "1"), line("a", "2"),
              line("b", R"(1,"users":"x")"), line("b", R"({"x":1,"x":2})"),
              line("b", R"(1.5,"kind":"ordered")"), line(QByteArray(51, 'k'), "1"), line("b", "1").left(20)})
            CHECK_FAILS(import(line("a", "1") + '\n' + bad), Fault::Invalid, "Line 3: ");
        CHECK_FAILS(import("\n"), Fault::Invalid, "holds no entries");
        QCOMPARE(rig.log.size(), 0);
        QVERIFY(rig.session().jobs().list()->isEmpty());
        rig.put({"Saves", defaultScope, "b"}, "9");
        QCOMPARE(counted(import("\xEF\xBB\xBF" +
                                QByteArray(line("a", "1") + "\n" + line("a", "1") + line("b", "2").trimmed())
                                    .replace("\n", "\r\n"))),
                 "incomplete: Done 1 · Not overwritten 1");
        QCOMPARE(rig.stored({"Saves", defaultScope, "b"}), "9");
    }

    void importsAnOpenCloudToolsDumpAndCallsItIncomplete()
    {
        Rig rig;
        const QString file = rig.folder.filePath("dump.sqlite3");
        sql::Database(file, {{R"(
            CREATE TABLE datastore (data_type, key_name, universe_id, datastore_name, scope, version, data_raw, userids, attributes);
            CREATE TABLE datastore_pending (key_name); CREATE TABLE datastore_deleted (datastore_name, scope, key_name);
            INSERT INTO datastore VALUES ('x', 'Player_1', 5, 'Saves', 'global', 'v', '[1.0]', '[1001]', NULL);
            INSERT INTO datastore_pending VALUES ('Player_2'); INSERT INTO datastore_deleted VALUES ('Saves', 'global', 'kept'))"}})
            .seal();
        rig.put({"Saves", defaultScope, "kept"}, "1");
        const auto job = rig.runJob({.kind = JobKind::Import, .file = file});
        QCOMPARE(counted(job), "incomplete: Done 1");
        CHECK_FAILS(job->verdict(), Fault::Incomplete, "The file is incomplete");
        QCOMPARE(rig.stored(someKey) + rig.world().versionAt(someKey)->users +
                     rig.stored({"Saves", defaultScope, "kept"}),
                 "[1.0][1001]1");
    }

    void readsKeyFilesAsPeopleSaveThem_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "007\nPlayer_2\n";
        QTest::newRow("untidy") << "\r\n 007 \r\n\r\nPlayer_2\r\n007";
        QTest::newRow("old Mac") << "007\rPlayer_2\r";
        QTest::newRow("heading") << "User ID\n007\nPlayer_2";
        QTest::newRow("title") << "Exploiters, as of Monday\n\n007\nPlayer_2";
        QTest::newRow("commas") << "name,KEY,coins\n\"a, b\",007,5\n,,\nc,\"Player_2\",\"1,5\"";
        QTest::newRow("semicolons")
            << "Report; final, really;\n;;\nCoins;Key;Note\n1,5;007;x\n2,5;Player_2;y\n";
        QTest::newRow("hint") << "sep=;\nid;key\n1;007\n2;Player_2\n";
        QTest::newRow("tabs") << "Players\nstore\tkey\nSaves\t007\nOther\tx\nSaves\tPlayer_2\n";
        QTest::newRow("padded") << ",007,\n,Player_2,\n";
        QTest::newRow("joined files") << "key,n\n007,1\nkey,n\nPlayer_2,2\n";
    }

    void readsKeyFilesAsPeopleSaveThem()
    {
        QFETCH(QString, text);
        QCOMPARE(keysIn(text.toUtf8()), "007|Player_2");
    }

    void saysWhatIsUnclearInAKeyFile()
    {
        CHECK_CONTAINS(keysIn("who,coins\n1001,5\n1002,6"),
                       "unclear which column holds the keys. Line 1 has: 1 “who”, 2 “coins”");
        QCOMPARE(keysIn("who,coins\n1001,5\n1002,6", "Who"), "1001|1002");
        QCOMPARE(keysIn("who,coins\n1001,5\n1002,6", "1"), "1001|1002");
        QCOMPARE(keysIn("1001,5\n1002,6", "2"), "5|6");
        QCOMPARE(keysIn("key,scope\na,mobile\na,"), "mobile/a|a");
        CHECK_CONTAINS(keysIn("user id,player id\n1,2"), "unclear");
        CHECK_CONTAINS(keysIn("ID,Account\n1,1010\n2,1011"), "unclear");
        QCOMPARE(keysIn("id,reason\n1010,spam"), "1010");
        QCOMPARE(keysIn("Visits\nEvent\nPlayers\nEconomy"), "Visits|Event|Players|Economy");
        QCOMPARE(keysIn("1010,player\n1011,admin", "1"), "1010|1011");
        QCOMPARE(keysIn("two words\nplain"), "two words|plain");
        QCOMPARE(parseKeyFile("key\n1013", {})->holds, KeyFile::Holds::Keys);
        QCOMPARE(parseKeyFile("user id\n1013", {})->holds, KeyFile::Holds::UserIds);
        CHECK_CONTAINS(keysIn("1001\r\n1.23457E+09\r\n"), "Line 2: “1.23457E+09”");
        CHECK_CONTAINS(keysIn("a\n\"b\nc\nd"), "Line 2: the key runs on");
        QCOMPARE(keysIn("key\n\n"), "");
        CHECK_CONTAINS(keysIn("store,key\nOther,a\n"), "no keys");
    }
};

QTEST_GUILESS_MAIN(TransferTest)
#include "transfer_test.moc"
