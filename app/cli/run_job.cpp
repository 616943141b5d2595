#include "app/cli/run_job.h"

#include "app/base/tr.h"
#include "app/cli/interruption.h"

#include <QFileDevice>

namespace sk::cli
{

namespace
{

/// Without --json, a plan shows this many entries' changes.
constexpr qint64 mostDiffsShown = 20;

void printItem(const Context& context, const JobItem& item, bool inPlan)
{
    const QString outcome = inPlan && item.verdict == Verdict::Done ? "change" : idOf(item.verdict);
    context.print(toJson(item),
                  QStringList{outcome, item.address.describe(), printable(item.reason)}.join('\t').trimmed());
    if (context.has("json"))
        return;
    const auto [differences, more] = plannedChanges(item);
    for (const ContentDifference& difference : differences)
        context.print("  " + difference.toLine());
    if (more > 0)
        context.print("  " + Tr::tr("%1 more").arg(more));
}

Result<> printItems(const Context& context, const Job& job, Verdict verdict, qint64 most)
{
    for (ItemId last{}; most > 0;) {
        const auto items =
            context.session->jobs().items(job.id(), verdict, last, int(std::min<qint64>(most, 500)));
        if (!items || items->isEmpty())
            return items.map([](const QList<JobItem>&) {});
        for (const JobItem& item : *items)
            printItem(context, item, job.isPlan());
        last = items->last().id;
        most -= items->size();
    }
    return {};
}

void overwriteLine(const Context& context, const QString& text)
{
    if (!context.streams.errIsTerminal)
        return;
    // Wrapping is off while it prints, or a narrow terminal would scroll.
    context.streams.err.write("\r\x1b[K\x1b[?7l" + text.toUtf8() + "\x1b[?7h\r");
    if (auto* file = qobject_cast<QFileDevice*>(&context.streams.err))
        file->flush();
}

QString nextStep(const Job& job)
{
    const QString id = idText(job.id());
    QStringList advice{Tr::tr("Job %1: %2.").arg(id, job.describeStatus())};
    if (job.canResume())
        advice << (job.state.hasWorkLeft() ? Tr::tr("To go on: resume %1")
                                           : Tr::tr("To retry what was locked or failed: resume %1"))
                      .arg(id);
    if (job.canSkipFailed())
        advice << Tr::tr("To have the file without what failed: resume %1 --skip-failed").arg(id);
    if (job.canUndo() && job.state.hasWritten)
        advice << Tr::tr("To take it back: undo %1 --apply").arg(id);
    return advice.join('\n');
}

Task<Result<Job>> runShowingProgress(const Context* context, Job job, Jobs::RunOptions options)
{
    Jobs& jobs = context->session->jobs();
    context->say(job.spec.describe() + '\n' + jobs.cost(job));
    if (job.spec.fileIsIncomplete)
        context->say(Tr::tr("This file is incomplete. What it does hold can be imported."));
    const QObject listener;
    if (context->streams.errIsTerminal) {
        QObject::connect(&jobs, &Jobs::progressed, &listener, [context, &jobs](JobId id) {
            jobs.find(id).map([context](const Job& now) { overwriteLine(*context, now.describeProgress()); });
        });
    }
    const Interruption interruption([&] {
        overwriteLine(*context, {});
        context->say(Tr::tr("Pausing, once what is on its way has been answered…"));
        jobs.pause(job.id());
    });
    auto ended = co_await jobs.run(job.id(), options);
    overwriteLine(*context, {});
    if (ended && interruption.happened() && ended->state.hasWorkLeft())
        co_return fail(Fault::Incomplete, Tr::tr("It was interrupted."));
    co_return ended;
}

Result<std::optional<qint64>> trialIn(const Context& context)
{
    return context.parser.optionNames().contains("trial") ? context.integer("trial", 1, 1'000'000)
                                                          : std::nullopt;
}

} // namespace

QCommandLineOption trialOption()
{
    return {"trial", Tr::tr("Pause after changing this many entries; resume does the rest."), "N"};
}

QCommandLineOption snapshotOption()
{
    return {"snapshot", Tr::tr("Take a snapshot first, so that Roblox keeps each version that is replaced.")};
}

Task<Result<>> runJob(const Context* context, JobSpec spec, QList<Address> keys)
{
    const QStringList given = context->parser.optionNames();
    if (given.contains("force") || given.contains("wait"))
        co_return fail(
            Fault::Invalid,
            Tr::tr(
                "A job takes neither --wait nor --force. It lists online players, and resume retries them."));
    if (const auto trial = trialIn(*context); !trial)
        co_return fail(trial);
    const bool onlyPlans = spec.writes() && (!given.contains("apply") || given.contains("dry-run"));
    spec.note = given.contains("note") ? context->value("note") : QString();
    Jobs& jobs = context->session->jobs();
    co_await context->session->refreshPlayers();
    const auto start = onlyPlans ? Jobs::Start::WithPlan : Jobs::Start::AtOnce;
    const auto repeat = given.contains("again") ? Jobs::Repeat::Again : Jobs::Repeat::OnlyTheRest;
    const auto id = co_await jobs.create(spec, keys, start, repeat);
    if (!id)
        co_return fail(id);
    Result<> done;
    if (!onlyPlans && given.contains("snapshot")) {
        const auto snapshot = co_await context->session->client().snapshot();
        done = snapshot.map([context](const Snapshot& taken) { context->say(taken.describe()); });
    }
    if (done)
        done = co_await carryOn(context, *id);
    // A later resume must not take a plan, or a misspelt store's name, for work that was wanted.
    const bool wasInVain =
        failedWith(done, Fault::NotFound) && !jobs.find(*id).value_or(Job()).state.hasWritten;
    if (onlyPlans || wasInVain)
        co_await jobs.discard(*id);
    co_return done;
}

Task<Result<>> carryOn(const Context* context, JobId id)
{
    Jobs& jobs = context->session->jobs();
    const auto trial = trialIn(*context);
    const auto before = jobs.find(id);
    if (!before || !trial)
        co_return before ? fail(trial) : fail(before);
    if (before->state.hasWritten || before->state.counts.total() > before->state.counts[Verdict::Todo])
        context->say(Tr::tr("Carrying on with job %1.").arg(idText(id)));
    const Jobs::RunOptions options{before->isPlan() ? std::nullopt : *trial,
                                   context->parser.optionNames().contains("skip-failed")};
    if (options.skipsFailed && before->spec.writes())
        co_return fail(Fault::Invalid, Tr::tr("--skip-failed is for an export."));
    const auto ended = co_await runShowingProgress(context, *before, options);
    const auto job = jobs.find(id);
    if (!job || job->state.isRunning ||
        (!ended && (job->state.counts.total() == 0 || failedWith(ended, Fault::NotFound))))
        co_return fail(ended ? job : ended);
    if (auto printed = printJob(*context, *job); !printed)
        co_return printed;
    for (const QString& remark : jobs.remarks(*job))
        context->say(remark);
    if (!job->isPlan())
        context->say(nextStep(*job));
    else if (ended && job->state.counts[Verdict::Done] + job->state.counts.retryable() == 0)
        context->say(Tr::tr("There is nothing to change."));
    else if (ended)
        context->say(Tr::tr("To apply it:") + ' ' + jobs.cost(*job) + '\n' +
                     Tr::tr("Nothing was written. To do it, add --apply."));
    if (!ended && failedWith(job->verdict(), Fault::OutcomeUnknown))
        co_return fail(Fault::OutcomeUnknown, ended.error().message + '\n' + job->verdict().error().message);
    co_return ended.and_then(&Job::verdict);
}

Result<> printJob(const Context& context, const Job& job)
{
    constexpr qint64 all = std::numeric_limits<qint64>::max();
    Result<> done = job.isPlan()
                        ? printItems(context, job, Verdict::Done, context.has("json") ? all : mostDiffsShown)
                        : Result<>();
    if (job.isPlan() && !context.has("json") && job.state.counts[Verdict::Done] > mostDiffsShown)
        context.say(
            Tr::tr("Only the first %1 entries' changes are shown; --json gives them all.").arg(mostDiffsShown));
    for (int number = int(Verdict::Missing); number < verdictCount; ++number) {
        const bool isAbridged = Verdict(number) == Verdict::Already && !context.has("json");
        done = done.and_then(
            [&] { return printItems(context, job, Verdict(number), isAbridged ? mostDiffsShown : all); });
    }
    context.print(job.toJson(), job.describeCounts());
    return done;
}

} // namespace sk::cli
