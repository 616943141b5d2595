#include "app/base/tr.h"
#include "app/editing/content_diff.h"
#include "app/jobs/intents.h"
#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

constexpr int mostTriesOfOneEntry = 5;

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

Ruling rulingOn(const Result<Receipt>& receipt)
{
    if (!receipt)
        return Ruling::of(receipt.error());
    return {receipt->record ? Verdict::Done : Verdict::Unchanged};
}

class ChangeWork : public Work
{
public:
    explicit ChangeWork(JobContext& job) : m_job(job), m_intents(job) {}

    Task<Result<>> prepare() override { co_return m_intents.prepare(); }

    Task<Ruling> process(JobItem item) override
    {
        const JobSlot slot{m_job.id, item.id};
        const auto begun = m_job.writer.journal().inSlot(slot);
        if (!begun)
            co_return Ruling::of(begun.error());
        if (*begun)
            co_return co_await settle(**begun);

        for (int round = 1;; ++round) {
            auto intent = co_await m_intents.intentFor(item, round > 1);
            if (!intent)
                co_return intent.error();
            Change& change = intent->change;
            change.priority = Priority::Background;
            change.slot = slot;
            change.note = m_job.spec.note;
            const auto plan = m_job.writer.planFrom(change, intent->current);
            if (const auto ruling = withoutWriting(plan))
                co_return *ruling;
            const auto receipt = co_await m_job.writer.apply(*plan);
            const bool mayTryAgain = change.isRelative || intent->current.seenAt == Instant();
            if (!failedWith(receipt, Fault::Conflict) || !mayTryAgain || round == mostTriesOfOneEntry)
                co_return rulingOn(receipt);
        }
    }

private:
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

    /// An earlier run journalled a write to this entry, and died before it could note the entry as done.
    Task<Ruling> settle(Record record)
    {
        if (record.outcome == Outcome::Pending)
            co_return Ruling{Verdict::Failed,
                             Tr::tr("An interrupted write to it has not been settled yet. Retry.")};
        if (record.outcome != Outcome::NotApplied)
            co_return Ruling{record.landed() ? Verdict::Done : Verdict::Unknown,
                             record.landed() ? QString() : record.message};
        const auto receipt = co_await m_job.writer.resume(record);
        co_return rulingOn(receipt);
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
