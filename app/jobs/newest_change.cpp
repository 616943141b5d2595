#include "app/jobs/newest_change.h"

#include "app/base/tr.h"

namespace sk
{

namespace
{

/// Nothing if the search goes on to what came before.
using Answer = std::optional<Result<UndoTarget>>;

tl::unexpected<Error> refusal(Fault fault, const QString& why)
{
    return fail(fault,
                why + ' ' + Tr::tr("To undo something earlier, give its number from “changes” or “jobs”."));
}

Answer consider(const Record& record, Journal& journal, bool isNewest)
{
    // An undo takes something back, but an undo of that does it again.
    bool takesBack = false;
    for (RecordId undone = record.undoes; undone != RecordId();
         undone = journal.find(undone).value_or(Record()).undoes)
        takesBack = !takesBack;
    if (takesBack || record.undoneBy != RecordId() || record.outcome == Outcome::Cancelled)
        return {};

    if (record.outcome == Outcome::Waiting)
        return refusal(
            Fault::Conflict,
            Tr::tr("The newest change is still waiting. To drop it: cancel %1.").arg(idText(record.id)));
    if (record.outcome != Outcome::NotApplied && record.outcome != Outcome::Stopped)
        return record.id;
    if (isNewest || record.isInDoubt)
        return refusal(Fault::NotFound,
                       Tr::tr("The newest change, %1, was not applied.").arg(idText(record.id)));
    return {};
}

Answer consider(const Job& job, const QList<Job>& all)
{
    bool takesBack = false;
    for (auto undo = std::ranges::find(all, job.id(), &Job::id);
         undo != all.end() && undo->spec.kind == JobKind::Undo;
         undo = std::ranges::find(all, undo->spec.undoes, &Job::id))
        takesBack = !takesBack;

    // An undo that was cut short goes on.
    if (job.spec.kind == JobKind::Undo && (job.canResume() || job.state.isRunning))
        return job.spec.undoes;
    if (takesBack || (job.isUndone() && !job.state.isUndoneInPart))
        return {};

    if (job.state.isDiscarded)
        return refusal(Fault::Conflict,
                       Tr::tr("The newest job, %1, was discarded, so it can be undone only entry by entry.")
                           .arg(idText(job.id())));
    if (!job.state.hasWritten && !job.state.isRunning)
        return refusal(Fault::Conflict, Tr::tr("The newest job, %1, changed nothing.").arg(idText(job.id())));
    return job.id();
}

} // namespace

Result<UndoTarget> newestChange(Journal& journal, Jobs& jobs)
{
    const auto records = journal.outsideJobs();
    auto all = jobs.listWithDiscarded();
    const auto erasure = Erasures(journal).newestPosition();
    if (!records || !all)
        return records ? fail(all) : fail(records);
    if (!erasure)
        return fail(erasure);

    all->removeIf([](const Job& job) { return job.isPlan() || !job.spec.writes(); });
    std::ranges::sort(*all, std::greater(),
                      [](const Job& job) { return std::pair(job.state.ranTo, job.id()); });
    auto record = records->begin();
    auto job = all->cbegin();
    for (bool isNewest = true; record != records->end() || job != all->cend(); isNewest = false) {
        const qint64 recordAt = record == records->end() ? 0 : qint64(record->id);
        const qint64 jobAt = job == all->cend() ? 0 : job->state.ranTo;
        if (*erasure >= std::max(recordAt, jobAt))
            return refusal(Fault::Erased, Tr::tr("The newest change is an erasure, which cannot be undone."));
        if (const Answer answer =
                jobAt >= recordAt ? consider(*job++, *all) : consider(*record++, journal, isNewest))
            return *answer;
    }
    return fail(Fault::NotFound, Tr::tr("This universe's journal has no change to undo."));
}

} // namespace sk
