#include "app/base/tr.h"
#include "app/editing/changes.h"
#include "app/editing/content_diff.h"
#include "app/jobs/intents.h"
#include "app/jobs/repeats.h"
#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

constexpr int mostTriesOfOneEntry = 5;
/// How long another program's write of the same change is waited for.
constexpr Duration lookInterval = 250ms;
constexpr int mostLooks = 480;

/// Enough to judge a plan by, and little enough to keep for a million entries.
QByteArray abridged(const Plan& plan)
{
    constexpr qsizetype mostShown = 40;
    constexpr size_t longestValue = 300;
    const ContentDiff all = diff(plan.before.content, plan.after);
    json::Builder list(json::Kind::Array);
    for (ContentDifference difference : all.mid(0, mostShown)) {
        for (json::Value* side : {&difference.before, &difference.after}) {
            if (side->raw().size() > longestValue)
                *side = json::read(json::quote(json::preview(*side, longestValue)));
        }
        list.item(difference.toJson());
    }
    return json::Builder().number("count", all.size()).raw("first", list.build()).build();
}

Ruling already(JobId job)
{
    return {Verdict::Already, Tr::tr("Job %1 has made this change to it already.").arg(idText(job))};
}

class ChangeWork : public Work
{
public:
    explicit ChangeWork(JobContext& job) : m_job(job), m_intents(job) {}

    Task<Result<>> prepare() override { co_return m_intents.prepare(); }

    Task<Ruling> process(JobItem item) override
    {
        for (int look = 1; look <= mostLooks && !m_job.isStopping; ++look) {
            const auto reached = findEarlier(item);
            if (!reached)
                co_return Ruling::of(reached.error());

            Task<std::optional<Ruling>> attempt = *reached ? settle(**reached) : change(item);
            if (const auto ruling = co_await attempt)
                co_return *ruling;

            // Another program is making this change to the entry. If it has died, its write is settled here.
            co_await m_job.clock().sleep(lookInterval);
            if (look % 8 == 0)
                co_await m_job.writer.recover();
        }
        if (m_job.isStopping)
            co_return Ruling{Verdict::Todo};
        co_return Ruling{Verdict::Failed,
                         Tr::tr("An interrupted write to it has not been settled yet. Retry.")};
    }

private:
    /// By an earlier run of this job, or by another job of the same change.
    Result<std::optional<Reached>> findEarlier(const JobItem& item)
    {
        Journal& journal = m_job.writer.journal();
        const auto own = journal.inSlot({m_job.id, item.id});
        if (!own)
            return fail(own);

        if (*own) {
            const auto lapsed = isFromBeforeRepeat(**own) ? hasLapsed(journal, m_job.spec, **own) : false;
            if (lapsed == false)
                return Reached{m_job.id, *own};
            if (const auto freed = lapsed.and_then([&](bool) { return journal.freeSlot((*own)->id); }); !freed)
                return fail(freed);
        }

        auto reached = findReach(m_job, item);
        // Applying would send such a write again, so a plan shows the change.
        if (m_job.isPlan && reached && *reached && (*reached)->record &&
            (*reached)->record->outcome == Outcome::NotApplied)
            return std::nullopt;
        return reached;
    }

    bool isFromBeforeRepeat(const Record& record) const
    {
        return qint64(record.id) <= m_job.state.lineage.repeatedAt;
    }

    /// Nothing while the write is another program's to finish.
    Task<std::optional<Ruling>> settle(Reached reached)
    {
        if (!reached.record)
            co_return already(reached.job);

        const Record& record = *reached.record;
        const bool isOwn = reached.job == m_job.id;
        if (record.outcome == Outcome::Pending)
            co_return std::nullopt;
        if (m_job.writer.journal().isUndoInDoubt(record.id).value_or(true))
            co_return Ruling{
                Verdict::Unknown,
                Tr::tr("Job %1 made this change to it, and it is unknown whether the undo was written.")
                    .arg(idText(reached.job))};
        if (record.landed())
            co_return isOwn && !isFromBeforeRepeat(record) ? Ruling() : already(reached.job);
        if (record.undoneBy != RecordId())
            co_return Ruling{Verdict::Unchanged};
        if (record.purged != Purged::Nothing)
            co_return Ruling{Verdict::Erased};
        if (m_job.isPlan)
            co_return Ruling{Verdict::Unknown, record.message};

        const auto receipt = co_await m_job.writer.resume(record);
        if (failedWith(receipt, Fault::Conflict))
            co_return std::nullopt;
        if (!receipt && record.outcome == Outcome::Unknown) // a read that fails leaves it as unknown as it was
            co_return Ruling{Verdict::Unknown, receipt.error().message};
        co_return receipt && !isOwn ? already(reached.job) : rulingOn(receipt);
    }

    /// Nothing if another job of the same change got there first.
    Task<std::optional<Ruling>> change(JobItem item)
    {
        bool wasOvertaken = false;
        for (int round = 1;; ++round) {
            auto intent = co_await m_intents.intentFor(item, round > 1);
            if (!intent)
                co_return intent.error();
            auto change = asFirstTried(intent->change);
            if (!change)
                co_return Ruling::of(change.error());

            change->priority = Priority::Background;
            change->slot = {m_job.id, item.id};
            change->note = m_job.spec.note;
            change->guard = [&]() -> Result<> {
                const auto reached = findReach(m_job, item);
                wasOvertaken = reached && *reached;
                return wasOvertaken ? fail(Fault::Cancelled, {}) : reached.map([](const auto&) {});
            };

            const auto plan = co_await m_job.writer.plan(*change, intent->current);
            if (const auto ruling = withoutWriting(plan))
                co_return ruling;
            const auto receipt = co_await m_job.writer.apply(*plan);
            if (wasOvertaken)
                co_return std::nullopt;

            const bool mayTryAgain = change->isRelative || intent->current.seenAt == Instant();
            if (!failedWith(receipt, Fault::Conflict) || !mayTryAgain || round == mostTriesOfOneEntry)
                co_return rulingOn(receipt);
        }
    }

    /// A position means the item that stood there when this job first tried the entry, in this run or an
    /// earlier one.
    Result<Change> asFirstTried(const Change& change) const
    {
        if (!change.goesByPosition)
            return change;

        Journal& journal = m_job.writer.journal();
        return journal.list({.address = change.address})
            .and_then([&](const QList<Record>& records) -> Result<Change> {
                const auto first = std::find_if(records.rbegin(), records.rend(), [this](const Record& record) {
                    return record.slot.job == m_job.id && record.outcome == Outcome::NotApplied &&
                           record.purged == Purged::Nothing;
                });
                if (first == records.rend())
                    return change;
                return journal.find(first->id).map([&change](const Record& tried) {
                    return changes::retry(change, tried.before.content, tried.after.content);
                });
            });
    }

    Ruling rulingOn(const Result<Receipt>& receipt) const
    {
        if (failedWith(receipt, Fault::Cancelled) && m_job.isStopping) // withdrawn before it left
            return {Verdict::Todo};
        if (!receipt)
            return Ruling::of(receipt.error());
        return {receipt->record ? Verdict::Done : Verdict::Unchanged};
    }
    std::optional<Ruling> withoutWriting(const Result<Plan>& plan) const
    {
        if (!plan)
            return Ruling::of(plan.error());
        if (plan->changesNothing())
            return Ruling{Verdict::Unchanged};
        if (plan->isBlocked())
            return Ruling{Verdict::Locked, plan->presence.reason()};
        if (plan->dropsDeadLock)
            return Ruling{
                Verdict::Locked,
                Tr::tr("Its lock looks dead, but the game may allow longer. Release it, then retry.")};
        if (!m_job.isPlan)
            return m_job.isStopping ? std::optional(Ruling{Verdict::Todo}) : std::nullopt;
        const bool restores = plan->change.source && !plan->change.source->isCopy;
        return Ruling{Verdict::Done,
                      restores
                          ? Tr::tr("Restores the revision of %1.").arg(localTime(plan->change.source->time))
                          : QString(),
                      abridged(*plan)};
    }

    JobContext& m_job;
    Intents m_intents;
};

} // namespace

std::unique_ptr<Work> changeWork(JobContext& job)
{
    return std::make_unique<ChangeWork>(job);
}

} // namespace sk
