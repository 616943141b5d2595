#include "app/editing/writer.h"

#include "app/core/validation.h"
#include "app/editing/changes.h"
#include "app/editing/delivery.h"
#include "app/editing/history.h"
#include "app/editing/recovery.h"
#include "app/editing/waiting.h"
#include "app/net/retry_policy.h"
#include "app/saves/envelope.h"

#include <QRandomGenerator>

namespace sk
{

namespace
{

constexpr int maxRecomputations = 12;

/// Where a lock's age is the revision's, any write makes it young again.
bool wouldReviveLock(const Plan& plan)
{
    return plan.presence.state == Presence::State::DeadLock && plan.presence.writeRevivesLock &&
           plan.after.exists() && !plan.changesNothing();
}

/// What the change asks for, made fit for the game to load.
Result<Content> fitted(const Save& current, const Content& derived,
                       const std::function<Content(const Content&)>& adjust)
{
    const Content plain = readable(derived);
    const bool wasCompressed = plain.value.raw().data() != derived.value.raw().data();
    return storable(adjust(plain), wasCompressed ? QList{derived, current.content} : QList{current.content});
}

bool keepsPathsByRule(const Change& change, const Save& current)
{
    return QList{Action::Rollback, Action::Import, Action::Copy}.contains(change.action) &&
           !current.rules.alwaysKeep.isEmpty();
}

/// A deleted entry's receipts are as much today's as a live one's.
Task<Result<Save>> withLastValue(Writer* writer, Save deleted, Priority priority)
{
    const History history(*writer, deleted.address, priority);
    const auto last = co_await history.lastBeforeDeletion();
    if (failedWith(last, Fault::NotFound))
        co_return deleted;
    if (!last)
        co_return fail(last);

    const auto allowed = Erasures(writer->journal()).check(last->address, {last->address, last->time});
    if (!allowed && !failedWith(allowed, Fault::Erased))
        co_return fail(allowed);
    if (allowed)
        deleted.beforeDeletion = *last;
    co_return deleted;
}

Result<> validate(const Plan& plan)
{
    const Address& address = plan.before.address;
    if (plan.change.action == Action::Delete)
        return checkNotInTrade(plan.before, plan.before.content);
    if (!plan.after.exists() || plan.changesNothing())
        return {};
    // A key that comes back was once accepted by the service, whatever its name.
    const Action action = plan.change.action;
    const bool isNew = !plan.before.exists() && action != Action::Undelete && action != Action::Undo &&
                       action != Action::Rollback;
    return (isNew ? validateNewAddress(address) : Result<>())
        .and_then([&] { return validateContent(plan.after, address.kind); })
        .and_then([&] { return checkEnvelope(plan.before, plan.after); });
}

Task<Result<QList<Erasures::Place>>> erasedKeysIn(Client* client, Journal* journal, QString store)
{
    auto places = Erasures(*journal).places();
    QList<Erasures::Place> keys;
    for (const Erasures::Place& place : places.value_or(QList<Erasures::Place>())) {
        if (!place.address.isStandard() || !nameFits(place.address.store, store))
            continue;
        const auto found = co_await client->keysIn(place.address, store);
        if (!found)
            co_return fail(found);
        for (const Address& key : *found)
            keys.append({place.user, key, place.time});
    }
    co_return places.map([&keys](const auto&) { return keys; });
}

} // namespace

tl::unexpected<Error> lockedBy(const Plan& plan)
{
    return fail(Fault::Locked, Tr::tr("%1 is in use. %2 Nothing was written.")
                                   .arg(plan.before.address.describe(), plan.presence.reason()));
}

Writer::Writer(Client& client, Journal& journal, SaveReader::RulesOf rulesOf)
    : m_client(client), m_journal(journal), m_reader(client, journal, std::move(rulesOf))
{
}

Presence Writer::presenceOf(const Entry& entry) const
{
    return m_reader.interpret(entry).map(Presence::of).value_or(Presence());
}

Task<Result<Plan>> Writer::plan(Change change)
{
    const auto current = co_await m_reader.read(change.address, change.priority);
    if (!current)
        co_return fail(current);
    co_return co_await plan(change, *current);
}

Task<Result<Plan>> Writer::plan(Change change, Save current)
{
    const bool wasRead = current.seenAt != Instant(); // an import into an empty store reads nothing
    if (!current.exists() && wasRead && current.address.isStandard() && !change.replacesSave &&
        (change.keepsOwnPaths || keepsPathsByRule(change, current))) {
        const auto known = co_await withLastValue(this, current, change.priority);
        if (!known)
            co_return fail(known);
        current = *known;
    }

    auto planned = workOut(change, current);
    if (!planned)
        co_return planned;
    if (const auto loaded = co_await checkGameLoads(&*planned); !loaded)
        co_return fail(loaded);

    if (!change.slot && change.fulfils == RecordId()) {
        const auto waiting = describeWaiting(m_journal, change.address);
        if (!waiting)
            co_return fail(waiting);
        planned->notices += *waiting;
    }
    co_return planned;
}

Result<Plan> Writer::workOut(const Change& change, const Save& current) const
{
    if (change.source) {
        if (const auto allowed = Erasures(m_journal).check(change.address, *change.source); !allowed)
            return fail(allowed);
    }

    const auto withRules = [&](const Content& content) {
        return change.action == Action::Release ? content
                                                : withCopiesInStep(current, withLockOf(current, content));
    };
    auto after = change.derive(current).and_then(
        [&](const Content& derived) { return fitted(current, derived, withRules); });
    if (!after)
        return fail(after);

    Plan plan{change, current, *after, Presence::of(current)};
    if (!current.exists() && change.action == Action::Save)
        plan.change.action = Action::Create;
    for (Addition& addition : plan.change.additions)
        addition.path = pinnedToItems(addition.path, readable(current.content).value);

    if (change.action != Action::Release && wouldReviveLock(plan)) {
        after =
            fitted(current, plan.after, [&](const Content& content) { return withoutLock(current, content); });
        plan.after = after.value_or(plan.after);
        plan.dropsDeadLock = true;
        plan.notices << tr(
            "The dead session lock is dropped, since keeping it would revive it and shut the player out.");
    }
    if (keepsPathsByRule(change, current) && (plan.replaced().exists() || current.beforeDeletion))
        plan.notices << current.rules.describeKept();
    if (plan.presence.isOnline() && change.force)
        plan.notices << tr(
            "The player is online. Their game server will probably save over this change within minutes.");
    return validate(plan).map([&] { return plan; });
}

/// An edit to any of DataStore2's saves but the newest would be written, and never loaded.
Task<Result<>> Writer::checkGameLoads(const Plan* plan)
{
    const Address& address = plan->before.address;
    const bool edits =
        QList{Action::Save, Action::Edit, Action::Increment, Action::Undo, Action::Import, Action::Copy}
            .contains(plan->change.action);
    if (!edits || !plan->before.exists() || !plan->after.exists() || plan->changesNothing())
        co_return {};

    const auto newest = co_await m_reader.newestSave(address, plan->change.priority);
    if (!newest || !*newest || QString::number(**newest) == address.key)
        co_return newest.map([](const std::optional<qint64>&) {});
    co_return fail(
        Fault::Conflict,
        tr("%1 is an old DataStore2 save, which the game never loads. The newest is %2. Nothing was written.")
            .arg(address.describe())
            .arg(**newest));
}

Task<Result<Receipt>> Writer::write(Change change)
{
    if (const auto writable = checkWritable(); !writable)
        co_return fail(writable);
    for (int round = 1;; ++round) {
        const auto planned = co_await plan(change);
        if (!planned)
            co_return fail(planned);
        const auto doubtful = m_journal.inDoubt(change.address);
        auto receipt = co_await apply(*planned);
        if (!change.isRelative || !failedWith(receipt, Fault::Conflict) || round == maxRecomputations)
            co_return receipt;
        // What came between may be this very change, sent by a program that died.
        if (!doubtful || !doubtful->isEmpty())
            co_return receipt;

        if (round == 1)
            change = changes::retry(planned->change, planned->before.content, planned->after);
        // Writers that collided must not return in step.
        co_await m_client.clock().sleep(backOff(20ms, round, 2s) * QRandomGenerator::global()->bounded(100) /
                                        100);
    }
}

Task<Result<Receipt>> Writer::apply(Plan plan)
{
    if (const auto writable = checkWritable(); !writable)
        co_return fail(writable);
    if (plan.changesNothing() && plan.change.undoes == RecordId())
        co_return Receipt{plan, plan.before};
    if (plan.isBlocked())
        co_return lockedBy(plan);

    const auto id = co_await begin(&plan);
    if (!id)
        co_return fail(id);
    if (!plan.changesNothing())
        co_return co_await send(plan, *id, false);
    // The change counts as undone, so that the next undo moves on to an earlier one.
    note(plan.change,
         [this, id] { m_journal.finish(*id, Outcome::FoundInPlace, tr("The entry held this already.")); });
    co_return Receipt{plan, plan.before};
}

Task<Result<RecordId>> Writer::begin(const Plan* plan)
{
    const Change& change = plan->change;
    Record record{.note = change.note,
                  .action = change.action,
                  .edit = change.edit,
                  .before = change.action == Action::Erase ? Entry{plan->before.address} : Entry(plan->before),
                  .after = {change.address, plan->after},
                  .additions = change.additions,
                  .undoes = change.undoes,
                  .fulfils = change.fulfils,
                  .slot = change.slot,
                  .source = change.copiedFrom()};
    if (change.replacesErased) {
        record.before.content = {};
        record.purged = Purged::Both;
    }

    // The source may have been erased since the plan was made.
    const auto guard = [&] {
        return (change.source ? Erasures(m_journal).check(change.address, *change.source) : Result<>())
            .and_then([&] { return change.guard ? change.guard() : Result<>(); });
    };
    if (!change.slot)
        co_return m_journal.begin(record, guard);

    Result<RecordId> id;
    const auto store = [&] { id = m_journal.begin(record, guard); };
    const auto committed = co_await m_journal.group().commit(store);
    co_return committed.and_then([&id] { return id; });
}

/// If the journal fails here, the record stays open, and a later run settles it by reading.
void Writer::note(const Change& change, std::function<void()> work)
{
    if (change.slot)
        m_journal.group().soon(std::move(work));
    else
        work();
}

Task<Result<Receipt>> Writer::send(Plan plan, RecordId id, bool wasSent)
{
    const Delivery delivery = co_await deliver(&m_client, plan, wasSent);
    const bool landed = delivery.outcome == Outcome::Applied || delivery.outcome == Outcome::FoundInPlace;
    note(plan.change, [this, id, delivery, landed, inJob = bool(plan.change.slot)] {
        if (delivery.deletedInstead)
            m_journal.amendBefore(id, *delivery.deletedInstead);
        m_journal.finish(id, delivery.outcome, delivery.error.message, landed ? &delivery.entry : nullptr);
        if (inJob && delivery.outcome == Outcome::NotApplied)
            m_journal.freeSlot(id);
    });
    if (!landed) {
        // Whoever tries again asks the journal first, and must not find this write still open there.
        m_journal.group().flush();
        Error error = delivery.error;
        if (delivery.outcome == Outcome::NotApplied && error.fault != Fault::Unreachable &&
            error.fault != Fault::QueueFull)
            error.message += ' ' + tr("Nothing was written.");
        co_return tl::unexpected(error);
    }
    if (delivery.deletedInstead)
        plan.notices << tr("The game saved just before the delete. The journal holds that newer value.");
    if (delivery.outcome == Outcome::FoundInPlace)
        plan.notices << tr("The answer was lost, and the change was found in place by reading back.");
    const Receipt receipt{plan, delivery.entry, id, delivery.outcome};
    emit written(receipt);
    if (plan.change.replacesSave)
        co_return co_await announceSave(receipt);
    if (receipt.entry.address.isWholeStore() && receipt.entry.exists())
        co_return co_await eraseAgainIn(receipt);
    co_return receipt;
}

Task<Result<Receipt>> Writer::resume(Record record)
{
    const auto now = co_await m_client.current(record.address(), Priority::Background);
    if (!now)
        co_return fail(now);
    const Plan plan{{.address = record.address(),
                     .action = record.action,
                     .priority = Priority::Background,
                     .slot = record.slot},
                    {record.before, {}},
                    record.after.content};
    const Outcome outcome = judge(record.before, record.after.content, *now);
    if (outcome == Outcome::NotApplied) {

        if (const auto reopened = m_journal.reopen(record.id); !reopened)
            co_return fail(reopened);
        co_return co_await send(plan, record.id, true);
    }
    const QString why = tr("Its answer was lost, and someone else has written since.");
    const bool landed = outcome == Outcome::FoundInPlace;
    m_journal.finish(record.id, outcome, landed ? QString() : why, landed ? &*now : nullptr);
    if (!landed)
        co_return fail(Fault::OutcomeUnknown, why);
    co_return Receipt{plan, *now, record.id, outcome};
}

/// An erasure could not reach a store while it was deleted.
Task<Result<Receipt>> Writer::eraseAgainIn(Receipt store)
{
    const auto places = co_await erasedKeysIn(&m_client, &m_journal, store.entry.address.store);
    if (!places)
        co_return fail(places);

    for (const Erasures::Place& place : *places) {
        Change change = changes::erase(place.address);
        change.derive = [time = place.time](const Entry& current) {
            return current.time > time ? current.content : Content();
        };
        const auto erased = co_await write(change);
        if (!erased)
            co_return fail(erased.error().fault,
                           tr("The store is back, but user %1 must be erased from it again. %2")
                               .arg(idText(place.user), erased.error().message));
        if (erased->record)
            store.plan.notices
                << tr("User %1 has been erased, so their entry is deleted again.").arg(idText(place.user));
    }
    co_return store;
}

/// DataStore2 loads the save whose number is the highest in its ordered store.
Task<Result<Receipt>> Writer::announceSave(Receipt save)
{
    Address pointer = save.entry.address;
    pointer.kind = StoreKind::Ordered;
    Change change = changes::create(pointer, {json::read(pointer.key.toLatin1())});
    change.note = save.plan.change.note;
    const auto announced = co_await write(change);
    if (!announced) {
        co_return fail(announced.error().fault,
                       tr("Save %1 was written, but the game will not load it until the ordered "
                          "store has the entry %1 = %1. %2")
                           .arg(pointer.key, announced.error().message));
    }
    save.record = announced->record; // undoing this one is what takes the rollback back
    co_return save;
}

Task<Result<Receipt>> Writer::applyReviewed(Plan plan)
{
    return m_running.shield(recheckAndApply(std::move(plan)));
}

Task<Result<Receipt>> Writer::recheckAndApply(Plan plan)
{
    // Only a standard entry's update takes a condition. For the rest, a fresh read is the nearest thing to one.
    if (!plan.after.exists() || !plan.before.address.isStandard()) {
        const auto now = co_await m_client.current(plan.before.address, plan.change.priority);
        if (!now)
            co_return fail(now);
        if (judge(plan.before, plan.after, *now) != Outcome::NotApplied)
            co_return fail(
                Fault::Conflict,
                tr("%1 has changed since it was read. Nothing was written.").arg(now->address.describe()));
    }

    // No condition covers what a library keeps in other entries.
    if (plan.before.lockEntry) {
        const auto fresh = co_await m_reader.withLockEntry(plan.before, plan.change.priority);
        if (!fresh)
            co_return fail(fresh);
        plan.presence = Presence::of(*fresh);
    }
    if (const auto loaded = co_await checkGameLoads(&plan); !loaded)
        co_return fail(loaded);
    co_return co_await apply(plan);
}

Task<Result<QList<Record>>> Writer::recover()
{
    return recoverInterrupted(&m_client, &m_journal);
}

} // namespace sk
