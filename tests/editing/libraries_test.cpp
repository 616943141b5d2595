#include "app/saves/suphi.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace sk;
using namespace sk::test;
using sandbox::GameLibrary;

namespace
{

const QByteArray compress = R"({"Compress":{"Level":2,"Decimals":3,"Safety":true}})";
const QString rollBack = "rollback Saves Player_1 --at \"5h ago\" ";

QByteArray inString(const QByteArray& text)
{
    return json::quote(QString::fromUtf8(text));
}

/// With "¶" for the byte 0x7F.
QByteArray packed(QString text)
{
    return json::quote(text.replace("¶", "\x7f"));
}

void putOld(Rig& rig, const QByteArray& text, const QByteArray& attributes = "{}",
            const Address& address = someKey)
{
    rig.world().append(address, {.time = rig.clock.now() - 9h, .value = text, .attributes = attributes});
}

} // namespace

class LibrariesTest : public QObject
{
    Q_OBJECT

private slots:
    void aSaveInAStringIsRolledBackAsATable()
    {
        Rig rig;
        putOld(rig, inString(R"({"Coins":900,"Gems":1,"Receipts":[]})"));
        rig.put(someKey, inString(R"({"Coins":5,"Gems":2,"Receipts":["r1"]})"));
        CHECK_ENDS(run(rig, rollBack + "--path /Gems"), 0, "~ /Gems: 2 -> 1");
        CHECK_ENDS(run(rig, "rules Saves --keep /Receipts"), 0, "Receipts");
        CHECK_ENDS(run(rig, rollBack), 0, "keep these as they are today: /Receipts");
        QCOMPARE(rig.stored(someKey), inString(R"({"Coins":900,"Gems":1,"Receipts":["r1"]})"));

        rig.put(someKey, inString(R"({"Coins":900,"Gems":8,"Receipts":["r1"]})"));
        CHECK_ENDS(run(rig, "undo"), 0, "Written");
        QCOMPARE(rig.stored(someKey), inString(R"({"Coins":5,"Gems":8,"Receipts":["r1"]})"));
    }

    void aProfileInAStringHasItsLockSeen()
    {
        Rig rig;
        const auto profile = [&rig](const QByteArray& data, bool isLocked) {
            return inString(
                savedBy(GameLibrary::ProfileStore, data, UserId(1), rig.clock.now(), isLocked).value);
        };
        putOld(rig, profile(R"({"c":9})", true));
        rig.put(someKey, profile(R"({"c":1})", true));
        CHECK_ENDS(run(rig, "edit Saves Player_1 --add /Data/c=1"), 4, "is in use");
        rig.put(someKey, profile(R"({"c":1})", false));
        CHECK_ENDS(run(rig, rollBack), 0, "Written");
        QCOMPARE(rig.stored(someKey), profile(R"({"c":9})", false));
    }

    void importsAndCopiesKeepWhatTheRulesKeep()
    {
        Rig rig;
        rig.put(key(0), R"({"c":1,"Receipts":["today"],"Pets":[{"Id":1,"Locked":true}]})");
        rig.put(key(1), R"({"c":3,"Receipts":[]})");
        CHECK_ENDS(run(rig, "rules Saves --keep /Receipts --keep /Pets/*/Locked"), 0, "Receipts");
        const QString file =
            saved(rig.folder.filePath("a.jsonl"),
                  R"({"store":"Saves","key":"k0","value":{"c":2,"Receipts":[],"Pets":[{"Id":2},{"Id":1}]}})");
        for (const QString& command :
             QStringList{"import --overwrite " + file, "bulk rollback Saves --at \"1s ago\"",
                         "copy Saves k1 --to-key k0 --dry-run"})
            CHECK_ENDS(run(rig, command), 0, "keep these as they are today: /Receipts");

        CHECK_ENDS(run(rig, "import --overwrite --apply " + file), 0, "Done 1");
        QCOMPARE(rig.stored(key(0)),
                 R"({"c":2,"Receipts":["today"],"Pets":[{"Id":2},{"Id":1,"Locked":true}]})");
        CHECK_ENDS(run(rig, "copy Saves k1 --to-key k0 --overwrite"), 0, "Written");
        QCOMPARE(rig.stored(key(0), "/Receipts"), R"(["today"])");
    }

    void aLiveLockHoldsAndAnOldOneNeverReturns_data()
    {
        QTest::addColumn<int>("library");
        QTest::addColumn<QString>("coins");
        QTest::newRow("DataKeep 6") << int(GameLibrary::DataKeep) << "/Data/c";
        QTest::newRow("older DataKeep") << int(GameLibrary::OldDataKeep) << "/Data/c";
        QTest::newRow("Nevermore") << int(GameLibrary::Nevermore) << "/c";
    }

    void aLiveLockHoldsAndAnOldOneNeverReturns()
    {
        QFETCH(int, library);
        QFETCH(QString, coins);
        Rig rig;
        sandbox::StoredVersion old =
            savedBy(GameLibrary(library), R"({"c":900})", UserId(1), rig.clock.now() - 9h, true);
        old.value.replace(R"("Updates":[])", R"("Updates":[{"Id":1,"Locked":false,"Data":{"gift":50}}])");
        rig.world().append(someKey, old);
        CHECK_ENDS(run(rig, "health Saves Player_1"), 0, "Dead lock");
        rig.putSave(someKey, GameLibrary(library), R"({"c":5})", true);
        CHECK_ENDS(run(rig, "edit Saves Player_1 --add " + coins + "=1"), 4, "is in use");

        rig.putSave(someKey, GameLibrary(library), R"({"c":5})", false);
        const sandbox::StoredVersion today = *rig.world().versionAt(someKey);
        CHECK_ENDS(run(rig, rollBack), 0, "Written");
        QCOMPARE(rig.stored(someKey), QByteArray(today.value).replace(R"("c":5)", R"("c":900)"));
        QCOMPARE(rig.world().versionAt(someKey)->attributes, today.attributes);

        rig.world().append(key("Player_2"), old);
        CHECK_ENDS(run(rig, "copy Saves Player_2 --to-key Player_3"), 0, "Written");
        const sandbox::StoredVersion copy = *rig.world().versionAt(key("Player_3"));
        QVERIFY2(
            !QString(copy.value + copy.attributes).contains(QRegularExpression("ActiveSession|gift|lock\"")),
            copy.value.constData());
        CHECK_ENDS(run(rig, "release Saves Player_2"), 0, "Written");
        QVERIFY(!run(rig, "get Saves Player_2 --json").out.contains("ActiveSession"));
    }

    void theRulesCanNameALibraryOrAGamesOwnLock()
    {
        Rig rig;
        rig.put(someKey, R"({"c":1})");
        CHECK_ENDS(run(rig, "rules Saves --library nevermoor"), 2, "nevermore");
        CHECK_ENDS(run(rig, "rules Saves --library Nevermore"), 0, R"("library":"nevermore")");
        CHECK_ENDS(run(rig, "health Saves Player_1"), 0, "Offline");
        CHECK_ENDS(run(rig, "edit Saves Player_1 --set /lock={}"), 2, "session lock");
        rig.putSave(someKey, GameLibrary::Lapis, "{}", true);
        CHECK_ENDS(run(rig, "rules Saves --library none"), 0, "none");
        CHECK_ENDS(run(rig, "edit Saves Player_1 --set /data=5"), 0, "Written");

        const Address own = key("main", "Own/5001");
        const QByteArray now = QByteArray::number(unixSeconds(rig.clock.now()));
        CHECK_ENDS(run(rig, "rules Own/{UserId} --lock-time /s/at"), 2, "needs the path of the lock");
        CHECK_ENDS(run(rig, "rules Own/{UserId} --lock /s/job --lock-time /s/at"), 0, "lockTime");
        putOld(rig, R"({"c":9,"s":{"job":"old","at":1}})", "{}", own);
        rig.put(own, R"({"c":1,"s":{"job":"x","at":)" + now + "}}");
        CHECK_ENDS(run(rig, "edit Own/5001 main --add /c=1"), 4, "is in use");
        rig.put(own, R"({"c":1,"s":{"at":)" + now + "}}");
        CHECK_ENDS(run(rig, "rollback Own/5001 main --at \"5h ago\""), 0, "Written");
        QCOMPARE(rig.stored(own), R"({"c":9,"s":{"at":)" + now + "}}");
    }

    void suphisCompressionIsReadAndWritten_data()
    {
        QTest::addColumn<QString>("stored");
        QTest::addColumn<QByteArray>("plain");
        for (const auto& [stored, plain] : {std::pair(">0", "0"),
                                            {">~", "82"},
                                            {">01", "83"},
                                            {"<5", "-5"},
                                            {")6i", "1.5"},
                                            {"(13", "-0.25"},
                                            {"*¶", "[]"},
                                            {"*#Coins¶>B1¶", R"({"Coins":120})"},
                                            {"|>1+#x¶¶", R"([1,true,"x"])"},
                                            {">S1K$`{]~3", "9007199254740992"}})
            QTest::newRow(plain) << stored << QByteArray(plain);
    }

    void suphisCompressionIsReadAndWritten()
    {
        QFETCH(QString, stored);
        QFETCH(QByteArray, plain);
        QCOMPARE(json::compact(suphi::decompressed({value(packed(stored)), {}, value(compress)}).value), plain);
        QCOMPARE(json::compact(suphi::compressed({value(plain), {}, value(compress)}, {})->value),
                 packed(stored));
    }

    void anEditOfACompressedSaveKeepsTheRestAsItIs()
    {
        Rig rig;
        const QString rest = "#Plots¶*>5c-¶#Big¶>0000000gtILz'1ug¶";
        putOld(rig, R"({"Coins":2})");
        rig.put(someKey, packed("*#Coins¶>5" + rest), "[]", compress);
        CHECK_ENDS(run(rig, "edit Saves Player_1 --add /Coins=1 --set /Plots/1002=true"), 0,
                   "~ /Coins: 5 -> 6");
        QCOMPARE(rig.stored(someKey), packed("*#Coins¶>6#Plots¶*>5c->6c+¶#Big¶>0000000gtILz'1ug¶"));
        CHECK_ENDS(run(rig, "undo"), 0, "Written");
        QCOMPARE(rig.stored(someKey), packed("*#Coins¶>5" + rest));
        CHECK_ENDS(run(rig, "edit Saves Player_1 --set /Coins=0.0004"), 2, "number of decimals (3)");

        const QString file = rig.folder.filePath("all.sqlite");
        CHECK_ENDS(run(rig, "export --to " + file), 0, "Done 1");
        CHECK_ENDS(run(rig, "search --where \"/Coins > 4\" " + file), 0, "Player_1\t5\t");
        CHECK_ENDS(run(rig, "set Saves Player_1 -", R"({"Coins":50})"), 0, "Written");
        QCOMPARE(rig.stored(someKey), packed("*#Coins¶>O¶"));
        CHECK_ENDS(run(rig, rollBack), 0, "Written");
        QCOMPARE(rig.stored(someKey) + rig.world().versionAt(someKey)->attributes, R"({"Coins":2}{})");
    }

    void anEnvelopeIsCheckedByType()
    {
        Rig rig;
        const QList<std::pair<GameLibrary, QStringList>> breakages{
            {GameLibrary::ProfileStore,
             {"/GlobalUpdates=[]", "/GlobalUpdates/0=true", "/GlobalUpdates/1=5", "/UserIds=5"}},
            {GameLibrary::DocumentService,
             {"/data=5", "/dataSchemaVersion=true", "/documentServiceSchemaVersion=1"}},
            {GameLibrary::Lapis, {"/migrationVersion=[]"}},
            {GameLibrary::DataKeep, {"/Data=5", "/GlobalUpdates=[]"}}};
        for (const auto& [library, edits] : breakages) {
            rig.putSave(someKey, library, "{}", false);
            for (const QString& edit : edits)
                CHECK_ENDS(run(rig, "edit Saves Player_1 --set " + edit), 2, "envelope");
        }
    }

    void lyrasShardsTradesAndLocksAreRespected()
    {
        Rig rig;
        const auto record = [&rig](const QString& name, const QByteArray& file) {
            rig.put(key(name, "lyra/records/A"), "{\"appliedMigrations\":[],\"file\":" + file + '}');
        };
        record("1", R"({"shard":"s","count":2})");
        record("2", R"({"data":{"committedData":{"c":1},"txId":"t","txPatch":[]}})");
        record("3", R"({"data":{"committedData":{"c":1}}})");
        const QString edit = "edit lyra/records/A --add /file/data/committedData/c=1 ";
        CHECK_ENDS(run(rig, "copy lyra/records/A 1 --to-key 9"), 4, "sharded");
        CHECK_ENDS(run(rig, "copy lyra/records/A 2 --to-key 9"), 4, "trade");
        CHECK_ENDS(run(rig, edit + "2"), 4, "trade");
        CHECK_ENDS(run(rig, "health lyra/records/A 3"), 0, "cannot be seen");

        rig.put(key("3", "lyra/locks/A"), "\"server\"");
        CHECK_ENDS(run(rig, edit + "3"), 4, "is in use");
        CHECK_ENDS(run(rig, "bulk edit lyra/records/A --prefix 3 --add /file/data/committedData/c=1 --apply"),
                   6, "Locked 1");
        rig.runFor(3min);
        CHECK_ENDS(run(rig, "health lyra/records/A 3"), 0, "Offline");
        CHECK_ENDS(run(rig, edit + "3"), 0, "Written");
    }

    void anOrdinaryStoreWithANumberInItsNameNeedsNoOrderedPermission()
    {
        Rig rig;
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.target.contains("ordered") ? reply(403, "{}") : sandbox::Server::Interference();
        };
        for (const QString store : {"Season/3", "Season/2027", "Region/44100"}) {
            for (const QString name : {"5001", "7042"}) {
                putOld(rig, "1", "{}", key(name, store));
                rig.put(key(name, store), "2");
            }
            CHECK_ENDS(run(rig, "rollback --at \"5h ago\" " + store + " 5001"), 0, "Written");
            CHECK_ENDS(run(rig, "bulk rollback --apply --at \"5h ago\" " + store), 0, "Done 1 · Unchanged 1");
        }
    }

    void keptPathsComeFromWhatADeletedEntryLastHeld()
    {
        for (const QString way : {"rule", "option", "import"}) {
            Rig rig;
            const QString file = rig.folder.filePath("old.jsonl");
            putOld(rig, R"({"c":9,"R":[1]})");
            CHECK_ENDS(run(rig, "export --to " + file), 0, "Complete");
            rig.world().append(someKey, {.time = rig.clock.now() - 3h, .value = R"({"c":0,"R":[1,2]})"});
            CHECK_ENDS(run(rig, "delete Saves Player_1"), 0, "");
            if (way != "option")
                CHECK_ENDS(run(rig, "rules Saves --keep /R"), 0, "");
            CHECK_ENDS(run(rig, way == "import" ? "import --apply " + file
                                                : rollBack + (way == "option" ? "--keep /R" : "")),
                       0, "");
            QCOMPARE(rig.stored(someKey), R"({"c":9,"R":[1,2]})");
        }
    }

    void aKeptTableInANewSlotIsNotDropped()
    {
        Rig rig;
        putOld(rig, R"({"Slots":{"1":{"c":1,"R":[1]}}})");
        rig.put(someKey, R"({"Slots":{"1":{"c":2,"R":[1,2]},"2":{"c":3,"R":[3]}}})");
        CHECK_ENDS(run(rig, "rules Saves --keep /Slots/*/R"), 0, "");
        CHECK_ENDS(run(rig, rollBack), 4, "Keep that too");
        CHECK_ENDS(run(rig, rollBack + "--keep /Slots/2"), 0, "");
        QCOMPARE(rig.stored(someKey), R"({"Slots":{"1":{"c":1,"R":[1,2]},"2":{"c":3,"R":[3]}}})");
    }

    void objectsWithoutIdsAreNotPairedByPositionOnceTheyHaveChanged()
    {
        Rig rig;
        putOld(rig, R"({"P":[{"N":"cat","L":1},{"N":"dragon","L":90}]})");
        rig.put(someKey, R"({"P":[{"N":"dragon","L":95},{"N":"owl","L":2}]})");
        for (const QString option : {"--path", "--keep"})
            CHECK_ENDS(run(rig, rollBack + option + " /P/*/L"), 4, "a position may name another item");
        rig.put(someKey, R"({"P":[{"N":"cat","L":7},{"N":"dragon","L":95}]})");
        CHECK_ENDS(run(rig, rollBack + "--path /P/*/L"), 0, "");
        QCOMPARE(rig.stored(someKey, "/P/1/L"), "90");
    }

    void aFileThatWasEncodedTwiceDoesNotReplaceALibrarysTable()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"c":1})", false);
        CHECK_ENDS(run(rig, "set Saves Player_1 -", inString(rig.stored(someKey))), 2, "envelope");
    }

    void aKeptPathInTheWrongLetterCaseIsRefused()
    {
        Rig rig;
        putOld(rig, R"({"Receipts":[]})");
        rig.put(someKey, R"({"Receipts":[1]})");
        CHECK_ENDS(run(rig, "rules Saves --keep /receipts"), 0, "");
        CHECK_ENDS(run(rig, rollBack), 2, "another letter case");
    }

    void nothingIsWrittenWhereDataStore2WouldNotLoadIt()
    {
        Rig rig;
        for (const int number : {1, 2}) {
            const Address save = key(QString::number(number), "DATA/5001");
            putOld(rig, QByteArray::number(number * 10), "{}", save);
            rig.world().setScore(save, number);
        }
        CHECK_ENDS(run(rig, "copy DATA/5001 2 --to-key 1 --overwrite"), 4, "The newest is 2");
        CHECK_ENDS(run(rig, "bulk copy DATA/5001 --to-store DATA/5002 --apply"), 6, "copy the player");
        QCOMPARE(rig.changingRequests(), 0);

        CHECK_ENDS(run(rig, "rollback DATA/5001 2 --revision 1"), 0, "");
        CHECK_ENDS(run(rig, "undo"), 0, "");
        CHECK_ENDS(run(rig, "rollback DATA/5001 2 --revision 1"), 0, "");
        QCOMPARE(rig.world().score(key("3", "DATA/5001")), 3);
    }

    void aLyraSaveInATradeIsNotDeleted()
    {
        Rig rig;
        rig.put(key("2", "lyra/records/A"), R"({"file":{"data":{"committedData":{},"txId":"t"}}})");
        CHECK_ENDS(run(rig, "delete lyra/records/A 2"), 4, "trade");
    }

    void textIsFoundInsideAnEncodedSave()
    {
        Rig rig;
        rig.put(someKey, inString("{\"e\":\"\\u00c9lan\"}"));
        const QString file = rig.folder.filePath("all.sqlite");
        CHECK_ENDS(run(rig, "export --to " + file), 0, "Complete");
        CHECK_ENDS(run(rig, "search --contains élan " + file), 0, "Player_1");
    }

    void aNumberPastADoubleIsRefused()
    {
        Rig rig;
        rig.put(someKey, R"({"c":1e308,"s":)" + inString(R"({"c":1})") + '}');
        for (const QString edit : {"--add /c=1e308", "--set /c=1e999", "--set /c=1e99999999999",
                                   "--set /s/c=[-1e999]", "--add /s/c=1e999"})
            QCOMPARE(run(rig, "edit Saves Player_1 " + edit).code, 2);
        CHECK_ENDS(run(rig, "set Saves Player_1 -", "[1e999]"), 2, "too large");
        CHECK_ENDS(run(rig, "set Saves Player_1 -", QByteArray(310, '9')), 2, "too large");
        QCOMPARE(rig.changingRequests(), 0);
        QCOMPARE(run(rig, "edit Saves Player_1 --set /c=1.7976931348623157e308").code, 0);
    }

    void studiosTestPlayersArePlayersButAreNotErased()
    {
        Rig rig;
        for (const QString id : {"5001", "5002", "-1"})
            rig.put(key("Player_" + id), R"({"c":0})");
        CHECK_ENDS(run(rig, "player -1"), 0, "Player_-1");
        CHECK_ENDS(run(rig, "bulk edit Saves --add /c=1 --keys -", "-1\n"), 0, "change\tSaves › Player_-1");
        CHECK_ENDS(run(rig, "erase -1"), 2, "not an id");
    }

    void aTableFromStudiosOutputIsNamedAsLuau()
    {
        Rig rig;
        for (const QByteArray text :
             {"09:15:00.120   ▼  {\n   [\"Gems\"] = 3\n}  -  Server", "{ [\"Gems\"] = 3 }", "{Gems = 3}"})
            CHECK_ENDS(run(rig, "set Saves k --create -", text), 2, "Luau table");
    }
};

QTEST_GUILESS_MAIN(LibrariesTest)
#include "libraries_test.moc"
