#include "app/editing/changes.h"
#include "app/editing/history.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;

namespace
{

Result<Receipt> rollBack(Rig& rig, const Address& address, const Version& version,
                         const RestoreChoice& choice = {})
{
    const History history(rig.writer(), address);
    return rig.run(history.read(version))
        .and_then([&](const Entry& old) { return rig.run(history.rollbackTo(old, choice)); })
        .and_then([&](const Change& change) { return rig.run(rig.writer().write(change)); });
}

/// The value after rolling `now` back to `old`, or the reason for refusing.
QString rolledBack(const QByteArray& old, const QByteArray& now, const RestoreChoice& choice = {},
                   const QString& store = "Saves", const StoreRules& rules = {})
{
    Rig rig;
    const Address address{store, defaultScope, "key"};
    const RevisionId revision = rig.put(address, old);
    rig.runFor(2h);
    rig.put(address, now);
    std::ignore = rig.session().settings().setRules(rig.session().realm(), store, rules);
    const auto receipt = rollBack(rig, address, {revision}, choice);
    return receipt ? QString::fromUtf8(rig.stored(address)) : receipt.error().message;
}

} // namespace

class RollbackTest : public QObject
{
    Q_OBJECT

private slots:
    void keepsAndRestoresChosenPaths()
    {
        const QByteArray old = R"({"c":9,"paid":[],"o":{"x":1,"y":2}})";
        const QByteArray now = R"({"c":0,"paid":["r1"],"new":1})";
        QCOMPARE(rolledBack(R"({"c":9,"paid":[]})", R"({"c":0,"paid":["r1"]})", {.keep = {path("/paid")}}),
                 R"({"c":9,"paid":["r1"]})");
        QCOMPARE(rolledBack(old, now, {.only = {path("/new"), path("/o/x")}}),
                 R"({"c":0,"paid":["r1"],"o":{"x":1}})");
        QCOMPARE(rolledBack(old, now, {}, "Saves", {.alwaysKeep = {path("/paid"), path("/nowhere")}}),
                 R"({"c":9,"paid":["r1"],"o":{"x":1,"y":2}})");
        QCOMPARE(rolledBack(old, now, {.keep = {path("/typo")}}), "Neither revision has anything at /typo.");
    }

    void restoresTheDataAndNeverAnOldLockOrQueue()
    {
        QCOMPARE(
            rolledBack(
                R"({"Data":{"c":9},"MetaData":{"SessionLoadCount":1,"ActiveSession":[1,"j","g"],"LastUpdate":1},"GlobalUpdates":[1,[[1,"gift"]]]})",
                R"({"Data":{"c":0},"MetaData":{"SessionLoadCount":7,"LastUpdate":2},"GlobalUpdates":[2,[[2,"new"]]]})"),
            R"({"Data":{"c":9},"MetaData":{"SessionLoadCount":7,"LastUpdate":2},"GlobalUpdates":[2,[[2,"new"]]]})");
        QCOMPARE(
            rolledBack(
                R"({"Data":{"c":9},"MetaData":{"SessionLoadCount":1,"ActiveSession":[1,"j"]},"GlobalUpdates":[1,[[1,"gift"]]]})",
                R"("wiped")"),
            R"({"Data":{"c":9},"MetaData":{"SessionLoadCount":1},"GlobalUpdates":[1,[]]})");
        QCOMPARE(rolledBack(R"({"migrationVersion":1,"lockId":"g","data":{"c":9}})",
                            R"({"migrationVersion":2,"lastCompatibleVersion":2,"data":{"c":0}})"),
                 R"({"migrationVersion":1,"data":{"c":9}})");
    }

    void refusesWhatCannotBeDoneSafely()
    {
        CHECK_CONTAINS(rolledBack(R"({"migrationVersion":1,"data":{"c":9}})",
                                  R"({"migrationVersion":2,"data":{"c":0}})", {.only = {path("/data/c")}}),
                       "differ in /migrationVersion");
        const QByteArray lyra = R"({"appliedMigrations":[],"file":{"data":{"committedData":{"c":9}}}})";
        CHECK_CONTAINS(
            rolledBack(lyra, R"({"appliedMigrations":[],"file":{"shard":"s"}})", {}, "lyra/records/A"),
            "is sharded");
        CHECK_CONTAINS(
            rolledBack(lyra, R"({"file":{"data":{"committedData":{},"txId":"t"}}})", {}, "lyra/records/A"),
            "in the middle of a trade");
    }

    void aPlainValueComesBackWithItsMetadataButNoLockAttribute()
    {
        Rig rig;
        const RevisionId plain = rig.put(someKey, "1", "[1]", R"({"codec":"a"})");
        rig.runFor(1h);
        const RevisionId locked = rig.put(someKey, "2", "[2]", R"({"lockId":"g"})");
        rig.runFor(1h);
        rig.put(someKey, "3", "[3]", R"({"codec":"c"})");
        const auto stored = [&] {
            const auto version = rig.world().versionAt(someKey);
            return version->value + version->users + version->attributes;
        };
        CHECK_OK(rollBack(rig, someKey, {locked}));
        QCOMPARE(stored(), R"(2[3]{"codec":"c"})");
        CHECK_OK(rollBack(rig, someKey, {plain}));
        QCOMPARE(stored(), R"(1[1]{"codec":"a"})");
    }

    void dataStore2GetsANewNumberedSave()
    {
        Rig rig;
        const auto save = [](int number) {
            return Address{"DATA/1001", defaultScope, QString::number(number)};
        };
        for (int number = 1; number <= 3; ++number) {
            rig.put(save(number), QByteArray::number(number * 100));
            rig.world().setScore(save(number), number);
            rig.runFor(1min);
        }
        QStringList listed;
        CHECK_OK(rig.run(History(rig.writer(), save(1)).revisions().forEach([&](const Revision& revision) {
            listed << revision.id.text;
        })));
        QCOMPARE(listed, QStringList({"3", "2", "1"}));

        CHECK_OK(rollBack(rig, save(3), {.time = rig.clock.now() - 90s}));
        QCOMPARE(rig.stored(save(4)) + ' ' + rig.stored(save(3)), "200 300");
        QCOMPARE(rig.world().score(save(4)).value(), 4);
        QVERIFY(rig.arrivals("POST").last().request.target.contains("ordered"));

        rig.log.clear();
        rig.set(sandbox::Switch::SlashesUnrouted);
        CHECK_FAILS(rollBack(rig, save(4), {{"1"}}), Fault::NoRoute, "nothing was written");
        QCOMPARE(rig.changingRequests(), 0);
    }
};

QTEST_GUILESS_MAIN(RollbackTest)
#include "rollback_test.moc"
