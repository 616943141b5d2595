#include "app/editing/changes.h"
#include "app/editing/history.h"
#include "app/jobs/newest_change.h"
#include "app/saves/envelope.h"
#include "tests/support/generate.h"
#include "tests/support/rig.h"

using namespace sk;
using namespace sk::test;
using enum PathEdit::Kind;

namespace
{

RecordId change(Rig& rig, const Change& made)
{
    return rig.run(rig.writer().write(made)).value().record.value();
}

Result<Receipt> undo(Rig& rig, RecordId id)
{
    const auto back = changes::undo(rig.session().journal(), id);
    return back ? rig.run(rig.writer().write(*back)) : fail(back);
}

} // namespace

class UndoTest : public QObject
{
    Q_OBJECT

private slots:
    void revertsOnlyOurPaths()
    {
        Rig rig;
        rig.put(someKey, R"({"a":1,"b":1})");
        const RecordId id = change(rig, changes::edit(someKey, {{Set, path("/a"), value("2")}}));
        rig.put(someKey, R"({"a":3,"b":5})");
        CHECK_FAILS(undo(rig, id), Fault::Conflict, "/a was 2 and is now 3");
        rig.put(someKey, R"({"a":2,"b":5})");
        CHECK_OK(undo(rig, id));
        QCOMPARE(rig.stored(someKey), R"({"a":1,"b":5})");
        CHECK_FAILS(undo(rig, id), Fault::Conflict, "undone already");
        CHECK_FAILS(newestChange(rig.session().journal(), rig.session().jobs()), Fault::NotFound,
                    "no change to undo");
    }

    void anAdditionIsSubtractedFromTodaysValue()
    {
        Rig rig;
        rig.put(someKey, R"({"coins":10})");
        const RecordId id = change(rig, changes::edit(someKey, {{Add, path("/coins"), value("500")}}));
        rig.put(someKey, R"({"coins":499})");
        CHECK_FAILS(undo(rig, id), Fault::Conflict, "turn it negative");
        rig.put(someKey, R"({"coins":620})");
        CHECK_OK(undo(rig, id));
        QCOMPARE(rig.stored(someKey), R"({"coins":120})");
    }

    void anAdditionThatWasOnlyFoundIsNotSubtracted()
    {
        Rig rig;
        rig.put(someKey, "10");
        rig.interfere("PATCH", {{sandbox::Switch::DropAfter}});
        const RecordId id = change(rig, changes::increment(someKey, value("5")));
        rig.put(someKey, "100");
        CHECK_FAILS(undo(rig, id), Fault::Conflict, "is now 100");
    }

    void anAdditionInsideAnArrayThatMovedFollowsItsItemOrIsRefused()
    {
        Rig rig;
        const auto addFive = [&rig] {
            return change(rig, changes::edit(someKey, {{Add, path("/0/n"), value("5")}}));
        };
        rig.put(someKey, R"([{"id":"a","n":1}])");
        const RecordId withId = addFive();
        rig.put(someKey, R"([{"id":"b","n":50},{"id":"a","n":6}])");
        CHECK_OK(undo(rig, withId));
        QCOMPARE(rig.stored(someKey), R"([{"id":"b","n":50},{"id":"a","n":1}])");

        rig.put(someKey, R"([{"n":1}])");
        const RecordId without = addFive();
        rig.put(someKey, R"([{"n":50},{"n":6}])");
        CHECK_FAILS(undo(rig, without), Fault::Conflict, "has changed");
    }

    void anUndoWithNothingLeftToDoMovesOn()
    {
        Rig rig;
        const RecordId first = change(rig, changes::create(someKey, {value("1")}));
        const RecordId second = change(rig, changes::setValue(someKey, value("2"), false));
        rig.put(someKey, "1");
        rig.log.clear();
        CHECK_OK(undo(rig, second));
        QCOMPARE(rig.changingRequests(), 0);
        QVERIFY(newestChange(rig.session().journal(), rig.session().jobs()) == UndoTarget(first));
    }

    void createsAndDeletes()
    {
        Rig rig;
        const RecordId created = change(rig, changes::create(someKey, {value("1"), {UserId(5)}}));
        const RecordId deleted = change(rig, changes::remove(someKey));
        CHECK_OK(undo(rig, deleted));
        QCOMPARE(rig.world().versionAt(someKey)->users, "[5]");
        rig.put(someKey, "2");
        CHECK_FAILS(undo(rig, created), Fault::Conflict, "is now 2");
        rig.put(someKey, "1", "[5]");
        CHECK_OK(undo(rig, created));
        QCOMPARE(rig.stored(someKey), "");
    }

    void twoProgramsCannotBothUndoOneChange()
    {
        Rig rig;
        rig.put(someKey, "100");
        const Change back =
            changes::undo(rig.session().journal(), change(rig, changes::increment(someKey, value("5"))))
                .value();
        auto first = rig.writer().write(back);
        auto second = rig.connect().writer().write(back);
        QVERIFY(rig.run(std::move(first)).has_value() != rig.run(std::move(second)).has_value());
        QCOMPARE(rig.stored(someKey), "100");
    }

    void anyEditCanBeUndone()
    {
        Rig rig;
        QVERIFY(holdsForAll([&rig](QRandomGenerator& random) {
            const json::Value data = value(randomJson(random));
            rig.putSave(someKey, sandbox::GameLibrary(random.bounded(8)), json::compact(data), false);
            const Save before = rig.run(rig.writer().reader().read(someKey, Priority::User)).value();
            const auto& library = before.library;
            Content edited = before.content;
            edited.value = applyEdits(edited.value,
                                      {{Set, library ? library->data : json::Pointer(), mutated(random, data)}})
                               .value();
            if (random.bounded(4) == 0)
                edited.users << UserId(2);
            const auto receipt = rig.run(rig.writer().write(changes::save(before, edited)));
            if (!receipt || !receipt->record)
                return !receipt ? (failedWith(receipt, Fault::Invalid) || failedWith(receipt, Fault::NoPath))
                                : sameSpelling(before.content, edited);
            rig.runFor(1min);
            const auto undone = undo(rig, *receipt->record);
            return undone &&
                   sameMeaning(withoutLock(before, undone->entry.content), withoutLock(before, before.content));
        }));
    }

    void theJournalHoldsWhatRobloxDropped()
    {
        Rig rig;
        const RevisionId dropped = rig.put(someKey, "1");
        const Instant then = rig.clock.now();
        rig.runFor(1min);
        change(rig, changes::increment(someKey, value("1")));
        QVERIFY(!rig.world().version(someKey, dropped.text));

        const History history(rig.writer(), someKey);
        QList<Revision> revisions;
        CHECK_OK(
            rig.run(history.revisions().forEach([&](const Revision& revision) { revisions << revision; })));
        QVERIFY(revisions.size() == 2 && !revisions[0].local && revisions[1].local &&
                revisions[1].id == dropped);
        QCOMPARE(json::compact(rig.run(history.read({dropped})).value().content.value), "1");
        QCOMPARE(json::compact(rig.run(history.read({.time = then + 1s})).value().content.value), "1");
        CHECK_FAILS(rig.run(history.read({.time = then - 1s})), Fault::NotFound, "had no value");
    }
};

QTEST_GUILESS_MAIN(UndoTest)
#include "undo_test.moc"
