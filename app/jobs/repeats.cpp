#include "app/jobs/repeats.h"

#include "app/base/tr.h"
#include "app/json/compare.h"

namespace sk
{

namespace
{

bool sharesAStore(const JobSpec& one, const JobSpec& other)
{
    return one.kind == JobKind::Import ||
           std::ranges::find_first_of(one.stores, other.stores) != one.stores.end();
}

/// Whether a later change of ours has taken away what this job put in place.
bool overturns(const Record& later, const JobSpec& spec)
{
    if (spec.kind == JobKind::Delete || spec.kind == JobKind::Undelete)
        return later.before.exists() != later.after.exists();

    if (spec.kind != JobKind::Edit) // short of a delete, a repeat would wipe out what has happened since
        return later.before.exists() && !later.after.exists();

    const json::Value before = readable(later.before.content).value;
    const json::Value after = readable(later.after.content).value;
    return std::ranges::any_of(spec.edits, [&](const PathEdit& edit) {
        return !json::equal(edit.path.find(before), edit.path.find(after));
    });
}

} // namespace

Result<Precedent> findPrecedent(const QList<Job>& all, const JobSpec& spec, Instant now)
{
    Precedent precedent{{spec.change()}};
    const Job* newest = nullptr;
    for (const Job& job : all) {
        const bool didNothing = job.status() == Job::Status::Complete && !job.state.hasWritten;
        if (job.state.lineage.change != precedent.lineage.change || job.isPlan() || didNothing ||
            !sharesAStore(job.spec, spec))
            continue;
        if (!newest || job.state.isRunning ||
            (!newest->state.isRunning && job.state.ranTo > newest->state.ranTo))
            newest = &job;
    }
    if (!newest || precedent.lineage.change.isEmpty())
        return precedent;

    const Job& job = *newest;
    const bool isComplete = job.status() == Job::Status::Complete;
    if (!job.state.isRunning && now - job.state.ranAt > repeatWindow) {
        if (isComplete || (job.isUndone() && !job.state.isUndoneInPart) || job.spec.file != spec.file)
            return precedent;
        QString message = Tr::tr("Job %1 made this same change %2 ago, and did not finish it.")
                              .arg(idText(job.id()), describe(now - job.state.ranAt));
        if (job.canResume())
            message += ' ' + Tr::tr("To finish it: resume %1.").arg(idText(job.id()));
        return fail(Fault::Conflict, message + ' ' + adviseAgain());
    }

    precedent.lineage.since = job.state.lineage.since;
    if (isComplete)
        precedent.lineage.followsComplete = job.id();
    else if (!job.isUndone() && !job.state.isDiscarded && job.spec.asksTheSameAs(spec) &&
             job.spec.fileStamp == spec.fileStamp)
        precedent.unfinished = job;
    return precedent;
}

Result<bool> hasLapsed(Journal& journal, const JobSpec& spec, const Record& record)
{
    if (!record.landed() && record.outcome != Outcome::Unknown)
        return false;
    const auto stands = journal.stands(record.id);
    if (!stands || !*stands)
        return stands.map(std::logical_not());

    // Repeating any other edit would add twice.
    const auto sets = [](const PathEdit& edit) {
        return edit.kind == PathEdit::Kind::Set && !edit.path.toString().endsWith("/-");
    };
    if (!std::ranges::all_of(spec.edits, sets))
        return false;
    return journal.standingAfter(record).map([&spec](const QList<Record>& later) {
        return std::ranges::any_of(later, [&spec](const Record& other) { return overturns(other, spec); });
    });
}

Result<std::optional<Reached>> findReach(const JobContext& job, const JobItem& item)
{
    if (job.state.lineage.change.isEmpty())
        return std::nullopt;

    return sql::guarded([&]() -> Result<std::optional<Reached>> {
        // An entry that a rollback or a delete had no need to touch has been dealt with. One that an edit had
        // no need to touch can still take it.
        for (const Reach& reach : job.store.reaches(
                 job.state, item, job.spec.kind != JobKind::Edit && job.spec.kind != JobKind::Undelete)) {
            if (reach.record == RecordId())
                return Reached{reach.job};

            Journal& journal = job.writer.journal();
            const auto record = journal.find(reach.record);
            const auto lapsed =
                record.and_then([&](const Record& found) { return hasLapsed(journal, job.spec, found); });
            if (!lapsed)
                return fail(lapsed);
            if (!*lapsed)
                return Reached{reach.job, *record};
        }
        return std::nullopt;
    });
}

} // namespace sk
