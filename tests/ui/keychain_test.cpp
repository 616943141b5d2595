#include "app/sandbox/sample_game.h"
#include "tests/support/desk.h"
#include "tests/support/program.h"

#include <QDirIterator>

using namespace sk;
using namespace sk::test;

/// Runs beside a real secret service; see support/with-secret-service.
class KeychainTest : public QObject
{
    Q_OBJECT

private slots:
    void aKeyGoesFromTheDialogToTheKeychainAndNowhereElse()
    {
        const QString key = "only:universe-datastores.control:list,k3y-0f-the-t3st";
        Rig rig;
        rig.server.world(sandbox::sampleUniverse).append(someKey, {.time = rig.clock.now(), .value = "1"});
        {
            Desk desk(rig);
            desk.window.reset();
            desk.environment = Environment::create({.baseUrl = rig.baseUrl(), .dataDir = rig.dataDir()},
                                                   Environment::Program::Window, rig.clock)
                                   .value();
            desk.window = std::make_unique<MainWindow>(*desk.environment);
            desk.window->start();
            desk.window->show();
            desk.find<QAbstractButton>("Try the sample game");
            desk.press("Connect to my game");
            desk.find<QLineEdit>("Game")->setText(QString("https://www.roblox.com/games/%1/x")
                                                      .arg(sandbox::startPlaceOf(sandbox::sampleUniverse)));
            desk.find<QLineEdit>("API key")->setText(' ' + key + '\n');
            QCOMPARE(desk.find<QLineEdit>("API key")->echoMode(), QLineEdit::Password);
            desk.press("Test");
            QVERIFY(desk.shows("universe-datastores.objects:read, to read entries"));
            desk.press("Connect");
            QVERIFY(Desk::eventually([&] { return desk.window->workspace(); }));
            desk.pick("Stores", "Saves");
            QCOMPARE(desk.window->workspace()->messages()->text(), "");
        }

        const QStringList saved{"stores", "--connection", "Pet Harbor", "--data-dir", rig.dataDir()};
        QCOMPARE(Program(saved).finish().out, "Saves\n");
        QCOMPARE(rig.log.last().request.headers["x-api-key"], key.toLatin1());
        CHECK_CONTAINS(Program({"connections", "--data-dir", rig.dataDir()}).finish().out,
                       "Pet Harbor\t4200000001\tproduction");
        for (QDirIterator files(rig.folder.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            QFile file(files.next());
            QVERIFY2(file.open(QIODevice::ReadOnly) && !file.readAll().contains("k3y-0f-the-t3st"),
                     qPrintable(file.fileName()));
        }

        Rig elsewhere;
        QCOMPARE(Program(saved + QStringList{"--base-url", elsewhere.baseUrl()}).finish().code, 2);
        QVERIFY(elsewhere.log.isEmpty());
        qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
        CHECK_CONTAINS(Program(saved).finish().err, "keychain is not available");
    }
};

QTEST_MAIN(KeychainTest)
#include "keychain_test.moc"
