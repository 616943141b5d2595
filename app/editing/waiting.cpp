#include "app/editing/waiting.h"

#include "app/editing/changes.h"
#include "app/json/compare.h"
#include "app/json/diff.h"
#include "app/json/print.h"
#include "app/net/retry_policy.h"

namespace sk
{

namespace
{

bool passesWithTime(Fault fault)
{
    return mayHaveLanded(fault) || fault == Fault::Throttled || fault == Fault::Unreachable ||
           fault == Fault::Locked || fault == Fault::Cancelled || fault == Fault::Busy;
}

} // namespace

Result<RecordId> startWaiting(Journal& journal, const Change& change, const Entry& base, const Content& target,
                              const QList<Addition>& additions, bool outlivesOwner)
{
    const auto guard = [&] {
        return change.source ? Erasures(journal).check(change.address, *change.source) : Result<>();
    };
    return journal.begin({.note = change.note,
                          .action = change.action,
                          .edit = change.edit,
                          .outcome = Outcome::Waiting,
                          .before = base,
                          .after = {base.address, target},
                          .additions = additions,
                          .undoes = change.undoes,
                          .outlivesOwner = outlivesOwner,
                          .source = change.copiedFrom()},
                         guard);
}

QString describeWaiting(const Record& waiting)
{
    QStringList what;
    for (const Addition& addition : waiting.additions)
        what << addition.path.describe() + (addition.amount.toDouble() < 0.0 ? " " : " +") +
                    json::preview(addition.amount);
    if (what.isEmpty())
        what << describe(waiting.action) + ' ' + waiting.edit;
    if (!waiting.note.isEmpty())
        what << waiting.note;
    return Tr::tr("Change %1 is waiting for the player to leave: %2.")
        .arg(idText(waiting.id), printable(what.join(", ").trimmed()));
}

Result<QStringList> describeWaiting(Journal& journal, const Address& address)
{
    return journal.waitingAt(address).map([](const QList<Record>& records) {
        QStringList sentences;
        for (const Record& record : records)
            sentences << describeWaiting(record);
        return sentences;
    });
}

Task<Result<Receipt>> applyWhenFree(Writer* writer, RecordId id)
{
    Client& client = writer->client();
    Journal& journal = writer->journal();
    const auto record = journal.find(id);
    if (!record)
        co_return fail(record);
    Change change = changes::fulfil(*record);
    change.priority = Priority::Background;

    RevisionId locked;
    Instant lockDies;
    for (int round = 1;; ++round) {
        co_await client.clock().sleep(backOff(2s, round, 30s));
        if (const auto outcome = journal.outcomeOf(id); !outcome || *outcome != Outcome::Waiting)
            co_return fail(Fault::Cancelled, Tr::tr("The waiting edit was cancelled."));
        // The newest revision's id is cheap to ask for, however large the entry is.
        const auto newest = co_await client.newestRevision(change.address, change.priority);
        if (newest && *newest && (*newest)->id == locked && client.clock().steadyNow() < lockDies)
            continue;

        const auto current = co_await writer->reader().read(change.address, change.priority);
        Result<Receipt> receipt = current.map([](const Entry&) { return Receipt(); });
        if (current) {
            if (const Presence presence = Presence::of(*current); presence.isOnline()) {
                // A lock that is kept elsewhere can go without a new revision.
                locked = current->lockEntry ? RevisionId() : current->revision;
                lockDies = client.clock().steadyNow() + presence.timeToDeath();
                continue;
            }
            const auto plan = co_await writer->plan(change, *current);
            if (plan)
                receipt = co_await writer->apply(*plan);
            else
                receipt = fail(plan);
            if (plan && failedWith(receipt, Fault::Conflict))
                continue; // the player came back, or someone wrote just then
        }
        if (!receipt && passesWithTime(receipt.error().fault))
            continue;
        if (receipt && !receipt->record && change.undoes == RecordId())
            journal.finish(id, Outcome::NotApplied, Tr::tr("The entry held this already."));
        else if (!receipt && receipt.error().fault != Fault::OutcomeUnknown)
            journal.finish(id, Outcome::Stopped, receipt.error().message);
        co_return receipt;
    }
}

Task<QString> watchForOverwrite(Writer* writer, Receipt receipt)
{
    constexpr qsizetype mostWatched = 100;
    Client* client = &writer->client();
    const Entry& written = receipt.entry;
    // The common libraries save every 30 to 300 seconds.
    for (const Duration pause : std::array<Duration, 2>{45s, 270s}) {
        co_await client->clock().sleep(pause);
        const auto newest = writer->journal().list({.address = written.address, .limit = 1});
        if (!newest || newest->isEmpty() || newest->first().id != receipt.record)
            break; // we have changed it again ourselves
        const auto now = co_await client->current(written.address, Priority::Background);
        if (!now || now->revision == written.revision)
            continue;
        const json::Value before = readable(receipt.plan.before.content).value;
        const json::Value after = readable(written.content).value;
        const json::Value latest = readable(now->content).value;
        for (const PathEdit& change : editsBetween(before, after, mostWatched)) {
            const json::Value ours = change.path.find(after);
            const json::Value theirs = change.path.find(latest);
            if (json::equal(theirs, ours))
                continue;
            if (json::equal(theirs, change.path.find(before)))
                co_return Tr::tr(
                    "The game undid your change to %1: %2 is back at its old value. The player was probably online.")
                    .arg(written.address.describe(), change.path.describe());
            co_return Tr::tr(
                "%1 was saved again after your change, and %2 no longer holds what you wrote. The player may have been online.")
                .arg(written.address.describe(), change.path.describe());
        }
    }
    co_return QString();
}

} // namespace sk
