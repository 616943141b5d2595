#include "app/editing/changes.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;
using sandbox::Switch;

namespace
{

Result<Receipt> write(Rig& rig, const Change& change)
{
    return rig.run(rig.writer().write(change));
}

Result<Receipt> addTen(Rig& rig, const Address& address = someKey)
{
    return write(rig, changes::increment(address, value("10")));
}

Outcome lastOutcome(Rig& rig)
{
    return rig.session().journal().list({})->first().outcome;
}

} // namespace

class WritePathTest : public QObject
{
    Q_OBJECT

private slots:
    void onlyWhatWasEditedDiffers()
    {
        Rig rig;
        rig.put(someKey, R"({"z":1,"c":5,"id":9007199254740993,"r":1.0,"e":1e30,"a":[],"o":{}})", "[1001]",
                R"({"v":2})");
        CHECK_OK(write(rig, changes::edit(someKey, {{PathEdit::Kind::Set, path("/c"), value("6")}})));
        const auto stored = rig.world().versionAt(someKey);
        QCOMPARE(stored->value, R"({"z":1,"c":6,"id":9007199254740993,"r":1.0,"e":1e30,"a":[],"o":{}})");
        QCOMPARE(stored->users + stored->attributes, R"([1001]{"v":2})");
    }

    void usersAndAttributesSurviveAnIncrement()
    {
        Rig rig;
        rig.put(someKey, "5", "[1001]", R"({"v":2})");
        CHECK_OK(addTen(rig));
        const auto stored = rig.world().versionAt(someKey);
        QCOMPARE(stored->value + stored->users + stored->attributes, R"(15[1001]{"v":2})");
    }

    void aStalePlanOverwritesNothing()
    {
        Rig rig;
        for (const Change& change : {changes::setValue(someKey, value("2"), false), changes::remove(someKey)}) {
            rig.put(someKey, "1");
            const auto plan = rig.run(rig.writer().plan(change));
            rig.put(someKey, "99");
            CHECK_FAILS(rig.run(rig.writer().applyReviewed(*plan)), Fault::Conflict, "Nothing was written");
            QCOMPARE(rig.stored(someKey), "99");
        }
    }

    void readOnlyAndInvalidChangesSendNothing()
    {
        Rig rig;
        rig.put(someKey, "1");
        CHECK_FAILS(write(rig, changes::setValue(someKey, value("null"), false)), Fault::Invalid, "bare null");
        CHECK_FAILS(write(rig, changes::create({"Saves", defaultScope, QString(51, 'k')}, {value("1")})),
                    Fault::Invalid, "51 bytes");
        QCOMPARE(rig.changingRequests(), 0);
        rig.log.clear();
        Session& reader = rig.connect([](NetworkConfig& config) { config.readOnly = true; });
        CHECK_FAILS(rig.run(reader.writer().write(changes::remove(someKey))), Fault::ReadOnly, "read-only");
        CHECK_FAILS(rig.run(reader.client().remove(someKey, Priority::User)), Fault::ReadOnly, "read-only");
        QVERIFY(rig.log.isEmpty());
    }

    void aLostAnswerAddsOnce_data()
    {
        QTest::addColumn<int>("fault");
        QTest::addColumn<int>("sendings");
        QTest::addColumn<QString>("outcome");
        QTest::addRow("lands, then drops") << int(Switch::DropAfter) << 1 << "found-in-place";
        QTest::addRow("lands, then 500") << int(Switch::ServerErrorAfter) << 1 << "found-in-place";
        QTest::addRow("drops first") << int(Switch::DropBefore) << 2 << "applied";
        QTest::addRow("hangs") << int(Switch::Hang) << 2 << "applied";
        QTest::addRow("HTML") << int(Switch::Html) << 2 << "applied";
    }

    void aLostAnswerAddsOnce()
    {
        QFETCH(int, fault);
        QFETCH(int, sendings);
        QFETCH(QString, outcome);
        Rig rig;
        rig.put(someKey, "100");
        rig.interfere("PATCH", {{Switch(fault)}});
        CHECK_OK(addTen(rig));
        QCOMPARE(rig.stored(someKey), "110");
        QCOMPARE(rig.changingRequests(), sendings);
        QCOMPARE(idOf(lastOutcome(rig)), outcome);
    }

    void aFirstSendingThatLandsLateIsFound()
    {
        Rig rig;
        rig.put(someKey, "100");
        rig.meddle = [&](const sandbox::HttpRequest& request) -> sandbox::Server::Interference {
            if (request.method == "PATCH" && rig.changingRequests() == 1)
                return {Switch::DropBefore};
            if (request.method == "PATCH")
                rig.put(someKey, "110.0");
            return {};
        };
        QCOMPARE(addTen(rig).value().outcome, Outcome::FoundInPlace);
        QCOMPARE(rig.changingRequests(), 2);
    }

    void anotherWriterMakesItUnknownAndEndsIt()
    {
        Rig rig;
        rig.put(someKey, "100");
        rig.meddle = [&](const sandbox::HttpRequest& request) -> sandbox::Server::Interference {
            if (request.method != "PATCH")
                return {};
            rig.put(someKey, "7");
            return {Switch::DropBefore};
        };
        CHECK_FAILS(addTen(rig), Fault::OutcomeUnknown, "someone else has written");
        QCOMPARE(rig.changingRequests(), 1);
        QCOMPARE(lastOutcome(rig), Outcome::Unknown);
    }

    void aPlainConflictIsWorkedOutAgain()
    {
        Rig rig;
        rig.put(someKey, "100");
        rig.meddle = [&](const sandbox::HttpRequest& request) {
            if (request.method == "PATCH" && rig.changingRequests() == 1)
                rig.put(someKey, "200");
            return sandbox::Server::Interference();
        };
        CHECK_OK(addTen(rig));
        QCOMPARE(rig.stored(someKey), "210");
    }

    void unconditionalWritesAreNeverSentAgain()
    {
        Rig rig;
        const Address score{"Top", defaultScope, "1", StoreKind::Ordered};
        rig.put(someKey, "1");
        rig.world().setScore(score, 0);
        rig.interfere("DELETE", {{Switch::DropBefore}});
        CHECK_FAILS(write(rig, changes::remove(someKey)), Fault::OutcomeUnknown, "unchanged");
        rig.interfere("POST", {{Switch::ServerError}, {Switch::DropAfter}});
        CHECK_FAILS(addTen(rig, score), Fault::OutcomeUnknown, "unchanged");
        CHECK_OK(addTen(rig, score));
        QCOMPARE(rig.changingRequests(), 3);
        QCOMPARE(*rig.world().score(score), 10);
    }

    void aDeleteJournalsWhatItReallyRemoved()
    {
        Rig rig;
        rig.put(someKey, "1");
        rig.runFor(1s);
        rig.meddle = [&](const sandbox::HttpRequest& request) {
            if (request.method == "DELETE")
                rig.put(someKey, "2");
            return sandbox::Server::Interference();
        };
        const auto receipt = write(rig, changes::remove(someKey));
        QCOMPARE(json::compact(rig.session().journal().find(*receipt.value().record)->before.content.value),
                 "2");
    }

    void aProxysEmptyAnswerIsNoDelete()
    {
        Rig rig;
        rig.put(someKey, "1");
        rig.interfere("DELETE", {reply(200, "")});
        CHECK_FAILS(write(rig, changes::remove(someKey)), Fault::OutcomeUnknown, "still there");
    }

    void aReviewedWriteOutlivesItsCaller()
    {
        Rig rig;
        rig.put(someKey, "1");
        const auto plan = rig.run(rig.writer().plan(changes::increment(someKey, value("1"))));
        std::ignore = rig.writer().applyReviewed(*plan);
        rig.runFor(1s);
        QCOMPARE(lastOutcome(rig), Outcome::Applied);
    }

    void tenThousandIncrementsUnderEveryFault()
    {
        Rig rig;
        rig.session().journal().database().run("PRAGMA synchronous = OFF"); // only for the test's speed
        QList<Switch> faults;
        for (const sandbox::SwitchInfo& info : sandbox::allSwitches()) {
            if (info.group == sandbox::SwitchInfo::Group::Fault)
                faults << info.id;
        }
        QRandomGenerator random(2027);
        rig.put(someKey, "0");
        int hits = 0;
        for (int i = 0; i < 10'000; ++i) {
            // The fault hits the first sending, and up to two more requests of any kind.
            rig.meddle = [&, fault = faults[i % faults.size()], left = 2,
                          sent = false](const sandbox::HttpRequest& request) mutable {
                const bool hit = (request.method == "PATCH" && !std::exchange(sent, true)) ||
                                 (random.bounded(3) == 0 && left-- > 0);
                hits += hit ? 1 : 0;
                return sandbox::Server::Interference{hit ? std::optional(fault) : std::nullopt};
            };
            CHECK_OK(write(rig, changes::increment(someKey, value("1"))));
            QCOMPARE(rig.stored(someKey).toInt(), i + 1);
            rig.log.clear();
        }
        rig.runFor(10s);
        qInfo() << hits << "faults";
        QCOMPARE(rig.stored(someKey), "10000");
        QVERIFY(std::ranges::all_of(rig.session().journal().list({}).value(), &Record::landed));
    }
};

QTEST_GUILESS_MAIN(WritePathTest)
#include "write_path_test.moc"
