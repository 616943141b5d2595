#include "tests/support/desk.h"

using namespace sk;
using namespace sk::test;
using sandbox::GameLibrary;

class WindowTest : public QObject
{
    Q_OBJECT

private slots:
    void browsesEditsInspectsAndRollsBack()
    {
        Rig rig;
        rig.put(someKey, R"({"coins":900,"pets":["a","b"],"r":1.0})", "[1001]", R"({"v":2})");
        const QString then = relativeTime(rig.clock.now(), rig.clock.now() + 2h);
        rig.runFor(2h);
        rig.put(someKey, R"({"coins":5,"pets":["b"],"r":1.0})", "[1001]", R"({"v":2})");
        Desk desk(rig);
        desk.openEntry(someKey);

        desk.typeInTree("/coins", "6");
        desk.trigger(Command::ShowText);
        auto* text = desk.find<QWidget>("Value as text");
        QTest::keyClick(text, Qt::Key_End, Qt::ControlModifier);
        QTest::keyClicks(text, "x");
        QVERIFY(desk.shows("Line 7, column 2: there is more text"));
        desk.trigger(Command::Undo);
        desk.trigger(Command::Save);
        desk.pick("Changes by path", "/coins");
        QCOMPARE(rig.changingRequests(), 0);
        desk.press("Save");
        QVERIFY(desk.shows("written as change 1"));
        const auto saved = rig.world().versionAt(someKey);
        QCOMPARE(saved->value + saved->users + saved->attributes,
                 R"({"coins":6,"pets":["b"],"r":1.0}[1001]{"v":2})");

        desk.pick("Versions", then);
        desk.pick("Changes by path", "/pets/0");
        desk.find<QTabBar>("Way of comparing")->setCurrentIndex(1);
        desk.pick("Side by side", "900");
        desk.press("Roll back…");
        desk.find<QAbstractButton>("Tick none");
        desk.pick("Changes by path", "/coins");
        QTest::keyClick(desk.find<QAbstractItemView>("Changes by path"), Qt::Key_Space);
        desk.press("Roll back");
        QVERIFY(desk.shows("written as change 2"));
        QCOMPARE(rig.stored(someKey), R"({"coins":6,"pets":["a","b"],"r":1.0})");

        desk.find<JsonTreeView>("Value as a tree")->reveal(path("/coins"));
        desk.trigger(Command::FieldHistory);
        rig.runFor(1s); // its reads are paced
        desk.pick("Field history", then);
        desk.press("Restore this field…");
        desk.press("Roll back");
        QVERIFY(desk.shows("written as change 3"));
        QCOMPARE(rig.stored(someKey, "/coins"), "900");

        desk.trigger(Command::ShowChanges);
        desk.press("Undo…");
        desk.find<QLineEdit>("Note");
        desk.press("Undo the change");
        QVERIFY(desk.shows("written as change 4"));
        QCOMPARE(rig.stored(someKey, "/coins"), "6");
    }

    void createsIncrementsDeletesAndUndeletes()
    {
        Rig rig;
        rig.put(someKey, "1");
        Desk desk(rig, {.production = true});
        const auto confirm = [&](const QString& action, int change) {
            desk.find<QLineEdit>("Note");
            QVERIFY(!QApplication::activeModalWidget()->findChildren<QPushButton*>().last()->isEnabled());
            desk.press("This is production: change live players' data");
            desk.press(action);
            QVERIFY(desk.shows(QString("written as change %1").arg(change)));
        };
        desk.openEntry(someKey);
        desk.trigger(Command::Increment);
        QTest::keyClicks(desk.find<QLineEdit>("Amount"), "ten\r");
        QVERIFY(desk.shows("not a whole number"));
        desk.find<QLineEdit>("Amount")->setText("10");
        desk.press("Review…");
        confirm("Increment", 1);
        desk.trigger(Command::CopyEntry);
        QTest::keyClicks(desk.find<QLineEdit>("Key"), "copy\r");
        confirm("Copy", 2);
        desk.trigger(Command::Delete);
        confirm("Delete", 3);
        QVERIFY(desk.shows("This entry was deleted"));
        desk.press("Undelete…");
        confirm("Undelete", 4);
        desk.trigger(Command::NewEntry);
        QTest::keyClicks(desk.find<QLineEdit>("Key"), "fresh\r");
        desk.find<QWidget>("Value as text");
        desk.trigger(Command::Save);
        confirm("Create", 5);
        QCOMPARE(rig.stored(someKey) + rig.stored({"Saves", defaultScope, "copy"}) +
                     rig.stored({"Saves", defaultScope, "fresh"}),
                 "1111{}");
    }

    void pointsOutAChangeOfType()
    {
        Rig rig;
        rig.put(someKey, R"({"coins":5})");
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.find<JsonTreeView>("Value as a tree")->reveal(path("/coins"));
        desk.trigger(Command::ToString);
        desk.trigger(Command::Save);
        QVERIFY(desk.shows("1 value will change type"));
    }

    void notFoundGoesAwayWithTheNextKey()
    {
        Rig rig;
        rig.put(someKey, "1");
        Desk desk(rig);
        desk.pick("Stores", "Saves");
        auto* field = desk.find<QLineEdit>("Prefix, or key and Enter");
        QTest::keyClicks(field, "Player_\r");
        QVERIFY(desk.shows("Key not found"));
        QTest::keyClicks(field, "1\r");
        QVERIFY(Desk::eventually([&] { return desk.tab()->document().text() == "1"; }));
        for (const Placeholder* state : desk.window->findChildren<Placeholder*>())
            QVERIFY(!state->isVisible() || state->title() != "Key not found");
    }

    void aSaveByTheGameIsMergedNotOverwritten()
    {
        Rig rig;
        rig.put(someKey, R"({"a":1,"b":1,"c":1})");
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.typeInTree("/a", "2");
        desk.typeInTree("/c", "2");
        rig.put(someKey, R"({"a":1,"b":3,"c":3})");
        desk.trigger(Command::Save);
        desk.press("/c: Yours");
        desk.press("Merge and review");
        QVERIFY(desk.shows("Your edits are merged"));
        rig.put(someKey, R"({"a":1,"b":4,"c":3})");
        desk.press("Save");
        desk.press("Review again");
        QCOMPARE(rig.stored(someKey), R"({"a":1,"b":4,"c":3})");
        desk.press("Save");
        QVERIFY(desk.shows("written as change"));
        QCOMPARE(rig.stored(someKey), R"({"a":2,"b":4,"c":2})");
    }

    void tryingAgainIsOfferedOnlyWhereItCanHelp()
    {
        Rig rig;
        rig.put(someKey, R"({"a":1})");
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.trigger(Command::Delete);
        desk.press("Delete");
        desk.find<QAbstractButton>("Undelete…");
        rig.interfere("GET", {reply(403, "")});
        desk.press("Undelete…");
        desk.press("Retry");
        desk.press("Undelete");
        QVERIFY(desk.shows("written as change 2"));

        desk.typeInTree("/a", "2");
        desk.trigger(Command::Save);
        desk.press("Save");
        QVERIFY(desk.shows("written as change 3"));
        rig.put(someKey, R"({"a":3})");
        desk.trigger(Command::ShowChanges);
        desk.press("Undo…");
        QVERIFY(desk.shows("changed in the same places"));
        for (const QPushButton* offer : desk.window->findChildren<QPushButton*>())
            QVERIFY(!offer->isVisible() || (offer->text() != "Review again" && offer->text() != "Retry"));
    }

    void anOnlinePlayersEditWaitsThroughARestart()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":100})", true);
        rig.runFor(60s);
        {
            Desk desk(rig);
            desk.openEntry(someKey);
            desk.find<QAbstractButton>("Online");
            desk.typeInTree("/Data/Coins", "600");
            desk.trigger(Command::Save);
            desk.press("Apply when they leave");
            QVERIFY(desk.shows("is waiting for the player to leave"));
            rig.runFor(20s);
            QCOMPARE(rig.changingRequests(), 0);
        }
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":130})", false);
        Desk desk(rig);
        rig.runFor(10s);
        QVERIFY(desk.shows("The player left"));
        QCOMPARE(rig.stored(someKey, "/Data/Coins"), "630");
    }

    void unsavedEditsOutliveAFailedSaveATabAndTheWindow()
    {
        Rig rig;
        rig.put(someKey, R"({"a":1})");
        const auto typed = [](Desk& desk) { return json::compact(desk.tab()->document().content()->value); };
        {
            Desk desk(rig);
            desk.openEntry(someKey);
            desk.typeInTree("/a", "2");
            rig.interfere("PATCH", {reply(403, "")});
            desk.trigger(Command::Save);
            desk.press("Save");
            QVERIFY(desk.shows("universe-datastores.objects:update"));
            desk.trigger(Command::CloseTab);
            desk.press("Cancel");
            QCOMPARE(typed(desk), R"({"a":2})");
            QVERIFY(!desk.window->close());
            QVERIFY(desk.shows("They will be here next time"));
            desk.press("Close");
            QVERIFY(Desk::eventually([&] { return !desk.window->isVisible(); }));
        }
        Desk desk(rig);
        QCOMPARE(typed(desk), R"({"a":2})");
    }

    void withoutAKeychainTheKeyLastsForThisRun()
    {
        Rig rig;
        rig.put(someKey, "1");
        Desk desk(rig);
        desk.trigger(Command::EditConnection);
        desk.find<QLineEdit>("API key")->setText("another-key");
        desk.press("Connect");
        QVERIFY(desk.shows("lasts only until you quit"));
        desk.openEntry(someKey);
        QCOMPARE(rig.log.last().request.headers["x-api-key"], "another-key");
    }

    void replacesInTheTextAsOneStep()
    {
        Rig rig;
        rig.put(someKey, R"(["cat","Cat","dog"])");
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.trigger(Command::ShowText);
        desk.trigger(Command::Find);
        QTest::keyClicks(desk.find<QLineEdit>("Find"), "cat");
        QTest::keyClicks(desk.find<QLineEdit>("Replace with"), "owl");
        const auto typed = [&] { return json::compact(desk.tab()->document().content()->value); };
        desk.press("Replace");
        QCOMPARE(typed(), R"(["owl","Cat","dog"])");
        desk.trigger(Command::Undo);
        desk.press("All");
        QCOMPARE(typed(), R"(["owl","owl","dog"])");
        desk.trigger(Command::Undo);
        QVERIFY(!desk.tab()->document().isModified());
    }

    void savesTheValueToAFileAndLoadsIt()
    {
        Rig rig;
        rig.put(someKey, "[1.0]");
        Desk desk(rig);
        desk.openEntry(someKey);
        const auto chooseFile = [&](Command command) {
            desk.trigger(command);
            QVERIFY(Desk::eventually([] { return QApplication::activeModalWidget(); }));
            auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
            dialog->findChild<QLineEdit*>("fileNameEdit")->setText(rig.folder.filePath("value.json"));
            dialog->accept();
        };
        chooseFile(Command::SaveValue);
        QVERIFY(desk.shows("Saved to"));
        desk.tab()->document().replaceText("2");
        chooseFile(Command::LoadValue);
        QVERIFY(Desk::eventually([&] { return !desk.tab()->document().isModified(); }));
    }

    void aReadOnlyConnectionSendsNoChange()
    {
        Rig rig;
        rig.put(someKey, "1");
        Desk desk(rig, {.readOnly = true});
        desk.openEntry(someKey);
        desk.tab()->document().replaceText("2");
        desk.trigger(Command::Save);
        QVERIFY(desk.shows("read-only"));
        QCOMPARE(rig.changingRequests(), 0);
    }

    void theMeterQueueAndLogShowAThrottle()
    {
        Rig rig;
        rig.put(someKey, "1");
        rig.interfere("GET", {reply(429, "", {{"retry-after", "7"}})});
        Desk desk(rig);
        rig.runFor(2s);
        CHECK_CONTAINS(desk.find<QAbstractButton>("Budget")->text(), "1 queued · List throttled for 5 s");
        desk.trigger(Command::ShowBudget);
        QVERIFY(desk.shows("(300 + 2 × 100,000) × 50% = 100,150"));
        desk.find<QSpinBox>("Our share")->setValue(10);
        desk.trigger(Command::ShowQueue);
        desk.pick("Queue", "Get");
        desk.press("Cancel request");
        desk.press("Retry");
        rig.runFor(6s);
        QVERIFY(desk.shows("× 10% = 20,030"));
        desk.pick("Stores", "Saves");
        desk.trigger(Command::ShowRequests);
        QTest::keyClicks(desk.find<QLineEdit>("Filter by status, request or entry"), "429");
        QCOMPARE(desk.find<QAbstractItemView>("Requests")->model()->rowCount(), 1);
    }

    void aLargeEntryAndALongLineAreEditedWhole()
    {
        Rig rig;
        const auto holding = [](int n) {
            return json::Builder().number("n", n).text("blob", QString(3000000, 'x')).build();
        };
        rig.put(someKey, holding(1));
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.trigger(Command::ShowText);
        auto* text = desk.find<QWidget>("Value as text");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_End, Qt::Key_Left, Qt::Key_7})
            QTest::keyClick(text, key);
        desk.trigger(Command::Save);
        desk.press("Save");
        QVERIFY(desk.shows("written as change"));
        QVERIFY(rig.stored(someKey) == holding(17));
    }
};

QTEST_MAIN(WindowTest)
#include "window_test.moc"
