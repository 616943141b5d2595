#include "app/editing/changes.h"
#include "app/jobs/newest_change.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;
using sandbox::GameLibrary;
using sandbox::Switch;

namespace
{

Address keyAt(int number)
{
    return {"Saves", defaultScope, "k" + QString::number(number)};
}

void fill(Rig& rig, int count)
{
    for (int i = 0; i < count; ++i)
        rig.put(keyAt(i), R"({"c":0,"x":0})");
}

JobSpec addTen()
{
    return {.kind = JobKind::Edit,
            .stores = {"Saves"},
            .scope = defaultScope,
            .edits = {{PathEdit::Kind::Add, path("/c"), value("10")}}};
}

int countHolding(Rig& rig, int keys, const QByteArray& coins)
{
    int count = 0;
    for (int i = 0; i < keys; ++i)
        count += rig.stored(keyAt(i), "/c") == coins ? 1 : 0;
    return count;
}

QString counted(const Result<Job>& job)
{
    return job ? job->statusId() + ": " + job->describeCounts() : job.error().message;
}

/// Ends the program just as the request of that kind reaches the service, which treats it as `fate` says.
JobId dieAt(Rig& rig, const JobSpec& spec, const QByteArray& method, Switch fate)
{
    const JobId id = rig.run(rig.session().jobs().create(spec, {}, Jobs::Start::AtOnce)).value();
    rig.interfere(method, {{fate}});
    const qsizetype before = rig.arrivals(method).size();
    std::ignore = rig.session().jobs().run(id);
    rig.runUntil([&] { return rig.arrivals(method).size() > before; });
    rig.disconnectAll();
    return id;
}

} // namespace

class JobsTest : public QObject
{
    Q_OBJECT

private slots:
    void aPlanWritesNothingAndApplyingReadsAgain()
    {
        Rig rig;
        fill(rig, 3);
        rig.put(keyAt(3), R"({"x":1})");
        rig.putSave(keyAt(4), GameLibrary::RobloxSample, R"({"c":0})", true);
        Jobs& jobs = rig.session().jobs();
        const auto plan = rig.runJob(addTen(), {}, Jobs::Start::WithPlan);
        QCOMPARE(counted(plan), "planned: Will change 3 · Without the path 1 · Locked 1");
        QCOMPARE(rig.changingRequests(), 0);
        QCOMPARE(plannedChanges(jobs.items(plan->id(), Verdict::Done, {}, 1)->first()).first.first().toLine(),
                 "~ /c: 0 -> 10");
        CHECK_CONTAINS(jobs.cost(*plan), "Read 5, Write 5");

        rig.put(keyAt(0), R"({"c":7,"x":0})");
        CHECK_OK(rig.run(jobs.approve(plan->id())));
        QCOMPARE(rig.run(jobs.run(plan->id(), {.trial = 2}))->statusId(), "paused");
        QCOMPARE(rig.changingRequests(), 2);
        QCOMPARE(counted(rig.run(jobs.run(plan->id()))), "incomplete: Done 3 · Without the path 1 · Locked 1");
        QCOMPARE(rig.stored(keyAt(0), "/c"), "17");

        rig.runFor(1h); // the lock looks dead now, but a job does not drop it
        QCOMPARE(counted(rig.run(jobs.run(plan->id()))), "incomplete: Done 3 · Without the path 1 · Locked 1");
        rig.put(keyAt(4), R"({"c":1})");
        QCOMPARE(counted(rig.run(jobs.run(plan->id()))), "incomplete: Done 4 · Without the path 1");
        QCOMPARE(rig.changingRequests(), 4);
    }

    void case17RollsBackOnlyWhatChangedSince()
    {
        Rig rig;
        for (const int key : {0, 1, 3})
            rig.put(keyAt(key), R"({"c":9,"paid":[]})");
        const Instant saved = rig.clock.now();
        rig.runFor(2h);
        const JobSpec spec{.kind = JobKind::Rollback,
                           .stores = {"Saves"},
                           .time = rig.clock.now() - 1h,
                           .restore = {.keep = {path("/paid")}}};
        rig.put(keyAt(0), R"({"c":0,"paid":["r1"]})");
        rig.put(keyAt(2), R"({"c":1,"paid":[]})");
        rig.world().append(keyAt(3), {.time = rig.clock.now(), .deleted = true});
        const auto plan = rig.runJob(spec, {}, Jobs::Start::WithPlan);
        CHECK_CONTAINS(rig.session().jobs().items(plan->id(), Verdict::Done, {}, 1)->first().reason,
                       localTime(saved));
        const auto job = rig.runJob(spec);
        QCOMPARE(counted(job), "incomplete: Done 2 · Unchanged 1 · Created since 1");
        CHECK_FAILS(job->verdict(), Fault::Incomplete, "skipped");
        QCOMPARE(rig.session().jobs().items(job->id(), Verdict::CreatedSince, {}, 9)->first().address,
                 keyAt(2));
        QCOMPARE(rig.stored(keyAt(0)), R"({"c":9,"paid":["r1"]})");
        QCOMPARE(rig.stored(keyAt(2), "/c"), "1");
        QCOMPARE(rig.stored(keyAt(3), "/c"), "9");
        QCOMPARE(rig.changingRequests(), 2);
    }

    void undoSparesWhatPlayersEarnedSince()
    {
        Rig rig;
        fill(rig, 3);
        const JobId id = rig.runJob(addTen())->id();
        rig.put(keyAt(0), R"({"c":25,"x":3})");
        rig.put(keyAt(1), R"({"c":4,"x":0})");
        QCOMPARE(counted(rig.runJob({.kind = JobKind::Undo, .undoes = id})), "incomplete: Done 2 · Conflict 1");
        QCOMPARE(rig.stored(keyAt(0)) + rig.stored(keyAt(1)) + rig.stored(keyAt(2)),
                 R"({"c":15,"x":3}{"c":4,"x":0}{"c":0,"x":0})");
        CHECK_CONTAINS(rig.session().jobs().find(id)->describeStatus(), "Partly undone");
        CHECK_FAILS(rig.run(rig.session().jobs().run(id)), Fault::Conflict, "has been undone");
        QVERIFY(newestChange(rig.session().journal(), rig.session().jobs()) == UndoTarget(id));
    }

    void anUndoThatMeetsASaveTriesAgainHoweverSlowTheDisk()
    {
        Rig rig;
        fill(rig, 1);
        const JobId id = rig.runJob(addTen())->id();
        bool hasSaved = false;
        rig.meddle = [&](const sandbox::HttpRequest& request) {
            if (request.method == "PATCH" && !std::exchange(hasSaved, true)) {
                rig.put(keyAt(0), R"({"c":10,"x":3})");
                rig.session().journal().group().flush([&rig] { // a slow commit puts off the next one
                    for (const Instant end = rig.clock.now() + 50ms; rig.clock.now() < end;)
                        rig.clock.advance(end);
                });
            }
            return sandbox::Server::Interference();
        };
        QCOMPARE(counted(rig.runJob({.kind = JobKind::Undo, .undoes = id})), "complete: Done 1");
        QCOMPARE(rig.stored(keyAt(0)), R"({"c":0,"x":3})");
    }

    void deletesUndeletesAndCopies()
    {
        Rig rig;
        fill(rig, 30);
        QCOMPARE(counted(rig.runJob({.kind = JobKind::Delete, .stores = {"Saves"}, .prefix = "k1"})),
                 "complete: Done 11");
        QCOMPARE(countHolding(rig, 30, "0"), 19);
        rig.log.clear();
        QCOMPARE(counted(rig.runJob({.kind = JobKind::Undelete, .stores = {"Saves"}})),
                 "complete: Done 11 · Unchanged 19");
        QCOMPARE(rig.log.size(), 2 + 11 * 4); // the live keys are listed, and never read
        QCOMPARE(countHolding(rig, 30, "0"), 30);

        rig.put({"Backup", defaultScope, "k1"}, "5");
        JobSpec copy{.kind = JobKind::Copy, .stores = {"Saves"}, .scope = defaultScope, .toStore = "Backup"};
        QCOMPARE(counted(rig.runJob(copy)), "incomplete: Done 29 · Not overwritten 1");
        copy.overwrite = true;
        QCOMPARE(counted(rig.runJob(copy, {keyAt(1), keyAt(2), keyAt(99)})),
                 "incomplete: Done 1 · Unchanged 1 · Not found 1");
        QCOMPARE(rig.stored({"Backup", defaultScope, "k1"}, "/c"), "0");
    }

    void aWriteInDoubtLandsAtMostOnce_data()
    {
        QTest::addColumn<Switch>("fate");
        QTest::addColumn<bool>("gameSaves");
        QTest::addColumn<QString>("expected");
        QTest::newRow("lost") << Switch::DropBefore << false << "complete: Done 1";
        QTest::newRow("landed") << Switch::DropAfter << false << "complete: Done 0 · Already done 1";
        QTest::newRow("lands after it was judged") << Switch::LandLate << false << "complete: Done 1";
        QTest::newRow("saved over") << Switch::DropAfter << true << "incomplete: Done 0 · Outcome unknown 1";
    }

    void aWriteInDoubtLandsAtMostOnce()
    {
        QFETCH(Switch, fate);
        QFETCH(bool, gameSaves);
        QFETCH(QString, expected);
        Rig rig;
        fill(rig, 1);
        const JobId id = dieAt(rig, addTen(), "PATCH", fate);
        if (gameSaves)
            rig.put(keyAt(0), R"({"c":10,"x":1})");
        rig.run(rig.writer().recover());
        rig.runFor(1min);
        const auto again = rig.runJob(addTen());
        QCOMPARE(again->id(), id);
        QCOMPARE(counted(again), expected);
        QCOMPARE(counted(rig.run(rig.session().jobs().run(id))), expected);
        QCOMPARE(rig.stored(keyAt(0), "/c"), "10");
    }

    void aJobBelongsToOneProgramAndCanBePaused()
    {
        Rig rig;
        fill(rig, 100);
        Jobs& jobs = rig.connect([](NetworkConfig& config) { config.budget.players = 0; }).jobs();
        Jobs& other = rig.connect().jobs();
        const JobId id = rig.run(jobs.create(addTen(), {}, Jobs::Start::AtOnce)).value();
        auto running = jobs.run(id);
        rig.runFor(15s);
        CHECK_FAILS(rig.run(other.run(id)), Fault::Conflict, "running already");
        CHECK_FAILS(rig.run(other.discard(id)), Fault::Conflict, "running already");
        CHECK_CONTAINS(jobs.find(id)->describeProgress(), "left · Limit: The allowance for");
        jobs.pause(id);
        const Job paused = rig.run(std::move(running)).value();
        QCOMPARE(paused.statusId(), "paused");
        QCOMPARE(countHolding(rig, 100, "10"), paused.state.counts[Verdict::Done]);
        QCOMPARE(counted(rig.run(other.run(id))), "complete: Done 100");
        QCOMPARE(countHolding(rig, 100, "10"), 100);
    }

    void aRunOfFailuresOrABrokenListingStopsIt()
    {
        Rig rig;
        fill(rig, 600);
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.method == "PATCH" ? reply(400, R"({"message":"No."})")
                                             : sandbox::Server::Interference();
        };
        CHECK_FAILS(rig.runJob(addTen()), Fault::Incomplete, "20 entries in a row failed");
        QVERIFY(rig.changingRequests() < 200);
        rig.meddle = {};
        QCOMPARE(counted(rig.runJob(addTen())), "complete: Done 600");

        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.target.contains("pageToken") ? reply(200, "<html>")
                                                        : sandbox::Server::Interference();
        };
        JobSpec second = addTen();
        second.note = "second";
        QVERIFY(failedWith(rig.runJob(second), Fault::BadReply));
        QCOMPARE(rig.session().jobs().list()->first().statusId(), "paused");
        rig.meddle = {};
        QCOMPARE(rig.runJob(second)->statusId(), "complete");
        QCOMPARE(countHolding(rig, 600, "20"), 600);
    }

    void startsAtAFifthAndThenUsesItsAllowanceWithoutWaste()
    {
        Rig rig;
        rig.set(Switch::Players, 100);
        rig.set(Switch::Delay, 100);
        constexpr int entries = 2000;
        constexpr double allowance = (300 + 20 * 100) / 2.0;
        fill(rig, entries);
        rig.connect([](NetworkConfig& config) { config.budget.players = 100; });
        const Instant start = rig.clock.now();
        QCOMPARE(counted(rig.runJob(addTen())), "complete: Done 2,000");
        const auto shareUsed = [&](Duration from, Duration to) {
            const auto within = [&](const Rig::Arrival& write) {
                return write.time >= start + from && write.time < start + to;
            };
            return double(std::ranges::count_if(rig.arrivals("PATCH"), within)) /
                   (allowance * double((to - from) / 1s) / 60);
        };
        qInfo() << "Share of the write allowance: first 2 s" << shareUsed(0s, 2s) << "from 30 to 90 s"
                << shareUsed(30s, 90s);
        QVERIFY(shareUsed(0s, 2s) < 0.25);
        QVERIFY(shareUsed(30s, 90s) >= 0.95 && shareUsed(30s, 90s) <= 1);
        QCOMPARE(rig.throttled, 0);
        QSet<QByteArray> pages; // their number varies, since they are ragged
        for (const Rig::Arrival& arrival : std::as_const(rig.log)) {
            if (arrival.request.path().endsWith("/entries"))
                pages << arrival.request.target;
        }
        QCOMPARE(rig.log.size() - pages.size(), 2 * entries);
    }

    void aClickDoesNotWaitBehindAJob()
    {
        Rig rig;
        fill(rig, 300);
        Session& session = rig.connect([](NetworkConfig& config) { config.budget.players = 0; });
        std::ignore =
            session.jobs().run(rig.run(session.jobs().create(addTen(), {}, Jobs::Start::AtOnce)).value());
        rig.runFor(90s);
        const Instant asked = rig.clock.now();
        CHECK_OK(rig.run(session.client().current(keyAt(1), Priority::User)));
        QCOMPARE(rig.clock.now(), asked);
    }

    void aReadOnlyConnectionCanOnlyPlan()
    {
        Rig rig;
        fill(rig, 2);
        Jobs& jobs = rig.connect([](NetworkConfig& config) { config.readOnly = true; }).jobs();
        CHECK_FAILS(rig.runJob(addTen()), Fault::ReadOnly, "read-only");
        CHECK_FAILS(rig.run(jobs.approve(rig.runJob(addTen(), {}, Jobs::Start::WithPlan)->id())),
                    Fault::ReadOnly, "read-only");
        QCOMPARE(rig.changingRequests(), 0);
    }
};

QTEST_GUILESS_MAIN(JobsTest)
#include "jobs_test.moc"
