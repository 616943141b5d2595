#include "app/editing/changes.h"
#include "app/editing/waiting.h"
#include "app/saves/health.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;
using sandbox::GameLibrary;
using enum PathEdit::Kind;

namespace
{

const std::array libraries{std::tuple("ProfileStore", GameLibrary::ProfileStore, "/Data", 630s),
                           std::tuple("ProfileService", GameLibrary::ProfileService, "/Data", 1800s),
                           std::tuple("Lapis", GameLibrary::Lapis, "/data", 1800s),
                           std::tuple("DocumentService", GameLibrary::DocumentService, "/data", 600s),
                           std::tuple("Roblox sample", GameLibrary::RobloxSample, "", 360s)};

Entry current(Rig& rig, const Address& address = someKey)
{
    return rig.run(rig.session().client().current(address, Priority::User)).value();
}

Result<Receipt> write(Rig& rig, const Change& change)
{
    return rig.run(rig.writer().write(change));
}

Task<Result<Receipt>> writeWhenFree(Writer* writer, Change change)
{
    const auto plan = co_await writer->plan(change);
    if (!plan->isBlocked())
        co_return co_await writer->write(change);
    co_return co_await applyWhenFree(
        writer,
        startWaiting(writer->journal(), change, plan->before, plan->after, change.additions, true).value());
}

} // namespace

class LockTest : public QObject
{
    Q_OBJECT

private slots:
    void eachLibrarysLockLivesAndDies()
    {
        for (const auto& [name, library, data, timeout] : libraries) {
            Rig rig;
            rig.putSave(someKey, library, R"({"Coins":1})", true);
            const Change grant = changes::edit(someKey, {{Add, path(data) / "Coins", value("1")}});
            rig.runFor(60s);
            CHECK_FAILS(write(rig, grant), Fault::Locked, name);
            rig.runFor(timeout - 1s);
            CHECK_FAILS(write(rig, changes::remove(someKey)), Fault::Locked, name);
            CHECK_FAILS(write(rig, changes::releaseLock(someKey)), Fault::Locked, name);
            QCOMPARE(rig.changingRequests(), 0);
            rig.runFor(3s);
            QCOMPARE(rig.writer().presenceOf(current(rig)).id(), "dead-lock");

            const auto receipt = write(rig, grant);
            CHECK_OK(receipt);
            QVERIFY2(!rig.writer().presenceOf(current(rig)).isOnline(), "the write revived the lock");
            QCOMPARE(!receipt->plan.notices.isEmpty(),
                     library == GameLibrary::Lapis || library == GameLibrary::RobloxSample);
            CHECK_OK(write(rig, changes::releaseLock(someKey)));
            QCOMPARE(rig.writer().presenceOf(current(rig)).id(),
                     library == GameLibrary::RobloxSample ? "unseen" : "offline");
            QCOMPARE(rig.stored(someKey, data), R"({"Coins":2})");
        }
    }

    void aLocksAgeCountsFromTheServicesClock()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::ProfileStore, "{}", true);
        const QByteArray body = R"({"etag":"1","value":)" + rig.stored(someKey) + '}';
        rig.interfere("GET", {reply(200, body, {{"date", toHttpDate(rig.clock.now() + 1min)}})});
        rig.runFor(2h);
        QCOMPARE(rig.writer().presenceOf(current(rig)).id(), "online");
        QCOMPARE(rig.writer().presenceOf(current(rig)).id(), "dead-lock");
        CHECK_OK(rig.session().settings().setRules(rig.session().realm(), someKey.store, {.lockTimeout = 3h}));
        QCOMPARE(rig.writer().presenceOf(current(rig)).id(), "online");
    }

    void whatCannotBeSeenIsNeverCalledOffline()
    {
        for (const QString store : {"lyra/records/A", "DATA/1001", "Plain"})
            QCOMPARE(Presence::of({{{store, defaultScope, "1"}, {value(R"({"file":{}})")}}, {}}).id(),
                     "unseen");
    }

    void lockFieldsComeFromTheCurrentEntry()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":1})", true);
        const Content locked = current(rig).content;
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":2})", false);
        CHECK_OK(write(rig, changes::setValue(someKey, locked.value, false)));
        QCOMPARE(rig.stored(someKey, "/Data/Coins") + rig.stored(someKey, "/MetaData/ActiveSession"), "1");
        const Address copy{"Saves", defaultScope, "copy"};
        CHECK_OK(write(rig, changes::create(copy, locked)));
        QCOMPARE(rig.stored(copy, "/MetaData/ActiveSession"), "");

        CHECK_FAILS(
            write(rig, changes::edit(someKey, {{Set, path("/MetaData/ActiveSession"), value("[1,2]")}})),
            Fault::Invalid, "Release");
        CHECK_FAILS(write(rig, changes::edit(someKey, {{Set, path("/Data"), value("5")}})), Fault::Invalid,
                    "envelope");
        CHECK_FAILS(write(rig, changes::setValue(someKey, value(R"({"Coins":5})"), false)), Fault::Invalid,
                    "envelope");
    }

    void bothCopiesOfTheMetadataAreEdited()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::ProfileStore, "{}", false);
        const Entry base = current(rig);
        CHECK_OK(write(rig, changes::save(base, {base.content.value, {UserId(9)}, value(R"({"v":2})")})));
        QCOMPARE(rig.stored(someKey, "/UserIds") + rig.stored(someKey, "/RobloxMetaData"), R"([9]{"v":2})");
        CHECK_OK(write(rig, changes::edit(someKey, {{Set, path("/UserIds"), value("[4]")}})));
        QCOMPARE(rig.world().versionAt(someKey)->users, "[4]");
    }

    void forceWritesAndSaysWhatWillHappen()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":1})", true);
        Change change = changes::edit(someKey, {{Add, path("/Data/Coins"), value("1")}});
        change.force = true;
        CHECK_CONTAINS(write(rig, change).value().plan.notices.join(' '), "save over this change");
        QVERIFY(rig.writer().presenceOf(current(rig)).isOnline());
    }

    void aWaitingEditWatchesCheaplyAndStopsOnAClash()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":1})", true);
        auto waiting =
            writeWhenFree(&rig.writer(), changes::edit(someKey, {{Set, path("/Data/Coins"), value("50")}}));
        rig.runFor(100s);
        QList<qint64> polls;
        for (const Rig::Arrival& arrival : std::as_const(rig.log)) {
            if (arrival.request.target.contains("listRevisions"))
                polls << (arrival.time - rig.log.first().time + 500ms) / 1s;
        }
        QCOMPARE(polls, QList<qint64>({2, 6, 14, 30, 60, 90}));
        QCOMPARE(rig.log.size() - polls.size(), 2);

        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":7})", false);
        CHECK_FAILS(rig.run(std::move(waiting)), Fault::Conflict, "/Data/Coins was 1 and is now 7");
        QCOMPARE(rig.changingRequests(), 0);
        QCOMPARE(rig.session().journal().list({})->first().outcome, Outcome::Stopped);
    }

    void aWaitingEditBelongsToOneProgramAndSurvivesIt()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":1})", true);
        for (const bool outlives : {true, false}) {
            const Plan plan =
                rig.run(rig.writer().plan(changes::edit(
                            someKey, {{Add, path("/Data/Coins"), value(outlives ? "10" : "500")}})))
                    .value();
            CHECK_OK(startWaiting(rig.session().journal(), plan.change, plan.before, plan.after,
                                  plan.change.additions, outlives));
        }
        QVERIFY(rig.connect().journal().adoptOrphans(Outcome::Waiting, true)->isEmpty());
        rig.disconnectAll();
        for (int windows = 0; windows < 2; ++windows) {
            Session& next = rig.connect();
            rig.run(next.writer().recover());
            next.resumeWaitingEdits();
        }
        rig.putSave(someKey, GameLibrary::ProfileStore, R"({"Coins":5})", false);
        rig.runFor(5min);
        QCOMPARE(rig.stored(someKey, "/Data/Coins"), "15");
    }

    void aCancelledEditIsNeverApplied()
    {
        Rig rig;
        rig.putSave(someKey, GameLibrary::Lapis, R"({"Coins":1})", true);
        auto waiting =
            writeWhenFree(&rig.writer(), changes::edit(someKey, {{Add, path("/data/Coins"), value("1")}}));
        rig.runFor(10s);
        CHECK_OK(rig.connect().journal().cancelWaiting(RecordId(1)));
        rig.putSave(someKey, GameLibrary::Lapis, R"({"Coins":1})", false);
        CHECK_FAILS(rig.run(std::move(waiting)), Fault::Cancelled, "cancelled");
        QCOMPARE(rig.changingRequests(), 0);
    }

    void saysWhenTheGameUndoesAnEdit()
    {
        Rig rig;
        for (const bool undone : {false, true}) {
            rig.put(someKey, R"({"Coins":1,"Xp":1})");
            auto watching = watchForOverwrite(
                &rig.writer(), write(rig, changes::edit(someKey, {{Set, path("/Coins"), value("9")}})).value());
            rig.runFor(200s);
            rig.put(someKey, undone ? R"({"Coins":1,"Xp":2})" : R"({"Coins":9,"Xp":2})");
            QCOMPARE(rig.run(std::move(watching)).contains("The game undid your change"), undone);
        }
    }

    void theHealthCheckExplains()
    {
        const Entry entry{someKey,
                          {value(R"({"Data":{"Log":")" + QByteArray(3'600'000, 'x') +
                                 R"("},"MetaData":{"SessionLoadCount":1},"GlobalUpdates":0})")}};
        QStringList problems;
        for (const Finding& finding : checkHealth({entry, {}}))
            problems << (finding.isProblem ? finding.text : QString());
        CHECK_CONTAINS(problems.join(' '), "/GlobalUpdates is missing or of the wrong type");
        CHECK_CONTAINS(problems.join(' '), "largest part is /Data/Log, at 3.4 MB");
    }

    void aThousandEditsAgainstAnAutosavingGameLoseNothing()
    {
        constexpr int editsEach = 200;
        Rig rig;
        rig.session().journal().database().run("PRAGMA synchronous = OFF"); // only for the test's speed
        QRandomGenerator random(2027);
        int waited = 0;
        for (const auto& [name, library, data, timeout] : libraries) {
            const Address address{name, defaultScope, "player"};
            rig.putSave(address, library, R"({"Xp":0,"Gifts":{}})", false);
            sandbox::World world = rig.world();
            addVisitor(world, {address, library, rig.clock.now(), 100s, 45s});
            qint64 granted = 0;
            for (int i = 0; i < editsEach; ++i) {
                rig.runFor(1s * random.bounded(60));
                const qint64 amount = i % 2 ? 1 + random.bounded(9) : 0;
                granted += amount;
                const PathEdit edit =
                    amount ? PathEdit{Add, path(data) / "Xp", value(QByteArray::number(amount))}
                           : PathEdit{Set, path(data) / "Gifts" / ("g" + QString::number(i)), value("true")};
                const Instant start = rig.clock.now();
                CHECK_OK(rig.run(writeWhenFree(&rig.writer(), changes::edit(address, {edit}))));
                waited += rig.clock.now() > start ? 1 : 0;
            }
            rig.runFor(5min);
            current(rig, address);
            QVERIFY(savesOf(world, address) > editsEach);
            QCOMPARE(rig.stored(address, data + QString("/Xp")).toLongLong(),
                     granted + sandbox::xpPerSave * savesOf(world, address));
            QCOMPARE(value(rig.stored(address, data + QString("/Gifts"))).size(), editsEach / 2);
        }
        qInfo() << waited << "of the edits had to wait";
        QVERIFY(waited > 300);
    }
};

QTEST_GUILESS_MAIN(LockTest)
#include "lock_test.moc"
