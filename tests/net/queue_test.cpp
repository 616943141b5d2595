#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;
using sandbox::Switch;

namespace
{

Task<Result<Entry>> read(Rig& rig, const QString& key = someKey.key, Priority priority = Priority::User,
                         const QString& store = someKey.store)
{
    return rig.session().client().current({store, defaultScope, key}, priority);
}

Task<Result<Entry>> create(Rig& rig, const QByteArray& text, Priority priority = Priority::User)
{
    return rig.session().client().put(someKey, {value(text)}, {}, priority);
}

QStringList keysAskedFor(const Rig& rig)
{
    QStringList keys;
    for (const Rig::Arrival& arrival : rig.log)
        keys << QString::fromLatin1(arrival.request.path().split('/').last());
    return keys;
}

} // namespace

class QueueTest : public QObject
{
    Q_OBJECT

private slots:
    void waitsOutRetryAfter_data()
    {
        QTest::addColumn<bool>("asDate");
        QTest::addRow("seconds") << false;
        QTest::addRow("a date") << true;
    }

    void waitsOutRetryAfter()
    {
        QFETCH(bool, asDate);
        Rig rig;
        rig.interfere("GET",
                      {reply(429, "", {{"retry-after", asDate ? toHttpDate(rig.clock.now() + 7s) : "7"}})});
        auto first = read(rig);
        rig.runFor(1s);
        auto second = read(rig, "another");
        rig.session().network().queue().retryNow(rig.session().network().queue().tickets().begin()->first);
        CHECK_OK(rig.run(std::move(first)));
        CHECK_OK(rig.run(std::move(second)));
        QCOMPARE(rig.log.size(), 3);
        QVERIFY(rig.log[1].time - rig.log[0].time >= 7s);
    }

    void readsPauseLongerEachTimeAndThenFail_data()
    {
        QTest::addColumn<int>("fault");
        QTest::addColumn<QString>("words");
        QTest::addRow("503") << int(Switch::ServerError) << "HTTP 503";
        QTest::addRow("dropped") << int(Switch::DropBefore) << "dropped";
        QTest::addRow("HTML") << int(Switch::Html) << "not what Roblox sends";
        QTest::addRow("429") << int(Switch::ThrottleBare) << "throttling";
    }

    void readsPauseLongerEachTimeAndThenFail()
    {
        QFETCH(int, fault);
        QFETCH(QString, words);
        Rig rig;
        rig.meddle = [fault](const sandbox::HttpRequest&) {
            return sandbox::Server::Interference{Switch(fault)};
        };
        CHECK_CONTAINS(verdict(rig.run(read(rig))), words);
        if (QT_VERSION >= QT_VERSION_CHECK(6, 5, 0) && Switch(fault) == Switch::DropBefore &&
            rig.log[1].time == rig.log[0].time)
            rig.log.removeFirst(); // a newer Qt itself repeats a read, once
        QVERIFY(rig.log.size() >= 5 && rig.log.size() <= 8);
        QVERIFY(rig.log[1].time - rig.log[0].time >= 250ms);
        for (int i = 2; i < rig.log.size(); ++i)
            QVERIFY(rig.log[i].time - rig.log[i - 1].time >=
                    (rig.log[i - 1].time - rig.log[i - 2].time) * 2 - 1ms);
    }

    void aHungRequestTimesOut()
    {
        Rig rig;
        rig.interfere("GET", {{Switch::Hang}});
        CHECK_OK(rig.run(read(rig)));
        QVERIFY(rig.log[1].time - rig.log[0].time >= Transport::silenceLimit);
    }

    void qtNeverSendsAWriteAgain()
    {
        Rig rig;
        rig.meddle = [](const sandbox::HttpRequest& request) {
            return request.method == "GET" ? sandbox::Server::Interference()
                                           : sandbox::Server::Interference{Switch::DropAfter};
        };
        CHECK_OK(rig.run(read(rig))); // so that the connection is a reused one, which is when Qt would
        CHECK_FAILS(rig.run(create(rig, "1")), Fault::NoAnswer, "dropped");
        CHECK_OK(rig.run(read(rig)));
        CHECK_FAILS(rig.run(rig.session().client().remove(someKey, Priority::User)), Fault::NoAnswer,
                    "dropped");
        QCOMPARE(rig.changingRequests(), 2);
    }

    void aRedirectIsNotFollowed()
    {
        Rig elsewhere;
        Rig rig;
        rig.interfere(
            "GET",
            {reply(307, "",
                   {{"location", elsewhere.baseUrl().toLatin1() + "/cloud/v2/universes/1/data-stores"}})});
        CHECK_FAILS(rig.run(read(rig)), Fault::Rejected, "redirect");
        QVERIFY(elsewhere.log.isEmpty());
    }

    void aThrottledKeyOrStoreHoldsOnlyItself_data()
    {
        QTest::addColumn<QByteArray>("message");
        QTest::addColumn<QStringList>("order");
        QTest::addRow("key") << QByteArray("KeyThrottled") << QStringList{"a", "b", "c", "a"};
        QTest::addRow("key, described")
            << QByteArray("exceeds the maximum for the key") << QStringList{"a", "b", "c", "a"};
        QTest::addRow("store") << QByteArray("DatastoreThrottled") << QStringList{"a", "c", "a", "b"};
        QTest::addRow("store, described")
            << QByteArray("maximum for the datastore") << QStringList{"a", "c", "a", "b"};
    }

    void aThrottledKeyOrStoreHoldsOnlyItself()
    {
        QFETCH(QByteArray, message);
        QFETCH(QStringList, order);
        Rig rig;
        rig.interfere("GET", {reply(429, json::Builder().text("message", QString::fromLatin1(message)).build(),
                                    {{"retry-after", "9"}})});
        auto throttled = read(rig, "a");
        rig.runFor(1s);
        auto sameStore = read(rig, "b");
        rig.runFor(1s);
        auto otherStore = read(rig, "c", Priority::User, "Other");
        rig.runFor(1min);
        QCOMPARE(keysAskedFor(rig).mid(0, 2), order.mid(0, 2));
        QCOMPARE(rig.log.size(), 4);
        QVERIFY(rig.log[keysAskedFor(rig).indexOf("c")].time - rig.log[0].time == 2s);
        QVERIFY(rig.log.last().time - rig.log[0].time >= 9s);
    }

    void isFirstInFirstOutWithClicksAhead()
    {
        Rig rig;
        rig.connect([](NetworkConfig& config) { config.budget.caps[RequestClass::Read] = 1; });
        std::list<Task<Result<Entry>>> reads;
        reads.push_back(read(rig, "u1"));
        reads.push_back(read(rig, "b1", Priority::Background));
        reads.push_back(read(rig, "b2", Priority::Background));
        reads.push_back(read(rig, "u2"));
        reads.push_back(read(rig, "u3"));
        rig.runFor(1s);
        auto list =
            rig.session().client().stores({}).forEach([](const StoreInfo&) {}); // same lane, another budget
        rig.runFor(5min);
        QCOMPARE(keysAskedFor(rig), QStringList({"u1", "data-stores", "u2", "u3", "b1", "b2"}));
    }

    void writesToOneKeyKeepTheirOrder()
    {
        Rig rig;
        rig.interfere("POST", {reply(429, "KeyThrottled")});
        auto first = create(rig, "1", Priority::Background);
        auto second = create(rig, "2");
        CHECK_OK(rig.run(std::move(first)));
        CHECK_FAILS(rig.run(std::move(second)), Fault::Rejected, "already exists");
        QCOMPARE(rig.stored(someKey), "1");
    }

    void holdsThirtyOfTheUsersAndAnyBackground()
    {
        Rig rig;
        RequestQueue& queue = rig.session().network().queue();
        queue.setPaused(true);
        std::list<Task<Result<Entry>>> waiting;
        for (int i = 0; i < 130; ++i)
            waiting.push_back(read(rig, QString::number(i), i < 100 ? Priority::Background : Priority::User));
        CHECK_FAILS(rig.run(read(rig)), Fault::QueueFull, "301 GetAsyncThrottle");
        CHECK_FAILS(rig.run(rig.session().client().keys({"Saves"}).forEach([](const Address&) {})),
                    Fault::QueueFull, "ListKeysAsyncThrottle");
        for (int i = 0; i < 30; ++i)
            waiting.push_back(create(rig, "1"));
        CHECK_FAILS(rig.run(create(rig, "1")), Fault::QueueFull, "302 SetAsyncThrottle");
        CHECK_FAILS(rig.run(rig.session().client().remove(someKey, Priority::User)), Fault::QueueFull,
                    "306 RemoveAsyncThrottle");
        QVERIFY(rig.log.isEmpty());

        queue.cancel(queue.tickets().begin()->first);
        CHECK_FAILS(waiting.front().take(), Fault::Cancelled, "cancelled");
        waiting.pop_back(); // destroying a task withdraws its request
        queue.setPaused(false);
        rig.runUntil([&] { return queue.tickets().empty(); });
        QCOMPARE(rig.log.size(), 158);
    }

    void saysOnceThatTheNetworkIsDownAndCarriesOn()
    {
        Rig rig;
        QList<bool> announced;
        connect(&rig.session().network().queue(), &RequestQueue::offlineChanged, this,
                [&](bool offline) { announced << offline; });
        rig.server.http().shutDown();
        auto reading = read(rig, "a");
        auto writing = create(rig, "1");
        rig.runFor(5min);
        QVERIFY(reading.isPending() && writing.isPending());
        CHECK_OK(rig.server.listen(rig.port));
        CHECK_OK(rig.run(std::move(reading)));
        CHECK_OK(rig.run(std::move(writing)));
        QCOMPARE(announced, QList<bool>({true, false}));
    }

    void aCommandGivesUpOnANetworkThatStaysDown()
    {
        Rig rig;
        rig.connect([](NetworkConfig& config) { config.outagePatience = 15s; });
        rig.server.http().shutDown();
        CHECK_FAILS(rig.run(read(rig)), Fault::Unreachable, "Nothing was sent");
    }

    void understandsEveryErrorBody_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("words");
        QTest::addRow("v2") << 400 << QByteArray(R"({"code":3,"message":"Bad filter."})")
                            << "It said: Bad filter.";
        QTest::addRow("v1") << 400
                            << QByteArray(R"({"error":"INVALID_ARGUMENT","message":"No.","errorDetails":[]})")
                            << "It said: No.";
        QTest::addRow("validation") << 400
                                    << QByteArray(
                                           R"({"errors":{"scope":["Too long."]},"title":"T","status":400})")
                                    << "scope: Too long.";
        QTest::addRow("gateway") << 401
                                 << QByteArray(R"({"errors":[{"code":0,"message":"Bad key secret-test-key"}]})")
                                 << "Bad key [API key]";
        QTest::addRow("403") << 403 << QByteArray("<html>")
                             << "lacks the permission universe-datastores.objects:read";
        QTest::addRow("gateway 404") << 404 << QByteArray(R"({"errors":[{"code":0,"message":""}]})")
                                     << "says nothing about whether";
        QTest::addRow("proxy 404") << 404 << QByteArray("<html>") << "says nothing about whether";
        QTest::addRow("empty 200") << 200 << QByteArray() << "not what Roblox sends";
        QTest::addRow("no value") << 200 << QByteArray("{}") << "incomplete or damaged";
    }

    void understandsEveryErrorBody()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, words);
        Rig rig;
        rig.meddle = [&](const sandbox::HttpRequest&) { return reply(status, body); };
        CHECK_CONTAINS(verdict(rig.run(read(rig))), words);
        const LoggedRequest& logged = rig.session().network().log().entries().back();
        QVERIFY(!(logged.toCurl() + logged.error).contains("secret-test-key"));
        CHECK_CONTAINS(logged.toCurl(), "x-api-key: $STOREKEEPER_API_KEY");
    }
};

QTEST_GUILESS_MAIN(QueueTest)
#include "queue_test.moc"
