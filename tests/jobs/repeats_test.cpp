#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace sk;
using namespace sk::test;

namespace
{

const QString grant = "bulk edit Saves --add /c=100 --apply ";
const JobSpec grantSpec{.kind = JobKind::Edit,
                        .stores = {"Saves"},
                        .edits = {{PathEdit::Kind::Add, json::Pointer{"c"}, json::read("100")}}};

/// As Lapis stores it, which is simple to lock.
QByteArray save(int coins, bool isOnline = false)
{
    return R"({"migrationVersion":1,"data":{},"c":)" + QByteArray::number(coins) +
           (isOnline ? R"(,"lockId":"x"})" : "}");
}

QByteArray profile(int coins, bool isOnline = false)
{
    return R"({"migrationVersion":1,"data":{"c":)" + QByteArray::number(coins) +
           (isOnline ? R"(},"lockId":"x"})" : "}}");
}

} // namespace

class RepeatsTest : public QObject
{
    Q_OBJECT

private slots:
    void aGrantLandsOnceHoweverItsKeysAreMendedOrSorted()
    {
        Rig rig;
        rig.fill(4, save(0));
        CHECK_ENDS(run(rig, grant + "--keys -", "k0\nk1\nkk2\n"), 6, "missing\tSaves › kk2");
        CHECK_ENDS(run(rig, grant + "--keys -", "k0\nk1\nk2\n"), 0, "Done 1 · Already done 2");
        CHECK_ENDS(run(rig, grant + "--keys -", "k2\nk1\nk0\n"), 4, "--again");
        CHECK_ENDS(run(rig, "bulk edit Saves --add /c=1e2 --apply"), 6, "Done 1 · Already done 3");
        QCOMPARE(rig.tally(4, "/c"), "100×4");
        CHECK_ENDS(run(rig, grant + "--again"), 0, "Done 4");
        QCOMPARE(rig.tally(4, "/c"), "200×4");
    }

    void aPausedOrTrialJobIsNotPaidAgain()
    {
        Rig rig;
        rig.fill(6, save(0));
        CHECK_ENDS(run(rig, grant + "--trial 5 --keys -", "k0\nk1\nk2\n"), 0, "Done 3");
        CHECK_ENDS(run(rig, grant + "--trial 1 --keys -", "k3\nk4\nk5\nk0\n"), 0, "Paused");
        CHECK_ENDS(run(rig, grant + "--keys -", "k5\nk4\nk3\nk2\nk1\nk0\n"), 0, "Done 2 · Already done 4");
        CHECK_ENDS(run(rig, "resume"), 6, "Done 1 · Already done 3");
        QCOMPARE(rig.tally(6, "/c"), "100×6");
    }

    void anUndoIsNotTakenBackWhereTheChangeWasMadeAgain()
    {
        Rig rig;
        rig.fill(2, save(0));
        const JobId undone = rig.runJob({.kind = JobKind::Undo, .undoes = rig.runJob(grantSpec)->id()})->id();
        QCOMPARE(rig.runJob(grantSpec, {key(0)})->describeCounts(), "Done 1");
        CHECK_ENDS(run(rig, "undo --apply " + idText(undone)), 6, "would make it twice");
        QCOMPARE(rig.tally(2, "/c"), "100×2");
    }

    void anUndoWithAnUnknownOutcomeDoesNotClearTheWay()
    {
        Rig rig;
        rig.fill(1, save(0));
        const JobId granted = rig.runJob(grantSpec)->id();
        rig.meddle = [&rig](const sandbox::HttpRequest& request) -> sandbox::Server::Interference {
            if (request.method != "PATCH")
                return {};
            rig.put(key(0), save(101));
            return {sandbox::Switch::DropBefore};
        };
        QCOMPARE(rig.runJob({.kind = JobKind::Undo, .undoes = granted})->state.counts[Verdict::Unknown], 1);
        rig.meddle = {};
        CHECK_ENDS(run(rig, grant), 5, "unknown whether the undo was written");
        QCOMPARE(rig.tally(1, "/c"), "101×1");
    }

    void theSameChangeInOtherWordsIsNotMadeAgain()
    {
        Rig rig;
        rig.fill(1, R"({"c":1,"d":1})");
        const QString file = rig.folder.filePath("all.jsonl");
        CHECK_ENDS(run(rig, "export --to " + file), 0, "Complete");
        CHECK_ENDS(run(rig, grant + "--add /d=5"), 0, "Done 1");
        CHECK_ENDS(run(rig, "bulk edit Saves --add /d=5 --add /c=100 --apply"), 4, "already");

        CHECK_ENDS(run(rig, "import --overwrite --apply " + file), 0, "Done 1");
        rig.put(key(0), R"({"c":50})");
        CHECK_ENDS(run(rig, "import --overwrite --apply --store Saves " + file), 4, "already");
        CHECK_ENDS(run(rig, "delete Saves k0"), 0, "");
        CHECK_ENDS(run(rig, "import --overwrite --apply " + file), 0, "Done 1");
    }

    void anAdditionToEveryItemIsUndoneThoughOneWasAddedSince()
    {
        Rig rig;
        rig.fill(1, R"({"P":[{"Id":"a","l":1}]})");
        CHECK_ENDS(run(rig, "bulk edit Saves --add /P/*/l=5 --apply"), 0, "Done 1");
        CHECK_ENDS(runWith(rig, {"edit", "Saves", "k0", "--set", R"(/P/-={"Id":"n","l":20})"}), 0, "");
        CHECK_ENDS(run(rig, "undo 1 --apply"), 0, "Done 1");
        QCOMPARE(rig.stored(key(0)), R"({"P":[{"Id":"a","l":1},{"Id":"n","l":20}]})");
    }

    void programsThatStartTogetherPayOnce()
    {
        Rig rig;
        rig.fill(60, save(0));
        for (int round = 1; round <= 5; ++round) {
            std::list<Program> programs;
            for (const QString choice : {"", "", "--prefix k", "--prefix k1"})
                programs.emplace_back(
                    rig, QProcess::splitCommand(grant + choice + " --note " + QString::number(round)));
            for (Program& program : programs) {
                const Program::Ending ending = program.finish();
                QVERIFY2(ending.code == 0 || ending.code == 4 || ending.code == 6, qPrintable(ending.err));
            }
            QCOMPARE(rig.tally(60, "/c"), QString("%1×60").arg(100 * round));
        }
    }

    void anotherNoteIsAnotherChange()
    {
        Rig rig;
        rig.fill(3, save(0));
        rig.put(key(0), save(0, true));
        CHECK_ENDS(run(rig, grant + "--note \"week 1\""), 6, "Done 2 · Locked 1");
        rig.put(key(0), save(0));
        CHECK_ENDS(run(rig, grant + "--note \"week 2\""), 0, "Done 3");
        QCOMPARE(rig.tally(3, "/c"), "100×1 200×2");
    }

    void thePlanAgreesWithWhatApplyingDoesAndOneUndoTakesItAllBack()
    {
        Rig rig;
        rig.fill(3, save(0));
        rig.put(key(0), save(0, true));
        CHECK_ENDS(run(rig, grant), 6, "Locked 1");
        rig.put(key(0), save(0));
        rig.put(key(3), save(0));

        const Program::Ending plan = run(rig, "bulk edit Saves --add /c=100");
        CHECK_ENDS(plan, 0, "Will change 2 · Already done 2");
        QVERIFY2(!plan.out.contains("100 -> 200"), qPrintable(plan.out));
        CHECK_ENDS(run(rig, grant), 0, "Done 2 · Already done 2");
        CHECK_ENDS(run(rig, "undo --apply"), 0, "Done 4");
        QCOMPARE(rig.tally(4, "/c"), "0×4");
        CHECK_ENDS(run(rig, grant), 0, "Done 4");
    }

    void aRepeatedRollbackOrImportSparesWhatWasEarnedSince_data()
    {
        QTest::addColumn<bool>("imports");
        QTest::newRow("rollback") << false;
        QTest::newRow("import") << true;
    }

    void aRepeatedRollbackOrImportSparesWhatWasEarnedSince()
    {
        QFETCH(bool, imports);
        Rig rig;
        for (int i = 0; i < 3; ++i)
            rig.world().append(key(i), {.time = rig.clock.now() - 9h, .value = profile(10)});
        const QString file = rig.folder.filePath("old.jsonl");
        CHECK_ENDS(run(rig, "export Saves --to " + file), 0, "Done 3");
        rig.put(key(0), profile(999));
        rig.put(key(1), profile(999, true));
        const QString command =
            imports ? "import --overwrite --apply " + file : "bulk rollback Saves --at \"5h ago\" --apply";
        CHECK_ENDS(run(rig, command), 6, "Done 1 · Unchanged 1 · Locked 1");

        rig.put(key(0), profile(15));
        rig.put(key(1), profile(999));
        rig.put(key(2), profile(17));
        CHECK_ENDS(run(rig, command), 0, "Done 1");
        QCOMPARE(rig.tally(3, "/data/c"), "10×1 15×1 17×1");
        CHECK_ENDS(run(rig, command), 4, "--again");
        QCOMPARE(rig.tally(3, "/data/c"), "10×1 15×1 17×1");
    }

    void anImportIsKnownByItsRecordsAndNotByItsFile()
    {
        Rig rig;
        const auto importing = [&rig](const QString& name, const QByteArray& first) {
            const QByteArray text = R"({"store":"Saves","key":"k0","value":)" + first + "}\n" +
                                    R"({"store":"Saves","key":"k1","value":1})";
            return run(rig, "import --overwrite --apply " + saved(rig.folder.filePath(name), text));
        };
        CHECK_ENDS(importing("a.jsonl", "1"), 0, "Done 2");
        rig.put(key(1), "50");
        CHECK_ENDS(importing("b.jsonl", "2"), 6, "Done 1 · Already done 1");
        QCOMPARE(rig.tally(2, ""), "2×1 50×1");
    }

    void afterTwelveHoursACompleteJobIsForgottenAndAnIncompleteOneIsNamed()
    {
        Rig rig;
        rig.fill(2, save(0));
        CHECK_OK(rig.runJob(grantSpec));
        rig.runFor(11h);
        QCOMPARE(rig.runJob(grantSpec)->describeCounts(), "Done 0 · Already done 2");
        rig.runFor(2h);
        rig.put(key(0), save(100, true));
        const Job second = rig.runJob(grantSpec).value();
        QCOMPARE(second.describeCounts(), "Done 1 · Locked 1");

        rig.runFor(13h);
        for (const auto start : {Jobs::Start::WithPlan, Jobs::Start::AtOnce}) {
            CHECK_FAILS(rig.runJob(grantSpec, {}, start), Fault::Conflict, "resume " + idText(second.id()));
            CHECK_FAILS(rig.runJob(grantSpec, {}, start), Fault::Conflict, "--again");
        }
    }

    void plansAndDiscardedJobsDoNotForget()
    {
        Rig rig;
        rig.fill(2, save(0));
        Jobs& jobs = rig.session().jobs();
        const JobId first = rig.runJob(grantSpec, {}, Jobs::Start::WithPlan)->id();
        const JobId second = rig.runJob(grantSpec, {}, Jobs::Start::WithPlan)->id();
        for (const JobId plan : {first, second}) {
            CHECK_OK(rig.run(jobs.approve(plan)));
            CHECK_OK(rig.run(jobs.run(plan)));
            CHECK_OK(rig.run(jobs.discard(plan)));
        }
        QCOMPARE(jobs.list()->size(), 0);
        QCOMPARE(rig.runJob(grantSpec)->describeCounts(), "Done 0 · Already done 2");
        QCOMPARE(rig.tally(2, "/c"), "100×2");
    }

    void aLaterChangeOfOursEndsTheProtectionOfASet()
    {
        Rig rig;
        rig.fill(2, save(0));
        const QString command = "bulk edit Saves --set /c=5 --apply";
        CHECK_ENDS(run(rig, command), 0, "Done 2");
        CHECK_ENDS(run(rig, "edit Saves k0 --set /c=6"), 0, "Written");
        rig.put(key(1), save(7));
        CHECK_ENDS(run(rig, command), 6, "Done 1 · Already done 1");
        QCOMPARE(rig.tally(2, "/c"), "5×1 7×1");
    }

    void anUndoDoesNotSubtractWhatARollbackTookAlready()
    {
        Rig rig;
        for (int i = 0; i < 3; ++i)
            rig.world().append(key(i), {.time = rig.clock.now() - 9h, .value = R"({"c":1000})"});
        CHECK_ENDS(run(rig, "bulk edit Saves --add /c=500 --apply"), 0, "Job 1");
        for (const QString name : {"k0", "k1"})
            CHECK_ENDS(run(rig, "rollback Saves --at \"5h ago\" " + name), 0, "Written");
        rig.put(key(1), R"({"c":1500})"); // earned anew
        CHECK_ENDS(run(rig, "edit Saves k2 --add /c=7"), 0, "Written");
        CHECK_ENDS(run(rig, "undo 1 --apply"), 6, "Done 1 · Unchanged 1 · Conflict 1");
        QCOMPARE(rig.tally(3, "/c"), "1000×1 1007×1 1500×1");
    }

    void aBareUndoPassesOverNothingAndNamesWhatItUndid()
    {
        Rig rig;
        rig.fill(2, R"({"c":0})");
        CHECK_ENDS(run(rig, "edit Saves k0 --add /c=1"), 0, "change 1");
        CHECK_ENDS(run(rig, "edit Saves k1 --add /c=2 --note T-7"), 0, "change 2");
        CHECK_ENDS(run(rig, "undo"), 0, "Change 2 was: Edit Saves › k1 --add '/c=2' T-7");
        CHECK_ENDS(run(rig, "undo 3"), 0, "change 4");
        CHECK_ENDS(run(rig, "undo"), 0, "Change 4 was");
        QCOMPARE(rig.tally(2, "/c"), "0×1 1×1");

        CHECK_ENDS(run(rig, "bulk edit Saves --prefix k1 --set /c=0 --apply"), 0, "Unchanged 1");
        CHECK_ENDS(run(rig, "undo"), 4, "changed nothing");
        CHECK_ENDS(run(rig, "edit Saves k0 --add /c=1"), 0, "Written");
        const QString templates =
            saved(rig.folder.filePath("t.json"), toJson(Templates{{key("Player_{UserId}")}}));
        CHECK_ENDS(run(rig, "erase 5001 --apply --templates " + templates), 0, "Nothing was found");
        CHECK_ENDS(run(rig, "undo"), 4, "erasure");
        rig.put(key("Player_5002"), "1");
        CHECK_ENDS(run(rig, "erase 5002 --apply --templates " + templates), 0, "is complete");
        CHECK_ENDS(run(rig, "undo"), 4, "erasure");
        QCOMPARE(rig.tally(2, "/c"), "0×1 2×1");
    }

    void ctrlCPausesCleanlyAndNothingIsLeftUnknown()
    {
        constexpr int entries = 200;
        Rig rig;
        rig.fill(entries, R"({"c":0})");
        Program program(rig, QProcess::splitCommand(grant + "--rate write=600"));
        QTRY_VERIFY_WITH_TIMEOUT(rig.arrivals("PATCH").size() >= 3, 20'000);
        QProcess::execute("kill", {"-INT", QString::number(program.processId())});
        const Program::Ending ending = program.finish();
        CHECK_ENDS(ending, 6, "To go on: resume 1");

        for (int i = 0; i < entries; ++i)
            rig.put(key(i), R"({"xp":1,"c":)" + rig.stored(key(i), "/c") + '}');
        CHECK_ENDS(run(rig, "resume"), 0, "Done 200");
        QCOMPARE(rig.tally(entries, "/c"), "100×200");
    }

    void closingTheProgramWithdrawsWhatHasNotLeft()
    {
        Rig rig;
        rig.fill(20, R"({"c":0})");
        Jobs& jobs =
            rig.connect([](NetworkConfig& config) { config.budget.caps[RequestClass::Write] = 30; }).jobs();
        const JobId id = rig.run(jobs.create(grantSpec, {}, Jobs::Start::AtOnce)).value();
        std::ignore = jobs.run(id);
        rig.runFor(5s);
        QVERIFY(rig.session().journal().list({})->size() > rig.arrivals("PATCH").size());
        rig.disconnectAll();

        for (int i = 0; i < 20; ++i)
            rig.put(key(i), R"({"xp":1,"c":)" + rig.stored(key(i), "/c") + '}');
        QCOMPARE(rig.run(rig.session().jobs().run(id))->describeCounts(), "Done 20");
        QCOMPARE(rig.tally(20, "/c"), "100×20");
    }
};

QTEST_GUILESS_MAIN(RepeatsTest)
#include "repeats_test.moc"
