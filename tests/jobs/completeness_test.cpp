#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace sk;
using namespace sk::test;
using Interference = sandbox::Server::Interference;

namespace
{

const QByteArray notFound = R"({"code":5,"message":"Not found."})";

void putNumberedSave(Rig& rig, const QString& store, int number, Duration age = 0s)
{
    const Address address = key(QString::number(number), store);
    rig.world().append(address, {.time = rig.clock.now() - age, .value = QByteArray::number(number)});
    rig.world().setScore(address, number);
}

} // namespace

class CompletenessTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobThatFindsNothingSaysWhy_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<bool>("listsAsEmpty");
        for (const char* command : {"bulk rollback --at \"1h ago\" --apply", "bulk delete --apply",
                                    "bulk delete", "bulk edit --add /c=1 --apply", "bulk undelete --apply",
                                    "bulk copy --to-store Other --apply", "export --to FILE"}) {
            QTest::addRow("%s", command) << command << false;
            QTest::addRow("%s, where a store that is not there is empty", command) << command << true;
        }
    }

    void aJobThatFindsNothingSaysWhy()
    {
        QFETCH(QString, command);
        QFETCH(bool, listsAsEmpty);
        Rig rig;
        rig.fill(2, R"({"c":0})");
        rig.put({"Admins", "Adonis", "a"}, "1");
        rig.world().setScore(key("1001", "TopCoins"), 5);
        rig.meddle = [&](const sandbox::HttpRequest& request) {
            return listsAsEmpty && request.target.contains("/data-stores/Savse/") &&
                           request.path().endsWith("/entries")
                       ? reply(200, "{}")
                       : Interference();
        };
        const QString file = rig.folder.filePath("out.jsonl");
        command.replace("FILE", file);

        CHECK_ENDS(run(rig, command + " Savse"), 3, "Did you mean Saves?");
        CHECK_ENDS(run(rig, command + " Savse --keys -", "k0\n"), 3, "Did you mean Saves?");
        CHECK_ENDS(run(rig, command + " TopCoins"), 3, "is an ordered store");
        CHECK_ENDS(run(rig, command + " Admins --scope global"), 3, "It has keys in: Adonis.");
        CHECK_ENDS(run(rig, command + " Saves --prefix K"), 3, "starts with “K”");
        QVERIFY(!QFile::exists(file));
        CHECK_PRINTS(run(rig, "jobs"), "");
    }

    void workThatIsDoneAlreadyIsNoMistake()
    {
        Rig rig;
        rig.fill(2, "1");
        CHECK_ENDS(run(rig, "bulk delete Saves --apply --keys -", "K0\nK1\n"), 3, "None of these keys exists");
        CHECK_ENDS(run(rig, "bulk delete Saves --apply --prefix k"), 0, "Done 2");
        CHECK_ENDS(run(rig, "bulk delete Saves --apply --prefix k --note later"), 0, "Done 0");
        CHECK_ENDS(run(rig, "bulk delete Saves --apply --note last --keys -", "k0\n"), 0, "Not there 1");
        CHECK_ENDS(run(rig, "export --ordered Tpo --to " + rig.folder.filePath("a.jsonl")), 3, "Tpo");
    }

    void anExportOfEverythingHasTheOrderedStoresThatAGameNeeds()
    {
        Rig rig;
        putNumberedSave(rig, "DATA/5001", 1, 9h);
        putNumberedSave(rig, "DATA/5001", 2);
        rig.world().setScore(key("5001", "Top"), 7);
        CHECK_ENDS(run(rig, "ordered list Top"), 0, "5001");

        const QString file = rig.folder.filePath("all.sqlite");
        CHECK_ENDS(run(rig, "export --to " + file), 0, "Done 5");
        CHECK_ENDS(run(rig, "--universe 88 import --apply " + file), 0, "Done 5");
        QCOMPARE(rig.server.world(UniverseId(88)).score(key("2", "DATA/5001")), 2);
        QCOMPARE(rig.server.world(UniverseId(88)).score(key("5001", "Top")), 7);

        CHECK_ENDS(run(rig, "export DATA/5001 --at \"5h ago\" --overwrite --to " + file), 0, "Done 2");
        CHECK_PRINTS(Program({"query", file, "SELECT kind, key FROM entries ORDER BY kind"}).finish(),
                     "ordered\t1\nstandard\t1\n");
    }

    void anOrderedStoreThatCannotBeListedLeavesTheExportIncomplete()
    {
        Rig rig;
        putNumberedSave(rig, "DATA/5001", 1);
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.target.contains("ordered") ? reply(403, "{}") : Interference();
        };
        CHECK_ENDS(run(rig, "export --to " + rig.folder.filePath("all.jsonl")), 6, "--skip-failed");
        rig.meddle = {};
        CHECK_ENDS(run(rig, "resume"), 0, "Done 2\n");
    }

    void aListingThatBreaksOffIsAFailure()
    {
        Rig rig;
        rig.fill(600, "1");
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.target.contains("pageToken") ? reply(404, notFound) : Interference();
        };
        const QString file = rig.folder.filePath("all.jsonl");
        for (const QString& command :
             QStringList{"export --to " + file, "export Saves --to " + file, "keys Saves", "bulk delete Saves"})
            CHECK_ENDS(run(rig, command), 1, "broke off");
        QVERIFY(!QFile::exists(file));
    }

    void oneKeyThatAlwaysFailsDoesNotWithholdTheRest()
    {
        Rig rig;
        rig.fill(3, "1");
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.target.endsWith("/k1") ? reply(400, R"({"code":3})") : Interference();
        };
        const QString file = rig.folder.filePath("all.jsonl");
        CHECK_ENDS(run(rig, "export Saves --to " + file), 6, "resume 1 --skip-failed");
        QVERIFY(!QFile::exists(file));
        CHECK_ENDS(run(rig, "resume 1 --skip-failed"), 6, "failed\tSaves › k1");
        QCOMPARE(bytesOf(file).count('\n'), 2);
    }

    void aMistypedPathOrStoreIsNamed()
    {
        Rig rig;
        rig.fill(2, R"({"Coins":5})");
        const QString file = rig.folder.filePath("all.sqlite");
        CHECK_ENDS(run(rig, "export --to " + file), 0, "Done 2");
        for (const QString how : {"search --where \"/coins > 1\"", "search --column /coins",
                                  "search --highest /coins", "search --shared /coins", "survey --path /coins",
                                  "search --where \"/Coins > 1 or not /coins = 2\""})
            CHECK_ENDS(run(rig, how + ' ' + file), 2, "No entry has anything at /coins");
        CHECK_ENDS(run(rig, "search --where \"> 1\" " + file), 2, "Give a path");
        CHECK_ENDS(run(rig, "search --where \"/coins missing\" " + file), 0, "No entry has anything at /coins");
        CHECK_ENDS(run(rig, "search --store saves " + file), 3, "Did you mean Saves?");
        CHECK_ENDS(run(rig, "search --where \"/Coins > 5\" " + file), 0, "No entry matches");
        CHECK_ENDS(run(rig, "export --column /coins --to " + rig.folder.filePath("a.csv")), 6,
                   "No entry has anything at /coins");
    }

    void unknownOutcomesDoNotStopAJobAndResumeSendsADroppedDeleteAgain()
    {
        Rig rig;
        rig.fill(30, "1");
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.method == "DELETE" ? reply(503, "") : Interference();
        };
        const Job job = rig.runJob({.kind = JobKind::Delete, .stores = {"Saves"}}).value();
        QCOMPARE(job.describeCounts(), "Done 0 · Outcome unknown 30");

        rig.meddle = {};
        rig.put(key(0), "2");
        QCOMPARE(rig.run(rig.session().jobs().run(job.id()))->describeCounts(), "Done 29 · Outcome unknown 1");
        QCOMPARE(rig.tally(30, ""), "×29 2×1");
    }

    void anEditThatLandsAfterItWasSettledCanBeUndone()
    {
        Rig rig;
        rig.put(someKey, R"({"c":1})");
        rig.interfere("PATCH", {{sandbox::Switch::Hang}});
        {
            const Program killed(rig, QProcess::splitCommand(u"edit Saves Player_1 --add /c=5"));
            QTRY_COMPARE_WITH_TIMEOUT(rig.arrivals("PATCH").size(), 1, 20'000);
        }
        CHECK_ENDS(run(rig, "changes"), 0, "not-applied");
        rig.put(someKey, R"({"c":6})");
        CHECK_ENDS(run(rig, "get Saves Player_1"), 0, "Found in place");
        CHECK_ENDS(run(rig, "undo"), 0, "Change 1 was");
        QCOMPARE(rig.stored(someKey, "/c"), "1");
    }

    void anEditThatIsGivenAgainIsNotTakenForTheKilledOne()
    {
        Rig rig;
        rig.put(someKey, R"({"c":1})");
        rig.interfere("PATCH", {{sandbox::Switch::Hang}});
        {
            const Program killed(rig, QProcess::splitCommand(u"edit Saves Player_1 --add /c=5"));
            QTRY_COMPARE_WITH_TIMEOUT(rig.arrivals("PATCH").size(), 1, 20'000);
        }
        CHECK_ENDS(run(rig, "edit Saves Player_1 --add /c=5"), 0, "change 2");
        CHECK_ENDS(run(rig, "changes 1"), 0, "not-applied");
        QCOMPARE(rig.stored(someKey, "/c"), "6");
    }
};

QTEST_GUILESS_MAIN(CompletenessTest)
#include "completeness_test.moc"
