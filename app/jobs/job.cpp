#include "app/jobs/job.h"

#include "app/base/tr.h"
#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk
{

Job::Status Job::status() const
{
    if (state.isRunning)
        return Status::Running;
    if (state.hasWorkLeft() || state.stage == Stage::Gathering)
        return Status::Paused;
    if (isPlan())
        return Status::Planned;
    const bool isWhole = state.counts.skipped() + state.counts.failed() == 0 && !spec.fileIsIncomplete &&
                         spec.emptyColumns.isEmpty();
    if (state.stage != Stage::Finished && state.counts.failed() == 0)
        return Status::Paused;
    return isWhole ? Status::Complete : Status::Incomplete;
}

bool Job::canResume() const
{
    const bool canRetry = status() == Status::Incomplete && state.counts.retryable() > 0;
    const bool isFiled = !spec.writes() && state.stage == Stage::Finished;
    return (status() == Status::Paused || canRetry) && state.stage != Stage::Gathering && !isUndone() &&
           !isFiled && !state.isDiscarded;
}

bool Job::canSkipFailed() const
{
    return !spec.writes() && canResume() && state.counts.failed() > 0;
}

bool Job::canUndo() const
{
    return spec.writes() && !isPlan() && !state.isRunning;
}

QString Job::statusId() const
{
    return std::array{"running", "paused", "planned", "incomplete", "complete"}[size_t(status())];
}

QString Job::describeStatus() const
{
    if (isUndone())
        return (state.isUndoneInPart ? Tr::tr("Partly undone by %1") : Tr::tr("Undone by %1"))
            .arg(idText(state.undoneBy));
    switch (status()) {
    case Status::Running:
        if (state.stage == Stage::Gathering)
            return Tr::tr("Checking");
        if (!pace)
            return Tr::tr("Busy");
        return pace->isStopping ? Tr::tr("Pausing") : (isPlan() ? Tr::tr("Planning") : Tr::tr("Running"));
    case Status::Paused: return state.message.isEmpty() ? Tr::tr("Paused") : Tr::tr("Stopped");
    case Status::Planned: return Tr::tr("Planned");
    case Status::Incomplete: return Tr::tr("Incomplete");
    case Status::Complete: break;
    }
    return Tr::tr("Complete");
}

QString Job::describeCounts() const
{
    QStringList parts;
    for (int number = 1; number <= verdictCount; ++number) {
        const auto verdict = Verdict(number % verdictCount); // what is left to do goes last
        if (state.counts[verdict] > 0 || verdict == Verdict::Done)
            parts << describe(verdict, isPlan()) + ' ' + describeCount(state.counts[verdict]);
    }
    if (!state.isListed)
        parts << Tr::tr("more to list");
    return parts.join(" · ");
}

QString Job::describeProgress() const
{
    const JobCounts& counts = state.counts;
    QStringList parts{
        Tr::tr("%1 done, %2 skipped, %3 failed of %4")
            .arg(describeCount(counts[Verdict::Done] + counts.needless() - counts[Verdict::Already]),
                 describeCount(counts.skipped() + counts[Verdict::Already]), describeCount(counts.failed()),
                 describeCount(counts.total()) + (state.isListed ? "" : "+"))};
    if (pace && pace->perSecond > 0) {
        const QString left =
            describe(std::chrono::seconds(qint64(double(counts[Verdict::Todo]) / pace->perSecond) + 1));
        parts << Tr::tr("%1 a minute").arg(describeCount(qRound64(pace->perSecond * 60)))
              << (state.isListed ? Tr::tr("%1 left") : Tr::tr("at least %1 left")).arg(left);
    }
    if (pace)
        parts << Tr::tr("Limit: %1").arg(pace->limit);
    return parts.join(" · ");
}

QByteArray Job::toJson() const
{
    json::Builder counts;
    for (int verdict = 0; verdict < verdictCount; ++verdict)
        counts.number(idOf(Verdict(verdict)), state.counts[Verdict(verdict)]);
    return json::Builder()
        .number("job", qint64(id()))
        .text("time", toRfc3339(state.time))
        .text("kind", idOf(spec.kind))
        .text("status", statusId())
        .flag("plan", isPlan())
        .text("description", spec.describe())
        .text("note", spec.note)
        .text("message", state.message)
        .raw("undoneBy", isUndone() ? idText(state.undoneBy).toLatin1() : "null")
        .raw("counts", counts.build())
        .build();
}

Result<> Job::verdict() const
{
    if (isPlan())
        return state.counts[Verdict::Failed] > 0
                   ? Result<>(fail(Fault::Incomplete, Tr::tr("The plan is incomplete: some entries failed.")))
                   : Result<>();
    if (state.counts[Verdict::Unknown] > 0)
        return fail(
            Fault::OutcomeUnknown,
            Tr::tr(
                "The job is incomplete. Check the entries whose outcome is unknown: resuming sends again only those that are still unchanged."));
    if (state.counts.skipped() + state.counts.failed() > 0)
        return fail(Fault::Incomplete, Tr::tr("The job is incomplete: some entries were skipped or failed."));
    if (spec.fileIsIncomplete)
        return fail(
            Fault::Incomplete,
            Tr::tr("The file is incomplete: whatever made it was cut short, so entries are missing from it."));
    if (!spec.emptyColumns.isEmpty())
        return fail(Fault::Incomplete, Tr::tr("No entry has anything at %1, so that column is empty.")
                                           .arg(spec.emptyColumns.first().describe()));

    const bool didNothingNew = state.counts[Verdict::Done] == 0 && !state.hasWorkLeft();
    if (state.counts[Verdict::Already] > 0 && didNothingNew)
        return fail(Fault::Conflict, Tr::tr("This change had been made already, so nothing was written."));
    if (state.counts[Verdict::Already] > 0 && state.lineage.followsComplete != JobId())
        return fail(Fault::Incomplete,
                    Tr::tr("Some entries were left alone, since job %1 had made this same change.")
                        .arg(idText(state.lineage.followsComplete)));
    return {};
}

QString adviseAgain()
{
    return Tr::tr(
        "To make the change a second time, give it another note, or tick “Make it a second time” (on the command line, --again).");
}

QByteArray toJson(const JobItem& item)
{
    return json::Builder()
        .text("outcome", idOf(item.verdict))
        .text("kind", idOf(item.address.kind))
        .text("store", item.address.store)
        .text("scope", item.address.scope)
        .text("key", item.address.key)
        .text("reason", item.reason)
        .value("differences", json::read(item.differences)["first"])
        .build();
}

std::pair<ContentDiff, qint64> plannedChanges(const JobItem& item)
{
    const json::Value noted = json::read(item.differences);
    ContentDiff differences;
    for (const json::Value& difference : noted["first"])
        differences << ContentDifference::fromJson(difference);
    return {differences, noted["count"].toInteger().value_or(0) - differences.size()};
}

} // namespace sk
