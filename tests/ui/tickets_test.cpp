#include "app/json/edit.h"
#include "tests/support/desk.h"
#include "tests/support/files.h"

#include <QPlainTextEdit>

using namespace sk;
using namespace sk::test;

namespace
{

Address saveOf(int user)
{
    return {"PlayerData", defaultScope, "Player_" + QString::number(user)};
}

void pressKey(Desk& desk, const QString& list, Qt::Key key)
{
    QTest::keyClick(desk.find<QAbstractItemView>(list), key);
    QCoreApplication::processEvents();
}

void openSaveOf(Desk& desk, int user)
{
    desk.goTo(sandbox::sampleUserName(UserId(user)));
    desk.pick("The player's entries", saveOf(user).describe());
    pressKey(desk, "The player's entries", Qt::Key_Return);
    QVERIFY(
        Desk::eventually([&] { return desk.tab() && desk.tab()->document().base().address == saveOf(user); }));
}

} // namespace

/// Support tickets and clean-ups on the sample game, through the real window.
class TicketsTest : public QObject
{
    Q_OBJECT

    Rig m_rig;

private slots:
    void initTestCase()
    {
        m_rig.server.prepareSampleGame();
        m_rig.set(sandbox::Switch::Players, 100'000);
    }

    void cleanup() { m_rig.meddle = {}; }

    void restoresOneLostPet()
    {
        const json::Value today = value(m_rig.stored(saveOf(1004), "/Data"));
        const json::Value lost =
            value(m_rig.world().versionAt(saveOf(1004), m_rig.clock.now() - 24h)->value)["Data"]["Pets"].at(0);
        Desk desk(m_rig);
        openSaveOf(desk, 1004);
        desk.trigger(Command::ValueAtTime);
        desk.type("Time", "24h ago\r");
        desk.press("Roll back…");
        desk.press("Tick none");
        desk.pick("Changes by path", "/Data/Pets/0");
        pressKey(desk, "Changes by path", Qt::Key_Space);
        desk.press("Roll back");
        QVERIFY(desk.shows("written as change"));
        QCOMPARE(m_rig.stored(saveOf(1004), "/Data"),
                 toBytes(json::insertAt(today, path("/Pets/0"), lost)->raw()));
    }

    void grantsCoinsToAnOnlinePlayer()
    {
        Desk desk(m_rig);
        desk.goTo("1002");
        QCOMPARE(desk.cell("The player's entries", "PlayerData", 1), "Online");
        const qint64 coins = m_rig.stored(saveOf(1002), "/Data/Coins").toLongLong();
        openSaveOf(desk, 1002);
        desk.typeInTree("/Data/Coins", QString::number(coins + 500));
        desk.trigger(Command::Save);
        desk.press("Apply when they leave");
        QCOMPARE(m_rig.stored(saveOf(1002), "/Data/Coins").toLongLong(), coins);
        QVERIFY(desk.comesToShow("The player left"));
        QCOMPARE(m_rig.stored(saveOf(1002), "/Data/Coins").toLongLong(), coins + 500);
    }

    void removesACheaterFromALeaderboardAndUndoesIt()
    {
        const Address score{"TopCoins", defaultScope, "1078", StoreKind::Ordered};
        const qint64 before = *m_rig.world().score(score);
        Desk desk(m_rig);
        desk.goTo("Add an ordered");
        desk.type("Name", "TopCoins\r");
        desk.pick("Leaderboard", "20");
        desk.type("Find a key or player", sandbox::sampleUserName(UserId(1078)) + '\r');
        const auto* board = desk.find<TableView>("Leaderboard");
        QTRY_COMPARE(board->currentIndex().siblingAtColumn(1).data(), "1078");
        QTRY_COMPARE(board->currentIndex().siblingAtColumn(2).data(), sandbox::sampleUserName(UserId(1078)));
        desk.trigger(Command::Delete);
        desk.press("Delete");
        QVERIFY(desk.shows("Delete: written"));
        QVERIFY(!m_rig.world().score(score) && board->selectedRow() < 0);
        desk.trigger(Command::Undo);
        desk.press("Undo the change");
        QVERIFY(desk.shows("Undo: written"));
        QCOMPARE(m_rig.world().score(score), before);

        desk.trigger(Command::Increment);
        desk.type("Amount", "1.5\r");
        QVERIFY(desk.shows("is not a whole number"));
        desk.type("Amount", "-7\r");
        desk.find<TableView>("Changes by path"); // the review, since the page has a button of that name too
        desk.press("Increment");
        QVERIFY(desk.shows("Increment: written"));
        QCOMPARE(m_rig.world().score(score), before - 7);
        desk.type("Maximum", "5\r");
        desk.type("Minimum", "9\r");
        QVERIFY(desk.shows("The minimum is above the maximum"));
    }

    void aFailedEntryIsNeverShownAsNoData()
    {
        Desk desk(m_rig);
        desk.goTo("NobodyAtAll");
        QVERIFY(desk.shows("No Roblox user is called “NobodyAtAll”"));
        m_rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.target.endsWith("Player_1006") ? reply(403, "{}") : sandbox::Server::Interference();
        };
        desk.goTo("https://www.roblox.com/users/1006/profile");
        QVERIFY(desk.shows("This page is incomplete"));
        QCOMPARE(desk.cell("The player's entries", "PlayerData", 1), "Failed to load");
        QCOMPARE(desk.cell("The player's entries", "Plots", 1), "No data");
    }

    void copiesAPlayerIntoAnotherConnection()
    {
        Desk desk(m_rig);
        const Connection staging{"staging", "Staging", sandbox::testUniverse, m_rig.baseUrl()};
        CHECK_OK(desk.environment->settings().saveConnection(staging));
        std::ignore = desk.environment->keepKey(staging, *ApiKey::parse("secret-test-key"));
        desk.goTo("1007");
        desk.trigger(Command::CopyPlayer);
        desk.choose("Connection", "Staging");
        desk.type("To user", "2500\r");
        QCOMPARE(desk.cell("Entries to copy", "Player_2500", 1), "New");
        desk.press("Copy");
        QVERIFY(desk.shows("Entries copied"));
        QCOMPARE(desk.window->windowTitle(), "Staging – Storekeeper");
        const auto copied = m_rig.server.world(sandbox::testUniverse).versionAt(saveOf(2500));
        QCOMPARE(toBytes(value(copied->value)["Data"].raw()) + copied->users,
                 m_rig.stored(saveOf(1007), "/Data") + "[2500]");
    }

    void deletesAStoreOnlyAfterItsNameIsTyped()
    {
        Desk desk(m_rig);
        desk.pick("Stores", "Guilds");
        desk.trigger(Command::DeleteStore);
        desk.type("Type its name", "guilds\r");
        QVERIFY(desk.shows("not this store's name") && !m_rig.world().store("Guilds")->deletedAt);
        desk.type("Type its name", "Guilds\r");
        QVERIFY(desk.shows("Delete: written") && m_rig.world().store("Guilds")->deletedAt);
        desk.trigger(Command::UndeleteStore);
        desk.press("Undelete store");
        QVERIFY(desk.shows("Undelete: written") && !m_rig.world().store("Guilds")->deletedAt);
    }

    void erasesAPlayerWhoseEntryIsOpenAndEdited()
    {
        const QByteArray pet = m_rig.stored(saveOf(1003), "/Data/Pets/0/Id").mid(1, 12);
        Desk desk(m_rig);
        openSaveOf(desk, 1003);
        desk.typeInTree("/Data/Coins", "1");
        desk.trigger(Command::Save);
        desk.press("Save");
        QVERIFY(desk.shows("written as change"));
        desk.typeInTree("/Data/Coins", "2");
        m_rig.runFor(5s);
        QVERIFY(!filesHolding(m_rig.dataDir(), pet).isEmpty());

        desk.trigger(Command::ErasePlayers);
        desk.find<QPlainTextEdit>("Request")->setPlainText(
            "User ID(s): 1003 from the following Game(s): " +
            QString::number(sandbox::startPlaceOf(Rig::universe)));
        desk.press("Show what would be deleted");
        desk.pick("Templates", "DATA/{UserId}");
        desk.press("Save");
        QCOMPARE(desk.cell("Places", "PlayerData", 1), "Will be deleted");
        desk.press("I understand that this cannot be undone");
        desk.press("Erase");
        QVERIFY(desk.comesToShow("is complete") && desk.shows("for 30 days"));
        desk.press("Close");
        m_rig.runFor(5s);
        QVERIFY(desk.window->workspace()->entries()->tabs().isEmpty() || desk.tab()->address() != saveOf(1003));
        QCOMPARE(m_rig.stored(saveOf(1003)), "");
        QCOMPARE(filesHolding(m_rig.dataDir(), pet), QStringList());
    }

    void findsTheExploitersByValueAndRollsBackJustThem()
    {
        Desk desk(m_rig);
        desk.pick("Stores", "PlayerData");
        desk.trigger(Command::Export);
        desk.type("File", m_rig.folder.filePath("players.sqlite") + '\r');
        QVERIFY(desk.comesToShow("Complete"));
        desk.press("Search it");
        desk.type("Path", "/Data/Coins");
        desk.type("Value", "1000000");
        desk.press("Search");
        QVERIFY(desk.shows("17 rows"));
        desk.press("Change these…");
        desk.choose("Action", "Roll back");
        desk.type("Time", "2d ago\r");
        QVERIFY(desk.comesToShow("Nothing has been written. Will change 17"));
        desk.pick("Planned changes", "/Data/Coins");
        m_rig.log.clear();
        desk.press("Apply…");
        desk.press("Try it on a few entries, then pause");
        desk.press("Apply");
        QVERIFY(desk.comesToShow("5 done"));
        desk.press("Resume");
        QVERIFY(desk.comesToShow("Complete"));
        QCOMPARE(m_rig.changingRequests(), 17);
        for (int user = 1001; user <= 4000; ++user)
            QVERIFY(m_rig.stored(saveOf(user), "/Data/Coins").toLongLong() < 1'000'000);
        desk.trigger(Command::ShowJobs);
        desk.pick("Jobs", "");
    }
};

QTEST_MAIN(TicketsTest)
#include "tickets_test.moc"
