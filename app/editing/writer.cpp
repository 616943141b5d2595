#include "app/editing/writer.h"

#include "app/base/concurrently.h"
#include "app/core/validation.h"
#include "app/editing/changes.h"
#include "app/editing/delivery.h"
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
    const SaveLibrary* library = recognise(plan.before.address, plan.before.content);
    return plan.presence.state == Presence::State::DeadLock && !library->lockTime && plan.after.exists() &&
           !plan.changesNothing();
}

Result<> validate(const Plan& plan)
{
    const Address& address = plan.before.address;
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

} // namespace

tl::unexpected<Error> lockedBy(const Plan& plan)
{
    return fail(Fault::Locked, Tr::tr("%1 is in use. %2 Nothing was written.")
                                   .arg(plan.before.address.describe(), plan.presence.reason()));
}

Writer::Writer(Client& client, Journal& journal, RulesOf rulesOf)
    : m_client(client), m_journal(journal), m_rulesOf(std::move(rulesOf))
{
}

Presence Writer::presenceOf(const Entry& entry) const
{
    return Presence::of(entry, rules(entry.address.store).value_or(StoreRules()).lockTimeout);
}

Task<Result<Plan>> Writer::plan(Change change)
{
    const auto current = co_await m_client.current(change.address, change.priority);
    if (!current)
        co_return fail(current);
    co_return planFrom(change, *current);
}

Result<Plan> Writer::planFrom(const Change& change, const Entry& current) const
{
    const auto storeRules = rules(current.address.store);
    if (!storeRules)
        return fail(storeRules);
    if (change.source) {
        if (const auto allowed = Erasures(m_journal).check(change.address, *change.source); !allowed)
            return fail(allowed);
    }
    const auto derived = change.derive(current);
    if (!derived)
        return fail(derived);

    Plan plan{change, current, *derived, Presence::of(current, storeRules->lockTimeout)};
    if (!current.exists() && change.action == Action::Save)
        plan.change.action = Action::Create;
    if (change.action != Action::Release)
        plan.after = withCopiesInStep(current, withLockOf(current, *derived));
    if (change.action != Action::Release && wouldReviveLock(plan)) {
        plan.after = withoutLock(current.address, plan.after);
        plan.dropsDeadLock = true;
        plan.notices << tr(
            "The dead session lock is dropped, since keeping it would revive it and shut the player out.");
    }
    if (plan.presence.isOnline() && change.force)
        plan.notices << tr(
            "The player is online. Their game server will probably save over this change within minutes.");
    return validate(plan).map([&] { return plan; });
}

Task<Result<Receipt>> Writer::write(Change change)
{
    if (const auto writable = checkWritable(); !writable)
        co_return fail(writable);
    for (int round = 1;; ++round) {
        const auto planned = co_await plan(change);
        if (!planned)
            co_return fail(planned);
        auto receipt = co_await apply(*planned);
        if (!change.isRelative || !failedWith(receipt, Fault::Conflict) || round == maxRecomputations)
            co_return receipt;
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
    const Record record{.note = change.note,
                        .action = change.action,
                        .edit = change.edit,
                        .before = change.action == Action::Erase ? Entry{plan->before.address} : plan->before,
                        .after = {change.address, plan->after},
                        .additions = change.additions,
                        .undoes = change.undoes,
                        .fulfils = change.fulfils,
                        .slot = change.slot,
                        .source = change.copiedFrom()};
    if (!change.slot)
        co_return m_journal.begin(record);
    Result<RecordId> id;
    const auto store = [&] { id = m_journal.begin(record); };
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
                    record.before,
                    record.after.content};
    const Outcome outcome = judge(record.before, record.after.content, *now);
    if (outcome == Outcome::NotApplied) {

        if (const auto reopened = m_journal.reopen(record.id); !reopened)
            co_return fail(reopened);
        co_return co_await send(plan, record.id, true);
    }
    const QString why = tr("Its program ended in mid-write, and someone else has written since.");
    const bool landed = outcome == Outcome::FoundInPlace;
    m_journal.finish(record.id, outcome, landed ? QString() : why, landed ? &*now : nullptr);
    if (!landed)
        co_return fail(Fault::OutcomeUnknown, why);
    co_return Receipt{plan, *now, record.id, outcome};
}

/// An erasure could not reach a store while it was deleted.
Task<Result<Receipt>> Writer::eraseAgainIn(Receipt store)
{
    const auto places = Erasures(m_journal).places(store.entry.address.store);
    if (!places)
        co_return fail(places);
    for (const Erasures::Place& place : *places) {
        if (!place.address.isStandard())
            continue;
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
    co_return co_await apply(plan);
}

Task<QList<Record>> Writer::recover()
{
    QList<Record> settled;
    const QList<RecordId> orphans = m_journal.adoptOrphans(Outcome::Pending).value_or(QList<RecordId>());
    const auto settle = [&](qsizetype i) { return settleOrphan(orphans[i], &settled); };
    co_await concurrently(orphans.size(), limits::queueLength / 2, settle);
    for (const RecordId id : m_journal.adoptOrphans(Outcome::Waiting).value_or(QList<RecordId>()))
        m_journal.cancelWaiting(id);
    co_return settled;
}

Task<> Writer::settleOrphan(RecordId id, QList<Record>* settled)
{
    auto record = m_journal.find(id);
    if (!record)
        co_return;
    const auto now = co_await m_client.current(record->address(), Priority::User);
    if (!now) {
        m_journal.disown(id);
        co_return;
    }
    if (record->action == Action::Erase) // its record holds nothing to compare with
        record->outcome = now->exists() ? Outcome::NotApplied : Outcome::FoundInPlace;
    else
        record->outcome = judge(record->before, record->after.content, *now);
    m_journal.finish(id, record->outcome, tr("Its program ended first; settled later by reading."),
                     record->landed() ? &*now : nullptr);
    record->before.content = record->after.content = {};
    settled->append(*record);
}

} // namespace sk
