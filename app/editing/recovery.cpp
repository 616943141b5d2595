#include "app/editing/recovery.h"

#include "app/base/concurrently.h"
#include "app/editing/delivery.h"

namespace sk
{

namespace
{

/// No request is still on its way after this long.
constexpr Duration longestDoubt = 10min;

Result<Outcome> settle(Journal& journal, const Record& record, const Entry& current, Instant now)
{
    Outcome outcome = judge(record.before, record.after.content, current);
    if (record.action == Action::Erase) // its record holds nothing to compare with
        outcome = current.exists() ? Outcome::NotApplied : Outcome::FoundInPlace;

    Result<> done;
    if (outcome != record.outcome)
        done = journal.finish(record.id, outcome, Tr::tr("Its program ended first; settled later by reading."),
                              outcome == Outcome::FoundInPlace ? &current : nullptr);
    const bool mayYetLand = now - record.time < longestDoubt && record.action != Action::Erase;
    if (done && outcome == Outcome::NotApplied && !(mayYetLand && record.isInDoubt))
        done = journal.setInDoubt(record.id, mayYetLand);
    return done.map([outcome] { return outcome; });
}

Task<> readAndSettle(Client* client, Journal* journal, RecordId id, QList<Record>* news)
{
    auto record = journal->find(id);
    if (!record)
        co_return;

    const auto current = co_await client->current(record->address(), Priority::User);
    record = journal->find(id); // another read may have settled it meanwhile
    if (!record || (record->outcome != Outcome::Pending && !record->isInDoubt))
        co_return;
    const auto outcome = current.and_then(
        [&](const Entry& now) { return settle(*journal, *record, now, client->clock().now()); });
    if (!outcome) {
        journal->disown(id);
    } else if (std::exchange(record->outcome, *outcome) != *outcome) {
        record->before.content = record->after.content = {};
        news->append(*record);
    }
}

} // namespace

Task<Result<QList<Record>>> recoverInterrupted(Client* client, Journal* journal)
{
    const auto doubtful = journal->inDoubt({});
    const auto orphans = journal->adoptOrphans(Outcome::Pending);
    const auto abandoned = journal->adoptOrphans(Outcome::Waiting);
    for (const auto* found : {&doubtful, &orphans, &abandoned}) {
        if (!*found)
            co_return fail(*found);
    }

    QList<Record> news;
    const QList<RecordId> ids = *orphans + *doubtful;
    const auto settleOne = [&](qsizetype i) { return readAndSettle(client, journal, ids[i], &news); };
    co_await concurrently(ids.size(), limits::queueLength / 2, settleOne);

    // Settling can put an edit back to waiting, and its command has gone too.
    for (const RecordId id : *abandoned + journal->adoptOrphans(Outcome::Waiting).value_or(QList<RecordId>()))
        journal->cancelWaiting(id);
    co_return news;
}

Result<> settleDoubts(Journal& journal, const Entry& current, Instant now)
{
    return journal.inDoubt(current.address).and_then([&](const QList<RecordId>& ids) -> Result<> {
        for (const RecordId id : ids) {
            const auto settled = journal.find(id).and_then(
                [&](const Record& record) { return settle(journal, record, current, now); });
            if (!settled)
                return fail(settled);
        }
        return {};
    });
}

} // namespace sk
