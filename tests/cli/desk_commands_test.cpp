#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace sk;
using namespace sk::test;

class DeskCommandsTest : public QObject
{
    Q_OBJECT

private slots:
    void changesOrderedStoresAndWholeStores()
    {
        Rig rig;
        rig.put(someKey, "1");
        for (const QString change : {"set Top a 5", "set Top b -3", "set Top c 1e2", "delete Top c"})
            CHECK_ENDS(run(rig, "ordered " + change), 0, "Written as change");
        CHECK_PRINTS(run(rig, "ordered increment Top a 2"), "7\n");
        CHECK_ENDS(run(rig, "undo 4"), 0, "100");
        CHECK_PRINTS(run(rig, "ordered list Top"), "c\t100\na\t7\nb\t-3\n");
        CHECK_PRINTS(run(rig, "ordered list Top --ascending --min -3 --max 7"), "b\t-3\na\t7\n");
        CHECK_PRINTS(run(rig, "ordered get Top b"), "-3\n");
        CHECK_ENDS(run(rig, "ordered get Top z"), 3, "");
        rig.log.clear();
        for (const QString bad : {"set Top a 1.5", "set Top a five", "set Top a 9007199254740993",
                                  "increment Top a 0.5", "list Top --min 2 --max 1", ""})
            CHECK_ENDS(run(rig, "ordered " + bad), 2, "");
        QCOMPARE(rig.log.size(), 0);

        CHECK_ENDS(run(rig, "store delete Saves"), 0, "add --apply");
        CHECK_ENDS(run(rig, "store delete Saves --apply --read-only"), 4, "read-only");
        QCOMPARE(rig.changingRequests(), 0);
        CHECK_ENDS(run(rig, "store delete Saves --apply"), 0, "30 days");
        CHECK_PRINTS(run(rig, "stores"), "");
        CHECK_ENDS(run(rig, "store undelete Saves"), 0, "is back");
        CHECK_ENDS(run(rig, "store undelete Never"), 3, "");
        CHECK_ENDS(run(rig, "snapshot"), 0, "A snapshot was taken");
        CHECK_ENDS(run(rig, "snapshot"), 0, "had been taken already");
    }

    void showsCopiesAndErasesAPlayer()
    {
        Rig rig;
        const Address save{"Saves", defaultScope, "Player_1004"};
        rig.put(save, R"({"c":5})", "[1004]");
        CHECK_ENDS(run(rig, "player " + sandbox::sampleUserName(UserId(1004))), 0,
                   "standard\tSaves › Player_1004\tunseen");
        CHECK_ENDS(run(rig, "player Nobody"), 3, "No Roblox user");
        CHECK_ENDS(run(rig, "erase 1004 --apply"), 2, "does not guess");
        CHECK_ENDS(run(rig, "templates --save"), 0, "Player_{UserId}");
        rig.interfere("GET", {reply(403, "{}")});
        CHECK_ENDS(run(rig, "player 1004 --json"), 1, R"("state":"failed")");

        CHECK_ENDS(run(rig, "copy Saves Player_1004 --to-key Player_2000"), 0, "Written");
        QCOMPARE(rig.world().versionAt({"Saves", defaultScope, "Player_2000"})->users, "[2000]");
        rig.put(save, R"({"c":6})", "[1004]");
        CHECK_ENDS(run(rig, "copy Saves Player_1004 --to-key Player_2000"), 4, "--overwrite");
        const QString intoTest = " --universe 4200000002 --from-universe 4200000001";
        CHECK_ENDS(run(rig, "copy-player 1004 7 --apply" + intoTest), 0, "Player_7");
        QCOMPARE(rig.server.world(sandbox::testUniverse).versionAt({"Saves", defaultScope, "Player_7"})->users,
                 "[7]");
        CHECK_PRINTS(run(rig, "compare Saves Player_2000 --to-key Player_7" + intoTest),
                     "~ /c: 5 -> 6\n~ users/0: 2000 -> 7\n");
        CHECK_ENDS(run(rig, "bulk copy Saves --apply" + intoTest), 0, "Done 2");

        const QByteArray request = "User Id: 1004 in the game(s) with Ids: " +
                                   QByteArray::number(sandbox::startPlaceOf(Rig::universe));
        CHECK_ENDS(run(rig, "erase --request -", request), 0, "Will be deleted\tstandard\tSaves › Player_1004");
        CHECK_ENDS(run(rig, "erase --request - --apply", "SampleNotification " + request), 2,
                   "Nobody is erased");
        QCOMPARE(rig.stored(save), R"({"c":6})");
        CHECK_ENDS(run(rig, "erase --request - --apply --json", request), 0, R"("status":"complete")");
        CHECK_ENDS(run(rig, "undelete Saves Player_1004"), 4, "has been erased");
    }

    void findsByValueAndRepairsJustThose()
    {
        Rig rig;
        for (int user = 1001; user <= 1020; ++user)
            rig.put({"Saves", defaultScope, "Player_" + QString::number(user)},
                    user % 10 ? R"({"c":5})" : R"({"c":9000})");
        const QString file = rig.folder.filePath("saves.sqlite");
        CHECK_ENDS(run(rig, "export --to " + file), 0, "Requests for each 1,000 entries");
        CHECK_ENDS(run(rig, "export Nothing --to " + file + ".csv"), 3, "");
        CHECK_PRINTS(run(rig, "query " + file + " \"SELECT count(*), max(at(value, '/c')) FROM entries\""),
                     "20\t9000\n");
        CHECK_ENDS(run(rig, "query " + file + " \"DROP TABLE entries\""), 2, "Only a query that reads");
        const QString found = saved(rig.folder.filePath("found.tsv"),
                                    run(rig, "search " + file + " --where /c>100").out.toUtf8());
        const QString repair = "bulk edit Saves --set /c=5 --keys " + found;
        CHECK_ENDS(run(rig, repair), 0, "  ~ /c: 9000 -> 5\nWill change 2\n");
        CHECK_ENDS(run(rig, "resume"), 3, "no unfinished job");
        CHECK_ENDS(run(rig, "bulk delete Saves --apply --prefix="), 2, "--prefix is empty");
        QCOMPARE(rig.changingRequests(), 0);
        CHECK_ENDS(run(rig, repair + " --apply --trial 1 --snapshot"), 0, "Paused");
        CHECK_PRINTS(run(rig, "resume"), "Done 2\n");
        CHECK_ENDS(run(rig, "undo"), 0, "Will change 2");
        QCOMPARE(rig.stored({"Saves", defaultScope, "Player_1010"}), R"({"c":5})");
        CHECK_ENDS(run(rig, "undo --apply --trial 1"), 0, "Paused");
        CHECK_PRINTS(run(rig, "undo --apply"), "Done 2\n");
        CHECK_ENDS(run(rig, "undo --apply"), 3, "no change to undo");
        QCOMPARE(rig.stored({"Saves", defaultScope, "Player_1010"}), R"({"c":9000})");
        CHECK_ENDS(run(rig, "jobs"), 0, "undone\tEdit chosen keys of Saves");
        CHECK_ENDS(run(rig, "bulk edit Saves --add /c=1 --apply --keys " + saved(found, "1001\n4444\n")), 6,
                   "missing\tSaves › Player_4444");
        CHECK_ENDS(run(rig, "bulk edit Saves --add /c=1 --apply --keys " + found), 6, "--again");
        QCOMPARE(rig.stored({"Saves", defaultScope, "Player_1001"}), R"({"c":6})");
    }
};

QTEST_GUILESS_MAIN(DeskCommandsTest)
#include "desk_commands_test.moc"
