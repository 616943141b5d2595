#include "app/editing/changes.h"
#include "app/editing/copying.h"
#include "app/editing/history.h"
#include "app/players/erasure.h"
#include "app/players/erasure_request.h"
#include "app/players/proposals.h"
#include "tests/support/files.h"
#include "tests/support/program.h"

using namespace sk;
using namespace sk::test;
using Interference = sandbox::Server::Interference;

namespace
{

constexpr auto user = UserId(5000003);
const Address theirs = key("Player_5000003");
const Templates usual{{key("Player_{UserId}")}};
const QByteArray secret = R"({"c":1,"name":"SECRET-NAME"})";

ErasureReceipt erased(Rig& rig, const Templates& templates = usual, Session* session = nullptr)
{
    return rig.run(erase(&(session ? *session : rig.session()).players(), templates, {user}, {})).value();
}

QString idsIn(const QString& text)
{
    const auto requests = parseErasureRequests(text);
    QStringList parts;
    for (const ErasureRequest& request : requests.value_or(QList<ErasureRequest>())) {
        for (const UserId id : request.users)
            parts << idText(id);
        for (const qint64 place : request.startPlaces)
            parts << '@' + QString::number(place);
    }
    return requests ? parts.join(' ') : requests.error().message;
}

} // namespace

class ErasureTest : public QObject
{
    Q_OBJECT

private slots:
    void aKeyThatWasDeletedEarlierIsPurgedAndStaysGone()
    {
        Rig rig;
        rig.put(theirs, "1");
        rig.put(key(theirs.key, "Mail"), secret);
        rig.put(key(theirs.key, "Gifts"), secret);
        rig.runFor(2h);
        CHECK_OK(rig.run(rig.writer().write(changes::remove(key(theirs.key, "Mail")))));
        rig.world().append(key(theirs.key, "Gifts"), {.time = rig.clock.now(), .deleted = true});
        QVERIFY(erased(rig).isComplete());
        QCOMPARE(filesHolding(rig.dataDir(), "SECRET-NAME"), QStringList());
        for (const QString store : {"Mail", "Gifts"})
            CHECK_ENDS(run(rig, "undelete " + store + " Player_5000003"), 4, "has been erased");
    }

    void aDeletedStoreIsNamedAndDoesNotBringThePlayerBack()
    {
        Rig rig;
        rig.put(theirs, "1");
        rig.put(key(theirs.key, "Old"), secret);
        rig.put(key("Player_1", "Old"), "1");
        CHECK_ENDS(run(rig, "store delete Old --apply"), 0, "");
        CHECK_CONTAINS(erased(rig).toText(), "run the erasure again: Old.");
        CHECK_ENDS(run(rig, "store undelete Old"), 0, "");
        QCOMPARE(rig.stored(key(theirs.key, "Old")) + rig.stored(key("Player_1", "Old")), "1");
    }

    void aLeaderboardThatWasWrittenToIsKnown()
    {
        Rig rig;
        rig.put(theirs, "1");
        CHECK_ENDS(run(rig, "ordered set Wins 77 5"), 0, "");
        rig.world().setScore({"Wins", defaultScope, "5000003"}, 9);
        QVERIFY(!erased(rig).isComplete());
    }

    void everyStoreIsLookedAtHoweverManyThereAre()
    {
        Rig rig;
        rig.put(theirs, secret);
        for (int i = 0; i < 130; ++i)
            rig.put(key("config", "Store " + QString::number(i)), "1");
        QVERIFY(erased(rig).isComplete());

        rig.put(key("backup-5000003-old", "Zoo"), secret);
        rig.put(key("50000031", "Zoo"), "1");
        const ErasureReceipt receipt = erased(rig);
        CHECK_FAILS(receipt.verdict(), Fault::Incomplete, "incomplete");
        CHECK_CONTAINS(receipt.toText(), "Zoo › backup-5000003-old\tIt looks like this player's");
        QVERIFY(!receipt.toText().contains("50000031"));
        CHECK_CONTAINS(receipt.toText(), "Not looked at: ids inside other entries");
    }

    void whatCannotBeLookedAtLeavesItIncomplete_data()
    {
        QTest::addColumn<QByteArray>("target");
        QTest::newRow("the stores") << QByteArray("/data-stores?");
        QTest::newRow("another store") << QByteArray("/Other/");
        QTest::newRow("a leaderboard's entry") << QByteArray("/Top/scopes/global/entries/");
    }

    void whatCannotBeLookedAtLeavesItIncomplete()
    {
        QFETCH(QByteArray, target);
        Rig rig;
        rig.put(theirs, secret);
        rig.put(key("a", "Other"), "1");
        CHECK_OK(rig.session().bookmarks().add(Bookmarks::Shelf::OrderedStores, orderedStore("Top")));
        rig.meddle = [&](const sandbox::HttpRequest& request) {
            return request.target.contains(target) ? reply(500, "") : Interference();
        };
        QVERIFY(!erased(rig).isComplete());
        QCOMPARE(rig.stored(theirs), "");
        rig.meddle = {};
        QVERIFY(erased(rig).isComplete());
    }

    void aLargeStoreIsSearchedByTheFormsOfItsKeys()
    {
        Rig rig;
        rig.world().database().transact([&] {
            for (int i = 0; i < 20'000; ++i)
                rig.put(key(QString("u%1_%2").arg(6'000'000 + i / 2).arg(i % 2), "Slots"), "1");
        });
        rig.put(theirs, secret);
        rig.put(key("u5000003_17", "Slots"), secret);
        CHECK_CONTAINS(erased(rig).toText(), "Slots › u5000003_17\tIt looks like");
        QVERIFY2(rig.log.size() < 20, qPrintable(QString::number(rig.log.size())));
    }

    void storesThatAreEachOnePlayersAreNotLookedInto()
    {
        Rig rig;
        rig.put(theirs, secret);
        for (int i = 0; i < 200; ++i)
            rig.put(key("1", "DATA/" + QString::number(5'000'000 + i)), "1");
        CHECK_CONTAINS(erased(rig).toText(), "store\tDATA/5000003\tIt looks like");
        QVERIFY2(rig.log.size() < 20, qPrintable(QString::number(rig.log.size())));
    }

    void slotsAndScopesAreProposedAndErasedWhole()
    {
        Rig rig;
        for (int i = 0; i < 6; ++i) {
            const QString id = QString::number(5'000'001 + i);
            for (const QString slot : {"_0", "_1"})
                rig.put(key(id + slot, "Slots"), "1");
            for (const QString time : {"1767230600", "1767230900"})
                rig.put({"Log", id, time}, "1");
        }
        rig.put(key("5000003_17", "Slots"), "1");
        rig.put(key("50000031_0", "Slots"), "1");
        const Templates proposed = rig.run(rig.session().players().propose()).value();
        QCOMPARE(proposed, (Templates{{{"Log", "{UserId}", "*"}}, {key("{UserId}_*", "Slots")}}));

        const QString file =
            saved(rig.folder.filePath("old.jsonl"), R"({"store":"Slots","key":"5000003_40","value":1})");
        const ErasureReceipt receipt = erased(rig, proposed + Templates{{key("{UserId}*", "Slots")}});
        QVERIFY2(receipt.isComplete(), qPrintable(receipt.toText()));
        QCOMPARE(rig.stored(key("5000003_17", "Slots")) + rig.stored({"Log", "5000003", "1767230900"}), "");
        QCOMPARE(rig.stored(key("50000031_0", "Slots")) + rig.stored({"Log", "5000002", "1767230900"}), "11");
        QCOMPARE(rig.runJob({.kind = JobKind::Import, .file = file})->describeCounts(),
                 "Done 0 · Erased player 1");
    }

    void lyrasShardsGoBeforeTheirRecord()
    {
        Rig rig;
        const Address record = key("5000003", "lyra/records/A");
        rig.put(
            record,
            R"({"appliedMigrations":[],"file":{"shard":"s","count":2},"orphanedFiles":[{"shard":"old","count":1}]})");
        for (const QString name : {"s-1", "s-2", "old-1", "other-1"})
            rig.put(key(name, "lyra/shards/A"), "1");
        const Templates templates{{key("{UserId}", "lyra/records/A")}};

        rig.put(key("5000003", "lyra/locks/A"), "1");
        QVERIFY(!erased(rig, templates).isComplete());
        QCOMPARE(rig.changingRequests(), 0);
        rig.runFor(3min);
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.method == "DELETE" && request.target.endsWith("s-2") ? reply(400, "{}")
                                                                                : Interference();
        };
        QVERIFY(!erased(rig, templates).isComplete());
        QVERIFY(!rig.stored(record).isEmpty());

        rig.meddle = {};
        const ErasureReceipt receipt = erased(rig, templates);
        QVERIFY2(receipt.isComplete(), qPrintable(receipt.toText()));
        QByteArray left = rig.stored(record) + rig.stored(key("5000003", "lyra/locks/A"));
        for (const QString name : {"s-1", "s-2", "old-1", "other-1"})
            left += rig.stored(key(name, "lyra/shards/A"));
        QCOMPARE(left, "1");
    }

    void anIdThatMatchesNothingSaysSo()
    {
        Rig rig;
        rig.put(someKey, "1");
        const QString text = erased(rig).toText();
        QVERIFY2(text.startsWith("Nothing was found for user 5000003") && text.contains("an id of their own"),
                 qPrintable(text));
    }

    void aValueThatWasReadBeforeIsNotJournalledAfter_data()
    {
        QTest::addColumn<bool>("onlyPlans");
        QTest::newRow("a job") << false;
        QTest::newRow("a plan") << true;
    }

    void aValueThatWasReadBeforeIsNotJournalledAfter()
    {
        QFETCH(bool, onlyPlans);
        Rig rig;
        rig.put(theirs, secret);
        const QByteArray stale = R"({"value":)" + secret + R"(,"revisionId":"r","revisionCreateTime":)" + '"' +
                                 toRfc3339(rig.clock.now()).toLatin1() + "\"}";
        rig.interfere("GET", {{sandbox::Switch::Slow, sandbox::HttpResponse{200, stale}}});
        Jobs& jobs = rig.session().jobs();
        const JobSpec spec{
            .kind = JobKind::Edit, .stores = {"Saves"}, .edits = {{PathEdit::Kind::Remove, path("/name")}}};
        auto running = jobs.run(
            rig.run(jobs.create(spec, {theirs}, onlyPlans ? Jobs::Start::WithPlan : Jobs::Start::AtOnce))
                .value());
        rig.runUntil([&] { return !rig.log.isEmpty(); });

        QVERIFY(erased(rig, usual, &rig.connect()).isComplete());
        QVERIFY(running.isPending());
        CHECK_OK(rig.run(std::move(running)));
        QCOMPARE(filesHolding(rig.dataDir(), "SECRET-NAME"), QStringList());
    }

    void theServicesClockSaysWhatIsOldAndWhatIsNew_data()
    {
        QTest::addColumn<int>("minutes");
        QTest::newRow("slow") << -10;
        QTest::newRow("fast") << 10;
    }

    void theServicesClockSaysWhatIsOldAndWhatIsNew()
    {
        QFETCH(int, minutes);
        Rig rig;
        WrongClock clock(rig.clock);
        clock.error = 1min * minutes;
        Session& session = rig.connect({}, &clock);
        rig.put(theirs, secret);
        QVERIFY(erased(rig).isComplete());
        const auto last = rig.run(History(session.writer(), theirs).lastBeforeDeletion());
        CHECK_FAILS(rig.run(session.writer().write(changes::undelete(*last))), Fault::Erased,
                    "has been erased");

        rig.runFor(1ms);
        rig.put(theirs, R"({"c":0})");
        const QString file = rig.folder.filePath("all.jsonl");
        CHECK_OK(rig.runJob({.file = file}));
        CHECK_CONTAINS(bytesOf(file), R"("value":{"c":0})");
        CHECK_OK(rig.run(session.writer().write(changes::setValue(theirs, value("5"), false))));
        rig.disconnectAll();
    }

    void aCopyIsInThePlanAndCanBeUndone()
    {
        Rig rig;
        rig.put(theirs, secret);
        rig.put(someKey, R"({"c":7})");
        const Entry source = rig.run(rig.session().client().current(theirs, Priority::User)).value();
        const RecordId copy = *rig.run(rig.writer().write(changes::copy(source, someKey, {true})))->record;
        CHECK_CONTAINS(rig.run(planErasure(&rig.session().players(), usual, {user})).toText(),
                       "Saves › Player_1 in universe");
        erased(rig);

        CHECK_OK(rig.run(rig.writer().write(changes::undo(rig.session().journal(), copy).value())));
        QCOMPARE(rig.stored(someKey), R"({"c":7})");
        QCOMPARE(filesHolding(rig.dataDir(), "SECRET-NAME"), QStringList());
        QCOMPARE(erased(rig).elsewhere, QStringList());
    }

    void aDeleteThatMayYetLandIsAnUnknownOutcome()
    {
        Rig rig;
        rig.put(theirs, secret);
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.method == "DELETE" ? reply(503, "") : Interference();
        };
        CHECK_FAILS(erased(rig).verdict(), Fault::OutcomeUnknown, "incomplete");
    }

    void gamesCanComeAsLinks()
    {
        const QString start =
            "Delete the data of the following User ID(s):&#160;5001. It is in the following Game(s):&nbsp;";
        QCOMPARE(idsIn(start + "<a href=\"https://www.roblox.com/games/777\">777</a>&#160; Thank you."),
                 "5001 @777");
        QCOMPARE(
            idsIn(
                start +
                "<a href='https://roblox.com/games/777/Pet-2'>Pet 2</a>, <a href='https://roblox.com/games/88'>B</a>"),
            "5001 @777 @88");
        QCOMPARE(idsIn(start +
                       "https://www.roblox.com/games/777/Pet-Harbor-2?x=1 and roblox.com/fr/games/88\nThanks"),
                 "5001 @777 @88");
        QCOMPARE(idsIn(start + "777 (https://www.roblox.com/games/777)."), "5001 @777");
        QCOMPARE(
            idsIn(
                "<p>User ID(s): <b>5001</b>, <b>5002</b></p><p>Game(s): [Pets](https://www.roblox.com/games/777)</p>"),
            "5001 5002 @777");
    }

    void aDaysRequestsForOtherGamesAreListedAndOursAreDone()
    {
        Rig rig;
        for (const QString id : {"5001", "5002"})
            rig.put(key("Player_" + id), "1");
        const QByteArray wrapped = R"({"entries":)" + toJson(usual) + '}';
        const QString request = "User ID(s): %1. Remove them from these Game(s): %2.\n\n";
        const QString day = request.arg(5001).arg(sandbox::startPlaceOf(sandbox::testUniverse)) +
                            request.arg(5002).arg(sandbox::startPlaceOf(Rig::universe));
        CHECK_ENDS(run(rig,
                       "erase --apply --request - --templates " + saved(rig.folder.filePath("t.json"), wrapped),
                       day.toUtf8()),
                   0, "user 5001 is for another game");
        QCOMPARE(rig.stored(key("Player_5001")) + '|' + rig.stored(key("Player_5002")), "1|");
    }

    void theJournalIsGoneThroughOnceHoweverManyPlayersThereAre()
    {
        const auto steps = [](int players) {
            Rig rig;
            QList<UserId> users;
            for (int i = 0; i < 10 * players; ++i) {
                rig.put(key("Player_" + QString::number(5000 + i)), R"({"c":0})");
                if (i < players)
                    users << UserId(5000 + i);
            }
            std::ignore = rig.runJob({.kind = JobKind::Edit,
                                      .stores = {"Saves"},
                                      .edits = {{PathEdit::Kind::Add, path("/c"), value("1")}}});
            sql::Database& journal = rig.session().journal().database();
            const auto total = [&journal] { return journal.integer("SELECT sum(nstep) FROM sqlite_stmt"); };
            const qint64 before = total();
            std::ignore = rig.run(erase(&rig.session().players(), usual, users, {}));
            return total() - before;
        };
        const qint64 few = steps(5);
        const qint64 many = steps(50);
        QVERIFY2(few > 0 && many < 13 * few, qPrintable(QString("%1 and %2").arg(few).arg(many)));
    }
};

QTEST_GUILESS_MAIN(ErasureTest)
#include "erasure_test.moc"
