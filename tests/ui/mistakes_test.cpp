#include "app/players/erasure.h"
#include "app/sql/ledger.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"

#include <QApplication>
#include <QContextMenuEvent>
#include <QMenu>
#include <QStandardPaths>

using namespace sk;
using namespace sk::test;
using sandbox::GameLibrary;

namespace
{

void save(Desk& desk)
{
    QTRY_VERIFY(desk.tab()->document().isModified());
    desk.trigger(Command::Save);
    desk.press("Save");
}

/// Opens the list's menu on its current row, and chooses from it.
void rightClick(Desk& desk, const QString& list, Command command)
{
    const auto* view = desk.find<QAbstractItemView>(list);
    const QPoint at = view->visualRect(view->currentIndex()).center();
    QContextMenuEvent event(QContextMenuEvent::Mouse, at, view->viewport()->mapToGlobal(at));
    QCoreApplication::sendEvent(view->viewport(), &event);

    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    QVERIFY(menu);
    for (QAction* action : menu->actions()) {
        if (action->text() == desk.window->commands()[command]->text())
            QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(action).center());
    }
    QCoreApplication::processEvents();
}

int countShowing(Desk& desk, const QString& words)
{
    return int(std::ranges::count_if(desk.window->findChildren<QWidget*>(), [&](const QWidget* widget) {
        return widget->isVisible() && widget->property("text").toString().contains(words);
    }));
}

} // namespace

/// What a hurried person does in the window, and what a busy machine does to it.
class MistakesTest : public QObject
{
    Q_OBJECT

private slots:
    void aWaitingEditShowsInTheEntryAndTheReviewUntilItLands()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":100})", true);
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.typeInTree("/Data/Coins", "+500");
        desk.trigger(Command::Save);
        desk.press("Apply when they leave");
        const QString waiting = "is waiting for the player to leave: /Data/Coins +500";
        QVERIFY(desk.shows(waiting));
        desk.trigger(Command::CloseTab);
        QTRY_VERIFY(!desk.tab());

        desk.window->workspace()->open(someKey);
        QVERIFY(desk.shows(waiting));
        desk.typeInTree("/Data/Coins", "+500");
        desk.trigger(Command::Save);
        desk.find<QAbstractButton>("Apply when they leave");
        QCOMPARE(countShowing(desk, waiting), 2);
        desk.press("Cancel");

        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":130})", false);
        QVERIFY(desk.comesToShow("The player left"));
        QCOMPARE(rig.stored(someKey, "/Data/Coins"), "630");
        QTRY_COMPARE(countShowing(desk, waiting) + countShowing(desk, "Cancel it"), 0);
    }

    void aMenuActsOnTheRowThatWasClickedAndNotTheTabInFront()
    {
        Rig rig;
        rig.fill(4, R"({"c":1})");
        Desk desk(rig);
        desk.openEntry(key(3));
        desk.window->workspace()->open(key(1));
        QTRY_VERIFY(desk.tab()->document().base().address == key(1));
        QCOMPARE(desk.find<QAbstractItemView>("Keys")->currentIndex().data(), "k3");

        rightClick(desk, "Keys", Command::Delete);
        desk.press("Delete");
        QTRY_COMPARE(rig.stored(key(3)), "");
        QCOMPARE(rig.tally(3, "/c"), "1×3");
    }

    void aSumTypedInTheTreeIsAnAddition_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QByteArray>("expected");
        QTest::newRow("plus") << "+500" << "" << QByteArray("3831");
        QTest::newRow("sum") << "3321+500" << "" << QByteArray("3831");
        QTest::newRow("difference") << "3321-500" << "" << QByteArray("2831");
        QTest::newRow("minus") << "-500" << "Subtract 500" << QByteArray("2831");
        QTest::newRow("grouped") << "+1,000,000" << "" << QByteArray("1003331");
    }

    void aSumTypedInTheTreeIsAnAddition()
    {
        QFETCH(QString, typed);
        QFETCH(QString, answer);
        QFETCH(QByteArray, expected);
        Rig rig;
        rig.put(someKey, R"({"c":3321})");
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.typeInTree("/c", typed);
        if (!answer.isEmpty())
            desk.press(answer);
        rig.put(someKey, R"({"c":3331})"); // the player earns 10 meanwhile
        save(desk);
        QVERIFY(desk.shows("written as change"));
        QCOMPARE(rig.stored(someKey, "/c"), expected);
    }

    void aNegativeNumberCanStillBeSet()
    {
        Rig rig;
        rig.put(someKey, R"({"c":3321})");
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.typeInTree("/c", "-500");
        desk.press("Set it to -500");
        save(desk);
        QTRY_COMPARE(rig.stored(someKey, "/c"), "-500");
    }

    void unsavedEditsDoNotBringBackAPlayerWhomAnotherProgramErased()
    {
        Rig rig;
        const Address theirs = key("Player_5000003");
        rig.put(theirs, R"({"c":1,"name":"SECRET-NAME"})");
        Desk desk(rig);
        desk.openEntry(theirs);
        desk.typeInTree("/c", "2");
        CHECK_OK(rig.run(erase(&rig.session().players(), {{key("Player_{UserId}")}}, {UserId(5000003)}, {})));

        desk.trigger(Command::Save);
        QVERIFY(desk.shows("erased"));
        QCOMPARE(countShowing(desk, "All &yours"), 0);
        rig.runFor(10s);
        QCOMPARE(rig.stored(theirs), "");
        QCOMPARE(filesHolding(rig.dataDir(), "SECRET-NAME"), QStringList());
    }

    void aThrottledSaveSaysWhyItWaitsAndTheMeterShowsTheLimitInForce()
    {
        Rig rig;
        rig.put(someKey, R"({"c":1})");
        Desk desk(rig);
        desk.openEntry(someKey);
        const auto readLimit = [&] {
            rig.runFor(1s); // the meter is drawn each second
            return desk.find<QAbstractButton>("Budget")
                ->text()
                .section(';', 0, 0)
                .section('/', 1)
                .remove(',')
                .toInt();
        };

        const int allowance = readLimit();

        desk.typeInTree("/c", "2");
        rig.interfere("GET", {{sandbox::Switch::Throttle}});
        desk.trigger(Command::Save);
        QVERIFY(desk.shows("Roblox asked us to wait"));
        QVERIFY(readLimit() > 0 && readLimit() < allowance);
        rig.runFor(70s);
        desk.press("Save");
        QVERIFY(desk.comesToShow("written as change"));
        QTRY_COMPARE(countShowing(desk, "Roblox asked us to wait"), 0);
    }

    void aPlayersRowsAppearAsTheyCome()
    {
        Rig rig;
        rig.put(key("1001", "Quick"), "1");
        rig.put(key("1001", "Slow"), "1");
        Desk desk(rig);
        CHECK_OK(desk.window->workspace()->session().players().save(
            {{key("{UserId}", "Slow")}, {key("{UserId}", "Quick")}}));
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.target.contains("Slow") ? sandbox::Server::Interference{sandbox::Switch::Hang}
                                                   : sandbox::Server::Interference();
        };
        desk.goTo("1001");
        QVERIFY(!desk.cell("The player's entries", "Quick › 1001", 0).isEmpty());
        QCOMPARE(rig.server.http().unanswered(), 1);
    }

    void aHeldBudgetFileDoesNotFreezeTheWindow()
    {
        Rig rig;
        rig.fill(2, R"({"c":1})");
        Desk desk(rig);
        desk.openEntry(key(0));
        sql::Ledger other(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) +
                          "/storekeeper/budget.sqlite");
        other.transact(rig.clock.steadyNow(), [&] {
            desk.window->workspace()->open(key(1));
            rig.runFor(1s);
            QVERIFY(desk.shows("Another program holds the budget's file"));
        });
        rig.runFor(2s);
        QTRY_VERIFY(desk.tab()->document().base().address == key(1));
    }
};

QTEST_MAIN(MistakesTest)
#include "mistakes_test.moc"
