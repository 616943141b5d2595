#include "app/cloud/lookups.h"
#include "app/core/validation.h"
#include "app/session/language.h"
#include "tests/support/program.h"

#include <QTimer>

using namespace sk;
using namespace sk::test;

namespace
{

const JobSpec grant{.kind = JobKind::Edit,
                    .stores = {"Saves"},
                    .edits = {{PathEdit::Kind::Add, json::Pointer{"c"}, json::read("1")}}};

/// Starts a program with no more address space than that.
QStringList within(int megabytes)
{
    return {"sh", "-c", QString("ulimit -v %1; exec \"$0\" \"$@\"").arg(megabytes * 1000)};
}

} // namespace

class MachineTest : public QObject
{
    Q_OBJECT

    static bool isSanitized()
    {
#ifdef __SANITIZE_ADDRESS__
        return true;
#else
        return false;
#endif
    }

private slots:
    void aClockThatIsPutBackHoldsNothingUp()
    {
        Rig rig;
        rig.fill(40, R"({"c":0})");
        WrongClock clock(rig.clock);
        rig.connect([](NetworkConfig& config) { config.budget.players = 0; }, &clock);
        rig.meddle = [&](const sandbox::HttpRequest&) {
            clock.error = rig.log.size() > 10 ? -1h : 0h;
            return sandbox::Server::Interference();
        };
        const Instant start = rig.clock.now();
        QCOMPARE(rig.runJob(grant)->describeCounts(), "Done 40");
        QVERIFY(rig.clock.now() - start < 1min);
        rig.disconnectAll();
    }

    void storedTimesFollowASteadyClockThatHasStartedOver()
    {
        const QTemporaryDir folder;
        const Instant before(100h);
        const Instant after(30s);
        sql::Ledger first(folder.filePath("budget.sqlite"));
        first.transact(before, [&] { first.spend("reads", 10, before + 1min); });
        sql::Ledger second(folder.filePath("budget.sqlite"));
        second.transact(after, [&] { QCOMPARE(second.fitsAt("reads", 1, 10, after), after + 1min); });
    }

    void aHeldBudgetFileDelaysRequestsAndNotTheThread()
    {
        Rig rig;
        rig.put(someKey, "1");
        Session& session = rig.session();
        sql::Ledger other(rig.folder.filePath("budget.sqlite"));
        Task<Result<Entry>> reading;
        other.transact(rig.clock.now(), [&] {
            reading = session.client().current(someKey, Priority::User);
            session.network().notePlayers(5);
            rig.runFor(6s);
            QVERIFY(reading.isPending()); // a thread that had waited would have given up by now
            QCOMPARE(session.network().queue().tickets().begin()->second->wait.reason, WaitReason::LedgerHeld);
        });
        CHECK_OK(rig.run(std::move(reading)));
    }

    void everyReadThatLeavesIsCounted()
    {
        Rig rig;
        rig.put(someKey, "1");
        CHECK_OK(rig.run(rig.session().client().current(someKey, Priority::User)));
        rig.interfere("GET", {{sandbox::Switch::DropBefore}, {sandbox::Switch::DropAfter}});
        CHECK_OK(rig.run(rig.session().client().current(someKey, Priority::User)));
        rig.runFor(1s);
        QCOMPARE(rig.log.size(), 4);
        QCOMPARE(rig.session().network().usage()->first().used, 4);
    }

    void aDeepDiffTakesMemoryInStepWithItsSize()
    {
        if (isSanitized())
            QSKIP("The sanitizer needs more address space than this allows.");
        Rig rig;
        const auto deep = [](char digit) {
            return QByteArray(990, '[') + QByteArray(1, digit) + (',' + QByteArray(1, digit)).repeated(30'000) +
                   QByteArray(990, ']');
        };
        const RevisionId old{
            rig.world().append(someKey, {.time = rig.clock.now() - 2h, .value = deep('1')}).revision};
        rig.put(someKey, deep('2'));
        const Program::Ending ending =
            Program(rig, {"diff", "Saves", "Player_1", old.text}, {}, within(600)).finish();
        QCOMPARE(ending.code, 0);
        QCOMPARE(ending.out.count('\n'), 30'001);
    }

    void aJobAtFullSpeedFitsInTwoGigabytesOfAddressSpace()
    {
        if (isSanitized())
            QSKIP("The sanitizer needs more address space than this allows.");
        Rig rig;
        rig.fill(4000, "1");
        rig.set(sandbox::Switch::Delay, 1);
        int mostInFlight = 0;
        QTimer ticking;
        ticking.callOnTimeout([&] {
            mostInFlight = std::max(mostInFlight, rig.server.http().unanswered());
            rig.clock.advanceBy(1ms);
        });
        ticking.start(200);
        const QStringList arguments{"export", "Saves", "--to", rig.folder.filePath("all.sqlite")};
        CHECK_ENDS(Program(rig, arguments, {}, within(2000)).finish(), 0, "Done 4,000");
        QVERIFY2(mostInFlight > 200, qPrintable(QString::number(mostInFlight)));
    }

    void thePlaceholderOfAPrivateGameIsNoGame()
    {
        Rig rig;
        Network* network = &rig.session().network();
        CHECK_FAILS(rig.run(lookUpGame(network, UniverseId(5))), Fault::NotFound, "no game");
        const qint64 number = sandbox::startPlaceOf(sandbox::testUniverse);
        const QList<Game> games = rig.run(findGames(network, {GameReference::Kind::Either, number})).value();
        QCOMPARE(games.size(), 2);
        QVERIFY(games[0].universe == UniverseId(number) && games[0].name.isEmpty() &&
                games[1].universe == sandbox::testUniverse);
    }

    void whatIsPrintedCanBeTyped_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("locale");
        for (const char* locale : {"C", "en_US", "en_GB", "fr_FR", "it_IT"})
            QTest::newRow(locale) << QString(locale).left(2).replace("C", "en") << locale;
    }

    void whatIsPrintedCanBeTyped()
    {
        QFETCH(QString, language);
        QFETCH(QString, locale);
        useLanguage(language);
        QLocale::setDefault(QLocale(locale));
        const auto restore = qScopeGuard([] {
            useLanguage("en");
            QLocale::setDefault(QLocale::c());
        });

        const Instant now = *fromRfc3339("2027-01-04 18:00");
        for (const Duration age : std::initializer_list<Duration>{0s, 5min, 3h, 33h, 24h * 9, 24h * 200}) {
            for (const QString& text : {relativeTime(now - age, now), localTime(now - age)})
                QVERIFY2(parseTime(text, now) == now - age, qPrintable(text));
        }
        QVERIFY(parseTime("Yesterday 09:00", now) == now - 33h);
        for (const QString& text : {describeCount(1'000'000), QString("1,000,000")})
            QCOMPARE(parseNumber(text).value_or(json::Value()).toInteger(), 1'000'000);
        QCOMPARE(parseNumber("1,500").has_value(), language == "en");
        QVERIFY(!parseNumber("1,00,0") && parseNumber("1.500")->toDouble() == 1.5);
    }

    void anApiKeyInTheWrongPlaceIsNeverRepeated()
    {
        Rig rig;
        for (const QString& secret : {QString("secret-test-key"), QString("Zm9vYmFy0").repeated(20)}) {
            for (const QString command : {"%1", "get Saves k --at %1", "get Saves %1", "edit Saves k --set %1",
                                          "edit Saves k --add /c=1 --note %1"}) {
                const Program::Ending ending = run(rig, command.arg(secret));
                CHECK_ENDS(ending, 2, "[API key]");
                QVERIFY(!ending.err.contains(secret.left(12)));
            }
        }
        QCOMPARE(rig.log.size(), 0);
        QVERIFY(!verdict(parseTime(QString("aB3").repeated(16), rig.clock.now())).contains("aB3"));
    }
};

QTEST_GUILESS_MAIN(MachineTest)
#include "machine_test.moc"
