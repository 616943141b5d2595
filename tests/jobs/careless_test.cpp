#include "app/players/erasure.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"

#include <QRandomGenerator>

using namespace sk;
using namespace sk::test;
using sandbox::Switch;

namespace
{

constexpr int players = 10;
constexpr int grants = 4;
constexpr qint64 firstUser = 7'000'000;

Address saveOf(int player)
{
    return key("Player_" + QString::number(firstUser + player));
}

QByteArray secretOf(int player)
{
    return "SECRET-" + QByteArray::number(player) + "-NAME";
}

QString counterOf(int grant)
{
    return "/data/grant" + QString::number(grant);
}

/// Each grant adds 1 to a counter of its own, so a 2 is a double payment and a -1 is a double undo.
JobSpec specOf(int grant)
{
    JobSpec spec{.kind = JobKind::Edit,
                 .stores = {"Saves"},
                 .edits = {{PathEdit::Kind::Add, path(counterOf(grant)), value("1")}}};
    spec.note = "ticket " + QString::number(grant);
    return spec;
}

/// A person who takes no care, a game that saves all the time, and a network that fails.
class Story
{
public:
    explicit Story(quint32 seed) : m_dice(seed)
    {
        for (int player = 0; player < players; ++player)
            gameSaves(player);
        m_rig.meddle = [this](const sandbox::HttpRequest&) { return meddle(); };
    }

    void takeAStep()
    {
        static constexpr std::array steps{&Story::grant,         &Story::grant,       &Story::grant,
                                          &Story::grantTogether, &Story::resume,      &Story::interrupt,
                                          &Story::undo,          &Story::erasePlayer, &Story::wait};
        (this->*steps[m_dice.bounded(int(steps.size()))])();
        checkEverything();
    }

    QStringList faults;
    QMap<QString, int> seen; ///< how often each thing that matters really happened

private:
    bool oneIn(int count) { return m_dice.bounded(count) == 0; }
    void expect(bool holds, const QString& otherwise)
    {
        if (!holds)
            faults << otherwise;
    }

    QByteArray counter(int player, int grant) { return m_rig.stored(saveOf(player), counterOf(grant)); }

    void gameSaves(int player)
    {
        if (m_gone.contains(player))
            return;

        QByteArray data = R"({"name":")" + secretOf(player) + R"(","xp":)" + QByteArray::number(++m_xp[player]);
        for (int grant = 0; grant < grants; ++grant)
            data += ",\"grant" + QByteArray::number(grant) +
                    "\":" + QByteArray::number(counter(player, grant).toInt());
        m_rig.put(saveOf(player),
                  R"({"migrationVersion":1,"data":)" + data + (oneIn(8) ? R"(},"lockId":"x"})" : "}}"));
    }

    sandbox::Server::Interference meddle()
    {
        if (oneIn(4))
            gameSaves(m_dice.bounded(players));
        static constexpr std::array troubles{Switch::DropBefore, Switch::DropAfter, Switch::ServerError,
                                             Switch::ServerErrorAfter, Switch::LandLate};
        if (oneIn(25))
            return {troubles[m_dice.bounded(int(troubles.size()))]};
        return {};
    }

    /// Some keys in any order, perhaps with a repeat or a typo, or else the whole store.
    Task<Result<JobId>> ask(Session& session, int grant)
    {
        QList<Address> keys;
        for (int left = m_dice.bounded(players); left > 0; --left)
            keys << (oneIn(15) ? key("Playr_1") : saveOf(m_dice.bounded(players)));

        m_asked = keys;
        return session.jobs().create(specOf(grant), keys, Jobs::Start::AtOnce);
    }

    void checkClaim(const Result<Job>& job, int grant, const QList<Address>& keys)
    {
        if (!job)
            return;
        seen["already"] += int(job->state.counts[Verdict::Already]);
        if (job->status() != Job::Status::Complete || !job->verdict())
            return;

        ++seen["done"];
        expect(!keys.contains(key("Playr_1")), "A job with a typo was called done.");
        for (int player = 0; player < players; ++player) {
            if (!m_gone.contains(player) && (keys.isEmpty() || keys.contains(saveOf(player))))
                expect(counter(player, grant) == "1",
                       QString("Job %1 was called done without player %2.").arg(idText(job->id())).arg(player));
        }
    }

    void grant()
    {
        const int grant = m_dice.bounded(grants);
        const auto id = m_rig.run(ask(m_rig.session(), grant));
        const Jobs::RunOptions options{oneIn(4) ? std::optional<qint64>(2) : std::nullopt};
        if (id)
            checkClaim(m_rig.run(m_rig.session().jobs().run(*id, options)), grant, m_asked);
    }

    void grantTogether()
    {
        const int grant = m_dice.bounded(grants);
        std::vector<std::pair<Task<Result<Job>>, QList<Address>>> runs;
        for (int program = 0; program < 3; ++program) {
            Session& session = m_rig.connect();
            if (const auto id = m_rig.run(ask(session, grant)))
                runs.emplace_back(session.jobs().run(*id), m_asked);
        }
        for (auto& [run, keys] : runs)
            checkClaim(m_rig.run(std::move(run)), grant, keys);
        m_rig.disconnectAll();
    }

    void interrupt()
    {
        const auto id = m_rig.run(ask(m_rig.session(), m_dice.bounded(grants)));
        if (!id)
            return;

        const qsizetype last = m_rig.log.size() + m_dice.bounded(1, 12);
        {
            const Task<Result<Job>> run = m_rig.session().jobs().run(*id);
            m_rig.runUntil([&] { return !run.isPending() || m_rig.log.size() >= last; });
            seen["interrupted"] += int(run.isPending());
        }
        m_rig.disconnectAll();
        m_rig.runFor(1s);
    }

    std::optional<Job> anyJob(bool (Job::*fits)() const)
    {
        QList<Job> jobs = m_rig.session().jobs().list().value();
        jobs.removeIf([fits](const Job& job) { return !(job.*fits)(); });
        return jobs.isEmpty() ? std::nullopt : std::optional(jobs[m_dice.bounded(int(jobs.size()))]);
    }

    void resume()
    {
        if (const auto job = anyJob(&Job::canResume))
            seen["resumed"] += int(m_rig.run(m_rig.session().jobs().run(job->id())).has_value());
    }

    void undo()
    {
        const auto job = anyJob(&Job::canUndo);
        if (!job)
            return;

        JobSpec spec{.kind = JobKind::Undo};
        spec.undoes = job->id();
        if (const auto undoing = m_rig.runJob(spec))
            seen["undone"] += int(undoing->state.counts[Verdict::Done]);
    }

    void erasePlayer()
    {
        const int player = m_dice.bounded(players / 2);
        m_gone.insert(player); // they have left the game
        const auto receipt = m_rig.run(
            erase(&m_rig.session().players(), {{key("Player_{UserId}")}}, {UserId(firstUser + player)}, {}));
        if (receipt && receipt->verdict()) {
            m_erased.insert(player);
            ++seen["erased"];
        } else if (!m_rig.stored(saveOf(player)).isEmpty()) {
            m_gone.remove(player);
        }
    }

    void wait()
    {
        m_rig.runFor(m_dice.bounded(1, 200) * 1s);
        for (int player = 0; player < players; ++player)
            gameSaves(player);
    }

    void checkEverything()
    {
        for (int player = 0; player < players; ++player) {
            const QString who = "Player " + QString::number(player);
            if (m_erased.contains(player)) {
                expect(m_rig.stored(saveOf(player)).isEmpty(), who + " came back.");
                expect(filesHolding(m_rig.dataDir(), secretOf(player)).isEmpty(), who + " is still on disk.");
            }
            if (m_gone.contains(player))
                continue;

            expect(m_rig.stored(saveOf(player), "/data/xp").toInt() == m_xp[player], who + " lost progress.");
            for (int grant = 0; grant < grants; ++grant) {
                const QByteArray paid = counter(player, grant);
                expect(paid == "0" || paid == "1", who + " was paid " + paid + " times.");
            }
        }
    }

    QRandomGenerator m_dice;
    std::array<int, players> m_xp{};
    QSet<int> m_gone;
    QSet<int> m_erased;
    QList<Address> m_asked;
    Rig m_rig;
};

} // namespace

class CarelessTest : public QObject
{
    Q_OBJECT

private slots:
    /// STORIES=500 tells more of them.
    void nothingLandsTwiceDoneMeansDoneAndErasedMeansGone()
    {
        QMap<QString, int> seen;
        const int stories = std::max(12, qEnvironmentVariableIntValue("STORIES"));
        for (int seed = 1; seed <= stories; ++seed) {
            Story story(seed);
            for (int step = 1; step <= 40; ++step) {
                story.takeAStep();
                QVERIFY2(story.faults.isEmpty(), qPrintable(QString("Seed %1, step %2: ").arg(seed).arg(step) +
                                                            story.faults.join(' ')));
            }
            for (const QString& what : story.seen.keys())
                seen[what] += story.seen[what];
        }
        for (const char* what : {"done", "already", "interrupted", "resumed", "undone", "erased"})
            QVERIFY2(seen[what] >= 5, what);
    }
};

QTEST_GUILESS_MAIN(CarelessTest)
#include "careless_test.moc"
