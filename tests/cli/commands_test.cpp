#include "tests/support/program.h"

using namespace sk;
using namespace sk::test;

class CommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void browsesEditsAndRollsBack()
    {
        Rig rig;
        const RevisionId old = rig.put(someKey, R"({"c":9,"paid":[]})", "[1]");
        rig.put({"Saves", "other", "x"}, "1");
        rig.runFor(1h);
        CHECK_PRINTS(run(rig, "stores"), "Saves\n");
        CHECK_PRINTS(run(rig, "keys Saves"), "Player_1\n");
        CHECK_PRINTS(run(rig, "keys Saves --all-scopes --prefix x"), "other/x\n");
        CHECK_PRINTS(run(rig, "increment Saves x -5 --scope other"), "-4\n");
        CHECK_PRINTS(run(rig, "set Saves Player_1 - --if-revision " + old.text, R"({"c":0,"paid":["r1"]})"),
                     "~ /c: 9 -> 0\n+ /paid/0: \"r1\"\n");
        CHECK_PRINTS(run(rig, "diff Saves Player_1 " + old.text), "~ /c: 9 -> 0\n+ /paid/0: \"r1\"\n");
        QCOMPARE(run(rig, "history Saves Player_1").out.count('\n'), 2);
        CHECK_PRINTS(run(rig, "get Saves Player_1 --json --revision " + old.text),
                     R"({"kind":"standard","store":"Saves","scope":"global","key":"Player_1","revision":")" +
                         old.text + R"(","time":")" + toRfc3339(rig.clock.now() - 1h) +
                         R"(","users":[1],"attributes":{},"value":{"c":9,"paid":[]}})" + '\n');
        CHECK_PRINTS(run(rig, "rollback Saves Player_1 --keep /paid --revision " + old.text), "~ /c: 0 -> 9\n");
        CHECK_PRINTS(run(rig, "edit Saves Player_1 --set /n=1 --add /n=2 --move /n=/m --remove /c"),
                     "- /c: 9\n+ /m: 3\n");
        QCOMPARE(run(rig, "undo").code, 0);
        QCOMPARE(run(rig, "delete Saves Player_1").code, 0);
        CHECK_PRINTS(run(rig, "keys Saves --deleted --json"),
                     "{\"scope\":\"global\",\"key\":\"Player_1\",\"deleted\":true}\n");
        QCOMPARE(run(rig, "undelete Saves Player_1").code, 0);
        CHECK_PRINTS(run(rig, "get Saves Player_1"), "{\"c\":9,\"paid\":[\"r1\"]}\n");
        QCOMPARE(run(rig, "changes --json").out.count('\n'), 7);
    }

    void exitCodes_data()
    {
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("words");
        const QList<std::tuple<const char*, int, QString>> rows{
            {"frobnicate", 2, "no command"},
            {"get Saves", 2, "Usage: storekeeper-cli get STORE KEY"},
            {"get Saves Player_1 --apply", 2, "Unknown option"},
            {"get Saves Player_1 --at soon", 2, "not a time"},
            {"set Saves Player_1 - --if-revision=", 2, "--if-revision is empty"},
            {"stores --share 0", 2, "--share must be"},
            {"stores --rate fast=1", 2, "--rate takes"},
            {"increment Saves Player_1 1.5", 2, "not a whole number"},
            {"edit Saves Player_1 --add /typo=1", 2, "nothing at /typo"},
            {"edit Saves Player_1 --set /a=oops", 2, "is not JSON"},
            {"rollback Saves Player_1", 2, "--revision or --at"},
            {"set Saves Player_1 /no/such/file", 1, "Cannot read"},
            {"keys Missing", 3, "not found"},
            {"get Saves missing", 3, "not found"},
            {"get Saves Player_1 --revision nope", 3, "no revision"},
            {"set Saves missing -", 3, "--create"},
            {"undo", 3, "no change to undo"},
            {"set Saves Player_1 - --if-revision stale", 4, "has changed"},
            {"undelete Saves Player_1", 4, "exists already"},
            {"delete Saves Player_1 --read-only", 4, "read-only"},
            {"delete Saves online", 4, "--wait"},
            {"delete Saves Player_1 --dry-run", 0, "nothing was written"},
            {"explain 301", 0, ""},
        };
        for (const auto& [command, code, words] : rows)
            QTest::newRow(command) << code << words;
    }

    void exitCodes()
    {
        QFETCH(int, code);
        QFETCH(QString, words);
        Rig rig;
        rig.put(someKey, R"({"a":1})");
        rig.putSave({"Saves", defaultScope, "online"}, sandbox::GameLibrary::ProfileStore, "{}", true);
        const Program::Ending ending = run(rig, QTest::currentDataTag(), "5");
        CHECK_CONTAINS(ending.err, words);
        QCOMPARE(ending.code, code);
        QCOMPARE(rig.changingRequests(), 0);
    }

    void anUnknownOutcomeExitsWithFive()
    {
        Rig rig;
        rig.put(someKey, "1");
        rig.interfere("DELETE", {{sandbox::Switch::ServerError}});
        QCOMPARE(run(rig, "delete Saves Player_1").code, 5);
    }

    void readsFilesAsWindowsSavesThem()
    {
        Rig rig;
        const QString text = "{\r\n  \"é\": \"🐙\"\r\n}\r\n";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            rig.put(someKey, "0");
            QStringEncoder encode(encoding, QStringConverter::Flag::WriteBom);
            QCOMPARE(run(rig, "set Saves Player_1 -", encode(text)).code, 0);
            QCOMPARE(rig.stored(someKey), "{\"é\":\"🐙\"}");
        }
        CHECK_CONTAINS(run(rig, "set Saves Player_1 -", "\"caf\xe9\"").err, "not UTF-8");
        CHECK_CONTAINS(run(rig, "set Saves Player_1 -", "{\r\n\"a\":1,\r\n}").err,
                       "Line 2, column 6: a trailing comma");
    }

    void namesCannotSteerATerminal()
    {
        Rig rig;
        rig.put({"Saves", defaultScope, "a\x1b[2J\nb"}, "1");
        CHECK_PRINTS(run(rig, "keys Saves"), "a\\u001b[2J\\u000ab\n");
    }

    void aLoopOfCommandsSharesOneAllowance()
    {
        Rig rig;
        rig.put(someKey, "1");
        for (int i = 0; i < 3; ++i)
            QCOMPARE(run(rig, "get Saves Player_1 --rate read=3").code, 0);
        Program fourth(rig, {"get", "Saves", "Player_1", "--rate", "read=3", "--data-dir",
                             rig.folder.filePath("elsewhere")});
        QVERIFY(fourth.says("allowance is spent"));
        QCOMPARE(rig.log.size(), 3);
    }

    void programsIncrementingTogetherLoseNothing()
    {
        Rig rig;
        rig.put(someKey, "0");
        std::list<Program> programs;
        for (int i = 0; i < 6; ++i)
            programs.emplace_back(rig, QStringList{"increment", "Saves", "Player_1", "1"});
        for (Program& program : programs)
            QCOMPARE(program.finish().code, 0);
        QCOMPARE(rig.stored(someKey), "6");
    }

    void killedAtAnyStepTheEntryIsUntouchedOrUndoable_data()
    {
        QTest::addColumn<int>("request");
        QTest::addColumn<bool>("lands");
        QTest::addColumn<QString>("outcome");
        QTest::addRow("reading") << 1 << false << "";
        QTest::addRow("journalled, not landed") << 2 << false << "not-applied";
        QTest::addRow("landed, unanswered") << 2 << true << "found-in-place";
        QTest::addRow("settling, not landed") << 3 << false << "not-applied";
        QTest::addRow("settling, landed") << 3 << true << "found-in-place";
        QTest::addRow("sending again") << 4 << false << "not-applied";
    }

    void killedAtAnyStepTheEntryIsUntouchedOrUndoable()
    {
        QFETCH(int, request);
        QFETCH(bool, lands);
        QFETCH(QString, outcome);
        Rig rig;
        rig.put(someKey, "100");
        Program victim(rig, {"increment", "Saves", "Player_1", "10"});
        rig.meddle = [&](const sandbox::HttpRequest& arrived) -> sandbox::Server::Interference {
            if (rig.log.size() == request) {
                victim.kill();
                victim.waitForFinished();
            }
            if (arrived.method != "PATCH")
                return {};
            return {lands ? sandbox::Switch::DropAfter : sandbox::Switch::DropBefore};
        };
        QCOMPARE(victim.finish().code, -1);
        rig.meddle = {};
        QCOMPARE(rig.stored(someKey), lands ? "110" : "100");
        rig.log.clear();
        QCOMPARE(json::read(run(rig, "changes --json").out.toUtf8())["outcome"].toString(), outcome);
        QCOMPARE(rig.changingRequests(), 0);
        QCOMPARE(run(rig, "undo").code, lands ? 0 : 3);
        QCOMPARE(rig.stored(someKey), "100");
    }

    void aWaitEndsWithItsCommand()
    {
        Rig rig;
        rig.putSave(someKey, sandbox::GameLibrary::ProfileStore, R"({"Coins":1})", true);
        Program abandoned(rig, {"edit", "Saves", "Player_1", "--add", "/Data/Coins=500", "--wait"});
        QVERIFY(abandoned.says("Waiting"));
        abandoned.terminate();
        abandoned.finish();
        Program patient(rig, {"edit", "Saves", "Player_1", "--add", "/Data/Coins=10", "--wait"});
        QVERIFY(patient.says("Waiting"));
        rig.putSave(someKey, sandbox::GameLibrary::ProfileStore, R"({"Coins":5})", false);
        QCOMPARE(patient.finish().code, 0);
        QCOMPARE(rig.stored(someKey, "/Data/Coins"), "15");
        CHECK_CONTAINS(run(rig, "changes 1").out, "cancelled");
    }

    void worksOutLimits()
    {
        const QTemporaryDir folder;
        const QString out = Program({"limits", "--players", "1000", "--lifetime-users", "2", "--json",
                                     "--data-dir", folder.path()})
                                .finish()
                                .out;
        CHECK_CONTAINS(
            out,
            R"({"budget":"ordered-write","players":1000,"experience":20300,"allowance":10150,"gameServer":130})");
        CHECK_CONTAINS(out, R"({"budget":"storage","bytes":526385152})");
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
