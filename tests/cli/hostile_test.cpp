#include "app/json/print.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

#include <QTimer>

using namespace sk;
using namespace sk::test;

namespace
{

/// With 10 s of processor time and 400 MB of memory. Past either, the system kills it, and it has no exit code.
Program::Ending runCapped(const Rig& rig, const QString& command)
{
#ifdef __SANITIZE_ADDRESS__
    const QStringList cap{"prlimit", "--cpu=60"}; // the sanitizer maps terabytes
#else
    const QStringList cap{"prlimit", "--cpu=10", "--data=400000000"};
#endif
    return Program(rig, QProcess::splitCommand(command), {}, cap).finish();
}

/// A gigabyte that takes no room on the disk.
QString vastFile(const Rig& rig)
{
    QFile file(saved(rig.folder.filePath("vast"), "["));
    file.resize(qint64(1) << 30);
    return file.fileName();
}

} // namespace

class HostileTest : public QObject
{
    Q_OBJECT

private slots:
    void aJobRunsUnderALowLimitOnOpenFiles()
    {
        Rig rig;
        for (int i = 0; i < 1000; ++i)
            rig.put({"Saves", defaultScope, QString::number(i)}, "1");
        const QStringList arguments{"export", "Saves", "--players",
                                    "100000", "--to",  rig.folder.filePath("all.sqlite")};
        rig.set(sandbox::Switch::Delay, 100);
        QTimer ticking;
        ticking.callOnTimeout([&rig] { rig.clock.advance(rig.clock.now() + 1s); });
        ticking.start(1ms);
        CHECK_ENDS(Program(rig, arguments, {}, {"prlimit", "--nofile=32:"}).finish(), 0, "Done 1");
    }

    void filesPastTheLimitsAreRefusedWithinACap()
    {
        Rig rig;
        rig.put(someKey, "1");
        const QString vast = vastFile(rig);
        for (const QString command :
             {"set Saves k --create ", "bulk delete Saves --keys ", "templates ", "erase --request "})
            CHECK_ENDS(runCapped(rig, command + vast), 2, "is larger than 64 MB");
        CHECK_ENDS(runCapped(rig, "import " + vast), 2, "is longer than 32 MB");
        const QString deep = saved(rig.folder.filePath("deep"), QByteArray(5'000'000, '['));
        for (const QString command : {"set Saves k --create ", "templates ", "import "})
            CHECK_ENDS(runCapped(rig, command + deep), 2, "deeper than 1,000 levels");
        CHECK_ENDS(runCapped(rig, "erase --request " + deep), 2, "at most 1,000,000 characters");
        CHECK_ENDS(runCapped(rig, "bulk delete Saves --keys " + deep), 2, "runs on and on");
        const QString wide =
            saved(rig.folder.filePath("wide"), '[' + QByteArray("0,").repeated(15'000'000) + "0]");
        CHECK_ENDS(runCapped(rig, "set Saves k --create " + wide), 2, "values");
        CHECK_ENDS(runCapped(rig, "bulk delete Saves --keys " + wide), 2, "Line 1");
        QCOMPARE(rig.changingRequests(), 0);
    }

    void repliesPastTheLimitsAreRefusedWithinACap()
    {
        Rig rig;
        rig.put(someKey, "1");
        for (const QByteArray& body : {QByteArray(40'000'000, ' '), QByteArray(5'000'000, '['),
                                       QByteArray('[' + QByteArray("0,").repeated(5'000'000) + "0]")}) {
            rig.interfere("GET", {reply(200, body)});
            CHECK_PRINTS(runCapped(rig, "get Saves Player_1"), "1\n"); // from the second attempt
        }
        QCOMPARE(rig.log.size(), 6);
    }

    void noOutputCanSteerATerminal()
    {
        Rig rig;
        const QString escape = "\x1b[2J\u009b\u202e";
        const QByteArray quoted = json::quote(escape);
        const Address address{"S" + escape, defaultScope, "Player_1001" + escape};
        rig.put(address, '{' + quoted + ':' + quoted + ",\"n\":1}");
        rig.world().setScore({"Top", defaultScope, escape}, 1);
        const QString file = rig.folder.filePath("all.sqlite");
        const QList<QStringList> commands{
            {"export", address.store, "--to", file},
            {"search", file, "--column", '/' + escape},
            {"survey", file},
            {"storage", file},
            {"query", file, "SELECT *, 1 AS \"" + escape + "\" FROM entries", "--heading"},
            {"ordered", "list", "Top"},
            {"player", "1001"},
            {"bulk", "edit", address.store, "--remove", '/' + escape},
            {"bulk", "delete", address.store, "--apply", "--note", escape},
            {"import", file},
            {"jobs"},
            {"changes"},
            {"get", escape, escape},
            {"ordered", "set", "Top", "k", escape}};
        for (const QStringList& command : commands) {
            const Program::Ending ending = Program(rig, command).finish();
            const QString printed = ending.out + ending.err;
            QVERIFY2(printed.contains("\\u001b") && !printed.contains(QRegularExpression("[\x1b\u009b\u202e]")),
                     qPrintable(command.first() + ": " + printed));
        }
    }
};

QTEST_GUILESS_MAIN(HostileTest)
#include "hostile_test.moc"
