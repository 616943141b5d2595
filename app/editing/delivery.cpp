#include "app/editing/delivery.h"

#include "app/net/retry_policy.h"

namespace sk
{

namespace
{

constexpr int maxSendings = 8;
constexpr int readBackRounds = 2;

Delivery unknown(const Address& address, const QString& why)
{
    return {.error = {Fault::OutcomeUnknown,
                      Tr::tr("It is unknown whether the change to %1 was written. %2 Check the "
                             "entry before you try again; the journal holds both values.")
                          .arg(address.describe(), why)}};
}

/// Some keys that were deleted refuse a create, and come back only through their tombstone.
Task<Result<Entry>> create(Client* client, const Plan* plan)
{
    const Address& address = plan->before.address;
    const Priority priority = plan->change.priority;
    Condition condition;
    auto created = co_await client->put(address, plan->after, condition, priority);
    if (!failedWith(created, Fault::Rejected) && !failedWith(created, Fault::Conflict))
        co_return created;
    const auto newest = co_await client->newestRevision(address, priority);
    if (!newest || !*newest)
        co_return created;
    if (!(*newest)->deleted)
        co_return fail(Fault::Conflict, Tr::tr("%1 exists already.").arg(address.describe()));
    condition = {(*newest)->id, true};
    co_return co_await client->put(address, plan->after, condition, priority);
}

Task<Result<Entry>> sendOnce(Client* client, const Plan* plan)
{
    const Entry& before = plan->before;
    const Change& change = plan->change;
    if (!plan->after.exists()) {
        const auto removed = co_await client->remove(before.address, change.priority);
        co_return removed.map([&before] { return Entry{before.address}; });
    }
    if (before.address.isOrdered() && change.additions.size() == 1)
        co_return co_await client->ordered().increment(before.address, change.additions.first().amount,
                                                       change.priority);
    if (before.address.isOrdered())
        co_return co_await client->ordered().put(before.address, plan->after.value, !before.exists(),
                                                 change.priority);
    if (!before.exists() && before.address.isStandard())
        co_return co_await create(client, plan);

    const Condition condition{before.revision};
    auto updated = co_await client->put(before.address, plan->after, condition, change.priority);
    if (failedWith(updated, Fault::NotFound) && before.exists())
        co_return fail(Fault::Conflict,
                       Tr::tr("%1 has been deleted since it was read.").arg(before.address.describe()));
    co_return updated;
}

Task<Result<Entry>> readBack(Client* client, const Plan* plan)
{
    for (int round = 1;; ++round) {
        auto now = co_await client->current(plan->before.address, plan->change.priority);
        if (now || round == readBackRounds || now.error().fault == Fault::Cancelled)
            co_return now;
    }
}

/// A delete takes no condition, so the revisions must tell what it removed.
Task<Delivery> confirmDeletion(Client* client, const Plan* plan, Delivery delivery)
{
    const Entry& before = plan->before;
    Listing<Revision> listing = client->revisions(before.address, plan->change.priority, 10);
    const auto newest = co_await listing.collect(2);
    if (!newest)
        co_return delivery;
    const auto tombstone = std::ranges::find_if(
        *newest, [&](const Revision& revision) { return revision.deleted && revision.time >= before.time; });
    if (tombstone == newest->end()) {
        const auto now = co_await readBack(client, plan);
        co_return now && now->exists()
            ? unknown(before.address, Tr::tr("The delete was accepted, yet the entry is still there."))
            : delivery;
    }
    if (const auto removed = std::next(tombstone);
        removed != newest->end() && removed->id != before.revision && removed->time > before.time) {
        const Version version{removed->id};
        if (const auto entry = co_await client->get(before.address, version, plan->change.priority))
            delivery.deletedInstead = *entry;
    }
    co_return delivery;
}

Task<Delivery> sendAndSettle(Client* client, const Plan* plan, bool wasSent)
{
    const Address& address = plan->before.address;
    // A second sending must be harmless if the first lands too. A delete is, unless the game saves anew between
    // the
    // two, so it is repeated only where nobody is at hand to check.
    const bool isUnattended = plan->change.slot || plan->change.action == Action::Erase;
    const bool mayRepeat =
        (plan->after.exists() && address.isStandard()) || (isUnattended && plan->change.additions.isEmpty());
    for (int sending = wasSent ? 2 : 1;; ++sending) {
        const auto sent = co_await sendOnce(client, plan);
        if (sent)
            co_return Delivery{Outcome::Applied, *sent};
        const Fault fault = sent.error().fault;
        if (fault == Fault::NotFound && plan->change.action == Action::Erase)
            co_return Delivery{Outcome::FoundInPlace, {address}};
        if (!mayHaveLanded(fault) && sending == 1)
            co_return Delivery{Outcome::NotApplied, {}, sent.error()};

        // Even after a refusal, an earlier sending may have landed late.
        if (mayHaveLanded(fault))
            co_await client->clock().sleep(backOff(250ms, sending, 4s));
        const auto now = co_await readBack(client, plan);
        if (!now)
            co_return unknown(
                address,
                Tr::tr("Its answer was lost, and reading it back failed: %1").arg(now.error().message));
        const Outcome outcome = judge(plan->before, plan->after, *now);
        if (outcome == Outcome::FoundInPlace)
            co_return Delivery{outcome, *now};
        if (outcome == Outcome::Unknown)
            co_return unknown(address, Tr::tr("Its answer was lost, and someone else has written since."));
        if (!mayRepeat || sending == maxSendings || (!mayHaveLanded(fault) && fault != Fault::Throttled))
            co_return unknown(address,
                              sent.error().message + ' ' + Tr::tr("The last read showed the entry unchanged."));
    }
}

} // namespace

Task<Delivery> deliver(Client* client, Plan plan, bool wasSent)
{
    Delivery delivery = co_await sendAndSettle(client, &plan, wasSent);
    const bool landed = delivery.outcome == Outcome::Applied || delivery.outcome == Outcome::FoundInPlace;
    if (landed && !plan.after.exists() && plan.before.address.isStandard() &&
        plan.change.action != Action::Erase)
        co_return co_await confirmDeletion(client, &plan, delivery);
    co_return delivery;
}

Outcome judge(const Entry& before, const Content& sent, const Entry& now)
{
    const bool unchanged = before.address.isStandard() ? now.revision == before.revision
                                                       : sameMeaning(now.content, before.content);
    if (unchanged)
        return Outcome::NotApplied;
    return sameMeaning(now.content, sent) ? Outcome::FoundInPlace : Outcome::Unknown;
}

} // namespace sk
