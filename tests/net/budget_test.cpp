#include "app/editing/changes.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;
using sandbox::Switch;

namespace
{

/// Keeps one request in line for ever, on a key of its own.
Task<> readForEver(Session* session, QString key, Priority priority)
{
    const Address address{"Saves", defaultScope, key};
    for (;;)
        co_await session->client().current(address, priority);
}

void addReaders(TaskGroup& load, Session& session, int count, Priority priority = Priority::Background)
{
    for (int i = 0; i < count; ++i)
        load.add(readForEver(&session, "k" + QString::number(i), priority));
}

qsizetype busiest(const QList<Rig::Arrival>& log, Duration window)
{
    qsizetype most = 0;
    for (qsizetype first = 0, last = 0; last < log.size(); ++last) {
        while (log[last].time - log[first].time >= window)
            ++first;
        most = std::max(most, last - first + 1);
    }
    return most;
}

qsizetype between(const QList<Rig::Arrival>& log, Instant from, Instant to)
{
    return std::ranges::count_if(
        log, [&](const Rig::Arrival& arrival) { return arrival.time >= from && arrival.time < to; });
}

auto withBudget(const BudgetSettings& budget)
{
    return [budget](NetworkConfig& config) { config.budget = budget; };
}

} // namespace

class BudgetTest : public QObject
{
    Q_OBJECT

private slots:
    void fillsTheAllowanceWithoutA429_data()
    {
        QTest::addColumn<int>("programs");
        QTest::addColumn<int>("players");
        QTest::addColumn<int>("share");
        QTest::addColumn<bool>("background");
        QTest::addRow("one program") << 1 << 0 << 50 << true;
        QTest::addRow("two programs") << 2 << 20 << 50 << true;
        QTest::addRow("the whole budget") << 2 << 5 << 100 << true;
        QTest::addRow("clicks") << 2 << 0 << 100 << false;
    }

    void fillsTheAllowanceWithoutA429()
    {
        QFETCH(int, programs);
        QFETCH(int, players);
        QFETCH(int, share);
        QFETCH(bool, background);
        Rig rig;
        rig.set(Switch::Players, players);
        TaskGroup load;
        for (int i = 0; i < programs; ++i)
            addReaders(load, rig.connect(withBudget({share, players})), 5,
                       background ? Priority::Background : Priority::User);
        rig.runFor(200s);

        const qsizetype allowance = (300 + 40 * players) * share / 100;
        const qsizetype most = busiest(rig.log, 60s);
        qInfo() << "busiest minute:" << most << "of" << allowance;
        QCOMPARE(rig.throttled, 0);
        QVERIFY(most * 100 >= allowance * 95 && most * 100 <= allowance * (background ? 96 : 100));
        if (background)
            QVERIFY(busiest(rig.log, 5s) <= allowance / 12 + 2);
    }

    void theLowestShareHoldsWhileItsProgramRuns()
    {
        Rig rig;
        Session& window = rig.connect(withBudget({80, 0}));
        const auto allowance = [&] { return window.network().usage()->first().allowance.total(); };
        QCOMPARE(allowance(), 240);
        NetworkConfig config{*Origin::fromBaseUrl(rig.baseUrl()), Rig::universe, {}, false, {10},
                             rig.folder.filePath("budget.sqlite")};
        auto script = Network::open(config, rig.clock);
        rig.runFor(1min);
        QCOMPARE(allowance(), 30);
        script->reset();
        QCOMPARE(allowance(), 240);
    }

    void aCapOnlyLowers()
    {
        QCOMPARE(allowanceFor(RequestClass::Write, 10, {.caps = {{RequestClass::Write, 60}}}).total(), 60);
        QCOMPARE(allowanceFor(RequestClass::Write, 10, {.caps = {{RequestClass::Write, 9999}}}).total(), 250);
    }

    void playersAreLookedUp()
    {
        Rig rig;
        rig.set(Switch::Players, 25);
        Session& session = rig.connect([](NetworkConfig& config) {
            config.universe = UniverseId(4'200'000'001);
            config.budget = {};
        });
        const auto players = [&] { return session.network().usage()->first().allowance.players; };
        QCOMPARE(players(), 0);
        rig.runFor(1s);
        QCOMPARE(players(), 25);
        rig.set(Switch::Players, 3);
        rig.runFor(61s);
        QCOMPARE(players(), 3);
    }

    void givesWayToABusyGameAndRecovers()
    {
        Rig rig;
        rig.set(Switch::Players, 40);
        TaskGroup load;
        addReaders(load, rig.connect(withBudget({50, 40})), 8);
        rig.runFor(70s);
        for (int percent = 0; rig.throttled == 0; percent += 5) {
            rig.set(Switch::GameLoad, std::min(percent, 90));
            const Instant end = rig.clock.now() + 2s;
            rig.runUntil([&] { return rig.throttled > 0 || rig.clock.now() >= end; }, end);
        }
        const Instant first429 = rig.clock.now();
        const qsizetype before = between(rig.log, first429 - 5s, first429);
        rig.set(Switch::GameLoad, 90);
        rig.runFor(2min);
        qInfo() << "in 5 s: before" << before << "after" << between(rig.log, first429 + 5s, first429 + 10s);
        QVERIFY(between(rig.log, first429 + 1ms, first429 + 5s) * 2 <= before);
        QVERIFY(between(rig.log, first429 + 5s, first429 + 10s) * 2 <= before);

        rig.set(Switch::GameLoad, 0);
        rig.runFor(4min);
        QVERIFY(between(rig.log, rig.clock.now() - 60s, rig.clock.now()) >= 950 * 94 / 100);
    }

    void slowsDownEvenAfterAShortRetryAfter()
    {
        Rig rig;
        TaskGroup load;
        addReaders(load, rig.connect(withBudget({50, 40})), 8);
        rig.runFor(20s);
        rig.interfere("GET", {reply(429, "", {{"retry-after", "0"}})});
        const Instant throttled = rig.clock.now();
        rig.runFor(5s);
        const qsizetype after = between(rig.log, throttled, throttled + 5s);
        QVERIFY(after > 0 && after * 2 <= between(rig.log, throttled - 5s, throttled));
    }

    void keepsEachKeysThroughput()
    {
        Rig rig;
        const auto large = [](char letter) { return '"' + QByteArray(limits::valueBytes - 2, letter) + '"'; };
        rig.put(someKey, large('a'));
        for (const char letter : {'b', 'c'})
            CHECK_OK(rig.run(rig.writer().write(changes::setValue(someKey, value(large(letter)), false))));
        QVERIFY(rig.arrivals("PATCH")[1].time - rig.arrivals("PATCH")[0].time >= 60s);

        std::list<Task<Result<Entry>>> reads;
        for (int i = 0; i < 8; ++i)
            reads.push_back(rig.session().client().current(someKey, Priority::User));
        const Instant start = rig.clock.now();
        CHECK_OK(rig.run(rig.session().client().current({"Saves", defaultScope, "other"}, Priority::User)));
        QVERIFY(rig.clock.now() == start);
        for (auto& read : reads)
            CHECK_OK(rig.run(std::move(read)));
        QVERIFY(rig.clock.now() - start >= 59s);
        QCOMPARE(rig.throttled, 0);
    }

    void keepsV1sOwnLimit()
    {
        Rig rig;
        TaskGroup load;
        load.add(readForEver(&rig.session(), "..", Priority::User));
        rig.runFor(70s);
        QCOMPARE(busiest(rig.log, 60s), 300);
        QCOMPARE(rig.throttled, 0);
    }

    void theOwnersQuotaHoldsOneEndpointForEveryConnection()
    {
        Rig rig;
        rig.set(Switch::SmallOwnerQuota, 20);
        TaskGroup load;
        addReaders(load, rig.connect(), 1, Priority::User);
        addReaders(load, rig.connect([](NetworkConfig& config) { config.universe = UniverseId(78); }), 1,
                   Priority::User);
        rig.runFor(130s);
        QCOMPARE(rig.throttled, 0);
        QCOMPARE(busiest(rig.log, 60s), 20);
        const Instant start = rig.clock.now();
        CHECK_OK(rig.run(rig.session().client().stores({}).forEach([](const StoreInfo&) {})));
        QVERIFY(rig.clock.now() == start);
    }

    void keepsEveryAnnouncedWindow()
    {
        Rig rig;
        rig.meddle = [](const sandbox::HttpRequest&) {
            return reply(404, R"({"code":5})", {{"x-ratelimit-limit", "3, 3;w=2, 20;w=30"}});
        };
        TaskGroup load;
        addReaders(load, rig.session(), 1, Priority::User);
        rig.runFor(70s);
        QCOMPARE(busiest(rig.log, 2s), 3);
        QCOMPARE(busiest(rig.log, 30s), 20);
    }

    void headersNeverSpeedUsUp()
    {
        Rig rig;
        TaskGroup load;
        addReaders(load, rig.connect(withBudget({10, 0})), 1,
                   Priority::User); // the sandbox announces 1,000,000
        rig.runFor(70s);
        QCOMPARE(busiest(rig.log, 60s), 30);
    }
};

QTEST_GUILESS_MAIN(BudgetTest)
#include "budget_test.moc"
