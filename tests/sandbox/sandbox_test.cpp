#include "tests/support/program.h"

using namespace sk;
using namespace sk::test;

class SandboxTest : public QObject
{
    Q_OBJECT

    Program::Ending run(const QString& command) const
    {
        return Program(QProcess::splitCommand(command) << "--data-dir" << m_folder.path()).finish();
    }

    QTemporaryDir m_folder;

private slots:
    void keepsOneVersionAnHourAndTombstones()
    {
        Rig rig;
        const auto history = [&] {
            QByteArrayList values;
            for (const auto& version : rig.world().versions(someKey, Instant::max(), 100))
                values << (version.deleted ? "x" : rig.world().version(someKey, version.revision)->value);
            return values.join(' ');
        };
        rig.put(someKey, "1");
        rig.put(someKey, "2");
        rig.runFor(1h);
        rig.put(someKey, "3");
        rig.runFor(1s);
        rig.world().takeSnapshot(rig.clock.now());
        rig.runFor(1s);
        rig.put(someKey, "4");
        rig.put(someKey, "5");
        rig.world().append(someKey, {.time = rig.clock.now(), .deleted = true});
        rig.put(someKey, "6");
        QCOMPARE(history(), "6 x 5 3 2");
        rig.world().dropExpired(rig.clock.now() + std::chrono::days(31));
        QCOMPARE(history(), "6");
    }

    void enforcesTheBudget()
    {
        Rig rig;
        rig.set(sandbox::Switch::Players, 0);
        for (int i = 0; i < 301; ++i) // the client believes in far more players
            CHECK_OK(rig.run(rig.session().client().current(someKey, Priority::User)));
        QCOMPARE(rig.throttled, 1);
    }

    void theSampleGameHasItsStories()
    {
        QVERIFY(run("--sandbox keys PlayerData").out.count('\n') > 2900);
        QVERIFY(run("--sandbox get Plots Plot_1001").out.size() > 4'000'000);
        CHECK_CONTAINS(run("--sandbox get PlayerData Player_1078").out, "Kraken");
        CHECK_CONTAINS(run("--sandbox stores --deleted").out, "BetaSaves");
        CHECK_CONTAINS(run("--sandbox health PlayerData Player_1005").out, "Dead lock");
        QCOMPARE(run("--sandbox get PlayerData Player_1055").code, 3);
        QCOMPARE(run("--sandbox keys PromoCodes --share 100").out.count('\n'), 100'000);
    }

    void everyProgramSeesOneGameUntilItIsReset()
    {
        Program served({"sandbox", "--data-dir", m_folder.path()});
        QVERIFY(served.waitForReadyRead(120'000));
        const QString remote =
            "--universe 4200000001 --base-url " + QString::fromLatin1(served.readLine()).trimmed();
        qputenv("XDG_CACHE_HOME", m_folder.filePath("cache").toUtf8());
        QCOMPARE(run("--sandbox increment Config TotalVisits 1").out, "1284001\n");
        QCOMPARE(run(remote + " get Config TotalVisits --json").out,
                 run("--sandbox get Config TotalVisits --json").out);
        QCOMPARE(run("--sandbox undo").code, 0); // on another port than the increment
        QCOMPARE(run(remote + " increment Config TotalVisits 5").out, "1284005\n");
        QCOMPARE(run("sandbox --reset").code, 0);
        QCOMPARE(run(remote + " get Config TotalVisits").out, "1284000\n");
    }
};

QTEST_GUILESS_MAIN(SandboxTest)
#include "sandbox_test.moc"
