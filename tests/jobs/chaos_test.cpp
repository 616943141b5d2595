#include "app/json/edit.h"
#include "tests/support/program.h"

using namespace sk;
using namespace sk::test;
using sandbox::Switch;

namespace
{

constexpr int entries = 10'000;

Address keyAt(int number)
{
    return {"Saves", defaultScope, "k" + QString::number(number)};
}

bool hasVisitor(int number)
{
    return number % 100 == 0;
}

/// A service that fails now and then, and a game that saves at the worst moments.
class Chaos
{
public:
    explicit Chaos(Rig& rig) : m_rig(rig)
    {
        sandbox::World world = rig.world();
        world.database().transact([&] {
            for (int i = 0; i < entries; ++i) {
                rig.putSave(keyAt(i), sandbox::GameLibrary::ProfileStore, R"({"Coins":0,"Xp":0})", false);
                if (hasVisitor(i))
                    addVisitor(world, {keyAt(i), sandbox::GameLibrary::ProfileStore,
                                       rig.clock.now() + 1s * (i / 100), 70s, 70s});
            }
        });
        rig.meddle = [this](const sandbox::HttpRequest& request) { return meddle(request); };
    }

    qint64 savesOf(int number)
    {
        sandbox::World world = m_rig.world();
        return hasVisitor(number) ? sandbox::savesOf(world, keyAt(number)) : m_saves.value(number);
    }

    /// The game's clock moves on as the program works. Without `writes` it runs to its end.
    Program::Ending run(const QString& command, std::optional<int> writes = {})
    {
        Program program(m_rig, QProcess::splitCommand(command));
        const int killAt = writes ? m_writes + *writes : std::numeric_limits<int>::max();
        QByteArray out;
        while (program.state() != QProcess::NotRunning && m_writes < killAt) {
            QTest::qWait(20);
            out += program.readAllStandardOutput();
            m_rig.clock.advance(m_rig.clock.now() + 1s);
        }
        program.kill();
        Program::Ending ending = program.finish();
        ending.out.prepend(QString::fromUtf8(out));
        return ending;
    }

    int faults = 0;

private:
    sandbox::Server::Interference meddle(const sandbox::HttpRequest& request)
    {
        const bool isWrite = request.method == "PATCH";
        m_writes += isWrite ? 1 : 0;
        const int number = isWrite && m_random.bounded(30) == 0
                               ? request.path().split('/').last().mid(1).toInt()
                               : m_random.bounded(entries * 10);
        if (number < entries && !hasVisitor(number)) {
            const json::Value stored = value(m_rig.stored(keyAt(number)));
            m_rig.put(
                keyAt(number),
                toBytes(json::addAt(stored, path("/Data/Xp"), value(QByteArray::number(sandbox::xpPerSave)))
                            ->raw()),
                "[1]");
            ++m_saves[number];
        }
        constexpr std::array kinds{Switch::ServerError, Switch::ServerErrorAfter, Switch::DropBefore,
                                   Switch::DropAfter,   Switch::LandLate,         Switch::Html};
        if (m_random.bounded(40) != 0)
            return {};
        ++faults;
        return {kinds[m_random.bounded(int(kinds.size()))]};
    }

    Rig& m_rig;
    QRandomGenerator m_random{2027};
    QHash<int, qint64> m_saves;
    int m_writes = 0;
};

/// The outcome of each key that a command listed as left undone.
QHash<QString, QString> listedIn(const QString& output)
{
    QHash<QString, QString> listed;
    for (const QString& line : output.split('\n', Qt::SkipEmptyParts)) {
        if (const json::Value item = value(line.toUtf8());
            item["key"] && item["outcome"].toString() != "already")
            listed[item["key"].toString()] = item["outcome"].toString();
    }
    return listed;
}

} // namespace

class ChaosTest : public QObject
{
    Q_OBJECT

private slots:
    void tenThousandEditsSurviveFaultsSavesAndFiveKills()
    {
        Rig rig;
        Chaos chaos(rig);
        const QString edit = "bulk edit Saves --add /Data/Coins=10 --apply --json";
        for (int kill = 0; kill < 5; ++kill)
            QCOMPARE(chaos.run(kill % 2 ? "resume" : edit, 1500).code, -1);
        const Program::Ending ending = chaos.run("resume --json");
        QVERIFY2(ending.code == 5 || ending.code == 6, qPrintable(ending.err));
        rig.runFor(1min); // for the writes that land late

        const QList<Job> jobs = rig.session().jobs().list().value();
        QCOMPARE(jobs.size(), 1);
        const JobCounts& counts = jobs.first().state.counts;
        const QHash<QString, QString> listed = listedIn(ending.out);
        qInfo() << chaos.faults << "faults:" << jobs.first().describeCounts();
        QCOMPARE(counts.total(), entries);
        const qint64 reached = counts[Verdict::Done] + counts[Verdict::Already];
        QCOMPARE(reached + listed.size(), entries);
        QVERIFY(reached > entries * 97 / 100 && counts[Verdict::Locked] > 0);
        for (int i = 0; i < entries; ++i) {
            const QString outcome = listed.value(keyAt(i).key, "done");
            const QByteArray coins = rig.stored(keyAt(i), "/Data/Coins");
            QVERIFY2(outcome == "unknown" ? coins == "0" || coins == "10"
                                          : coins == (outcome == "done" ? "10" : "0"),
                     qPrintable(keyAt(i).key + ' ' + outcome + ' ' + QString::fromLatin1(coins)));
        }

        const Program::Ending undone = chaos.run("undo --apply --json");
        rig.runFor(1min);
        const QHash<QString, QString> left = listedIn(undone.out);
        qInfo() << "Undo:" << rig.session().jobs().list()->first().describeCounts();
        QVERIFY2(left.size() < entries * 3 / 100, qPrintable(undone.err));
        for (int i = 0; i < entries; ++i) {
            const QByteArray coins = rig.stored(keyAt(i), "/Data/Coins");
            QVERIFY2(coins == "0" || (coins == "10" && left.contains(keyAt(i).key)),
                     qPrintable(keyAt(i).key + ' ' + QString::fromLatin1(coins)));
            QCOMPARE(rig.stored(keyAt(i), "/Data/Xp").toLongLong(), sandbox::xpPerSave * chaos.savesOf(i));
        }
    }
};

QTEST_GUILESS_MAIN(ChaosTest)
#include "chaos_test.moc"
