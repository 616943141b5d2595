#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace sk;
using namespace sk::test;

namespace
{

const QStringList oddKeys{"user", "Sword ",    " Shield", "\"eve\"",     "a,b",
                          "c;d",  "two words", "'=1",     "1,000",       "tab\there",
                          "x/y",  "\"open",    "5001",    "Player_5002", "Player_5003"};

/// The game saves this just before our first write arrives.
void raceWith(Rig& rig, const QByteArray& value)
{
    rig.meddle = [&rig, value, isFirst = true](const sandbox::HttpRequest& request) mutable {
        if (request.method == "PATCH" && std::exchange(isFirst, false))
            rig.put(someKey, value);
        return sandbox::Server::Interference();
    };
}

} // namespace

class TargetsTest : public QObject
{
    Q_OBJECT

private slots:
    void whatACommandPrintsIsReadBackAsThoseKeys_data()
    {
        QTest::addColumn<QString>("command");
        for (const char* command : {"keys Saves", "keys Saves --json", "keys Saves --all-scopes", "search FILE",
                                    "search FILE --json"})
            QTest::newRow(command) << command;
    }

    void whatACommandPrintsIsReadBackAsThoseKeys()
    {
        QFETCH(QString, command);
        Rig rig;
        for (const QString& name : oddKeys)
            rig.put(key(name), R"({"c":0})");
        const QString file = rig.folder.filePath("all.sqlite");
        CHECK_ENDS(run(rig, "export --to " + file), 0, "Complete");
        const QString listed = run(rig, command.replace("FILE", file)).out;

        CHECK_ENDS(run(rig, "bulk edit Saves --add /c=1 --apply --keys -", listed.toUtf8()), 0,
                   QString("Done %1\n").arg(oddKeys.size()));
        for (const QString& name : oddKeys)
            QCOMPARE(rig.stored(key(name), "/c"), "1");
    }

    void eachOddKeyIsItselfEvenAloneOrFirst()
    {
        Rig rig;
        rig.put(key("k0"), "1");
        for (const QString& name : oddKeys)
            rig.put(key(name), "1");
        for (const QString& name : oddKeys) {
            CHECK_ENDS(run(rig, "bulk delete Saves --keys -", printable(name).toUtf8() + '\n'), 0,
                       "change\t" + key(name).describe().trimmed());
            CHECK_ENDS(run(rig, "bulk delete Saves --keys -", printable(name).toUtf8() + "\nk0\n"), 0,
                       "Will change 2\n");
        }
    }

    void aLineThatCouldMeanEitherOfTwoKeysIsRefused_data()
    {
        QTest::addColumn<QString>("meant");
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("format");
        QTest::newRow("padded") << "Sword " << "Sword" << "";
        QTest::newRow("quoted") << "\"eve\"" << "eve" << "";
        QTest::newRow("guarded") << "'=1" << "=1" << " --json";
    }

    void aLineThatCouldMeanEitherOfTwoKeysIsRefused()
    {
        QFETCH(QString, meant);
        QFETCH(QString, other);
        QFETCH(QString, format);
        Rig rig;
        rig.put(key(meant), R"({"c":1})");
        rig.put(key(other), R"({"c":2})");
        const QString file = rig.folder.filePath("all.sqlite");
        CHECK_ENDS(run(rig, "export --to " + file), 0, "Complete");
        CHECK_ENDS(run(rig, "bulk delete Saves --apply --keys -",
                       runWith(rig, {"keys", "Saves", "--prefix", meant}).out.toUtf8()),
                   2, "the store has both");

        CHECK_ENDS(run(rig, "bulk delete Saves --apply --keys -",
                       run(rig, "search --where /c=1 " + file + format).out.toUtf8()),
                   0, "Done 1\n");
        QCOMPARE(rig.stored(key(meant)), "");
        // Now that one is gone, its line still does not mean the other.
        CHECK_ENDS(run(rig, "bulk delete Saves --apply --again --keys -", meant.toUtf8()), 2,
                   "the store has both");
        QCOMPARE(rig.stored(key(other), "/c"), "2");
    }

    void aRowForNearlyThisStoreIsNotLeftOut()
    {
        Rig rig;
        rig.fill(2, "1");
        for (const QByteArray rows : {"store,key\nSaves,k0\nsaves,k1\n", "store,key\nSaves,k0\n,k1\n",
                                      "{\"key\":\"k0\"}\n\n{\"store\":\"Saves \",\"key\":\"k1\"}\n"})
            CHECK_ENDS(run(rig, "bulk delete Saves --apply --keys -", rows), 2, "Line 3 names the store");
        QCOMPARE(rig.changingRequests(), 0);
    }

    void aMisspeltLeaderboardIsNotAnEmptyOne()
    {
        const Rig rig;
        CHECK_ENDS(run(rig, "ordered set TopCoins a 1"), 0, "");
        CHECK_ENDS(run(rig, "ordered list TopCoin"), 3, "TopCoins");
        CHECK_ENDS(run(rig, "ordered delete TopCoins a"), 0, "");
        CHECK_PRINTS(run(rig, "ordered list TopCoins"), "");
    }

    void anEmptyListIsNothingToDo()
    {
        Rig rig;
        rig.fill(2, "1");
        for (const QByteArray text : {"", "\r\n", "store\tscope\tkey\ttime\n"})
            CHECK_ENDS(run(rig, "bulk delete Saves --apply --keys -", text), 0, "nothing to change");
        QCOMPARE(rig.changingRequests(), 0);
    }

    void rowsOfAnotherScopeAreRefusedIfAScopeIsGiven()
    {
        Rig rig;
        rig.put({"Saves", "test", "k0"}, "1");
        rig.put(key(0), "1");
        const QByteArray rows = "scope,key\ntest,k0\nglobal,k0\n";
        CHECK_ENDS(run(rig, "bulk delete Saves --apply --scope test --keys -", rows), 2,
                   "Line 3 is for the scope “global”");
        QCOMPARE(rig.changingRequests(), 0);
        CHECK_ENDS(run(rig, "bulk delete Saves --apply --keys -", rows), 0, "Done 2");
    }

    void aRetryMeansTheSameItem_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("one") << "edit Saves Player_1 --add /pets/1/lv=50";
        QTest::newRow("job") << "bulk edit Saves --add /pets/1/lv=50 --apply";
    }

    void aRetryMeansTheSameItem()
    {
        QFETCH(QString, command);
        Rig rig;
        rig.put(someKey, R"({"pets":[{"Id":"a","lv":1},{"Id":"b","lv":2},{"Id":"c","lv":3}]})");
        raceWith(rig, R"({"pets":[{"Id":"b","lv":4},{"Id":"c","lv":3}]})");
        QCOMPARE(run(rig, command).code, 0);
        QCOMPARE(rig.stored(someKey, "/pets"), R"([{"Id":"b","lv":54},{"Id":"c","lv":3}])");
        rig.put(someKey, R"({"pets":[{"Id":"d","lv":99},{"Id":"c","lv":3},{"Id":"b","lv":55}]})");
        QCOMPARE(run(rig, "undo --apply").code, 0);
        QCOMPARE(rig.stored(someKey, "/pets"), R"([{"Id":"d","lv":99},{"Id":"c","lv":3},{"Id":"b","lv":5}])");

        rig.put(someKey, R"({"pets":[{"lv":1},{"lv":2},{"lv":3}]})");
        raceWith(rig, R"({"pets":[{"lv":2},{"lv":3}]})");
        QCOMPARE(run(rig, command).code, command.startsWith("bulk") ? 6 : 4);
        QCOMPARE(run(rig, "resume").code, command.startsWith("bulk") ? 6 : 3);
        QCOMPARE(rig.stored(someKey, "/pets"), R"([{"lv":2},{"lv":3}])");
    }

    void aStarIsEveryItemAndAMatchOfNothingIsAnErrorOnlyByHand()
    {
        Rig rig;
        rig.put(key(0), R"({"Slots":[5,6],"Pets":[{"Id":7}]})");
        rig.put(key(1), R"({"Slots":[],"Pets":[]})");
        CHECK_ENDS(run(rig, "edit Saves k1 --set /Slots/*=1"), 2, "nothing at /Slots/*");
        CHECK_ENDS(run(rig, "bulk edit Saves --set /Slots/*=1 --apply"), 0, "Done 1 · Unchanged 1");
        CHECK_ENDS(run(rig, "bulk edit Saves --remove /Pets/[Id:7] --set /Paid=true --apply"), 0,
                   "Done 1 · Unchanged 1");
        CHECK_ENDS(run(rig, "bulk edit Saves --set /Slost/*=1 --apply"), 6, "Without the path 2");
        QCOMPARE(rig.tally(2, ""), R"({"Slots":[1,1],"Pets":[],"Paid":true}×1 {"Slots":[],"Pets":[]}×1)");
    }

    void severalStoresDoNotGoIntoOne()
    {
        Rig rig;
        const QString file = saved(
            rig.folder.filePath("two.jsonl"),
            "{\"store\":\"Pets\",\"key\":\"a\",\"value\":1}\n{\"store\":\"Guilds\",\"key\":\"b\",\"value\":2}\n");
        CHECK_ENDS(run(rig, "import --store Saves --apply " + file), 2, "Guilds, Pets");
        CHECK_ENDS(run(rig, "import --store Saves --only Gilds --apply " + file), 3, "Did you mean Guilds?");
        QCOMPARE(rig.changingRequests(), 0);
        CHECK_ENDS(run(rig, "import --store Saves --only Guilds --apply " + file), 0, "Done 1\n");
        QCOMPARE(rig.stored(key("b")), "2");
    }

    void anOldNumberedSaveIsNotEdited()
    {
        Rig rig;
        for (const QString number : {"9", "10"})
            rig.put(key(number, "DATA/5001"), R"({"c":0})");
        CHECK_ENDS(run(rig, "edit DATA/5001 9 --add /c=5"), 4, "The newest is 10");
        rig.world().setScore(key("10", "DATA/5001"), 10);
        CHECK_ENDS(run(rig, "set DATA/5001 9 -", "{}"), 4, "The newest is 10");
        CHECK_ENDS(run(rig, "edit DATA/5001 10 --add /c=5"), 0, "Written");

        rig.put(key("11", "DATA/5001"), R"({"c":5})");
        rig.world().setScore(key("11", "DATA/5001"), 11);
        CHECK_ENDS(run(rig, "undo"), 4, "The newest is 11");
    }

    void aScoreIsNotSetToWhatReadsAsAnAddition()
    {
        Rig rig;
        rig.world().setScore(key("1", "Top"), 3321);
        CHECK_ENDS(run(rig, "ordered set Top 1 +500"), 2, "increment");
        CHECK_PRINTS(run(rig, "ordered increment Top 1 +1,000"), "4321\n");
    }
};

QTEST_GUILESS_MAIN(TargetsTest)
#include "targets_test.moc"
