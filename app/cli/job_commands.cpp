#include "app/base/tr.h"
#include "app/cli/apply_change.h"
#include "app/cli/command.h"
#include "app/cli/player_options.h"
#include "app/cli/run_job.h"
#include "app/jobs/chosen_keys.h"

namespace sk::cli
{

namespace
{

/// Fills in which entries the options choose, and runs the job on them.
Task<Result<>> runOnChosen(const Context* context, JobSpec spec)
{
    spec.stores = context->arguments;
    spec.stores.removeDuplicates();
    spec.prefix = context->value("prefix");
    // As a script's unset variable, it would turn "these" into "all".
    if (context->has("prefix") && spec.prefix.isEmpty())
        co_return fail(Fault::Invalid, Tr::tr("--%1 is empty.").arg("prefix"));
    if (context->has("all-scopes") && context->has("scope"))
        co_return fail(Fault::Invalid, Tr::tr("Give --scope or --all-scopes, not both."));
    if (context->has("scope") || (spec.writes() && !context->has("all-scopes")))
        spec.scope = context->address().scope;
    if (!context->has("keys"))
        co_return co_await runJob(context, spec, {});

    if (context->has("prefix") || context->has("all-scopes") || (spec.stores + spec.orderedStores).size() != 1)
        co_return fail(Fault::Invalid,
                       Tr::tr("--keys goes with exactly one store, and without --prefix or --all-scopes."));
    Result<std::shared_ptr<Client>> source = nullptr;
    if (spec.from)
        source = co_await openSource(context);
    if (!source)
        co_return fail(source);
    const Address place{(spec.stores + spec.orderedStores).first(),
                        spec.scope.value_or(defaultScope),
                        {},
                        spec.stores.isEmpty() ? StoreKind::Ordered : StoreKind::Standard};
    Client* client = *source ? source->get() : &context->session->client();
    const auto text = context->readInput(context->value("keys"));
    if (!text)
        co_return fail(text);
    const KeySource keys{Context::nameOfInput(context->value("keys")), *text, place, context->has("scope"),
                         context->value("key-column")};
    const auto file = co_await keysFromFile(client, context->session->players().saved(), keys);
    if (!file)
        co_return fail(file);

    for (const QString& remark : file->remarks)
        context->say(remark);
    // An export promises a file, so it cannot just do nothing.
    if (file->keys.isEmpty() && !spec.writes())
        co_return fail(Fault::Invalid, keys.name + ": " + Tr::tr("There are no keys in it."));
    if (file->keys.isEmpty()) {
        context->say(keys.name + ": " + Tr::tr("There are no keys in it.") + ' ' +
                     Tr::tr("There is nothing to change."));
        co_return {};
    }
    co_return co_await runJob(context, spec, file->keys);
}

Task<Result<>> runIfValid(const Context* context, Result<JobSpec> spec)
{
    if (!spec)
        co_return fail(spec);
    co_return co_await runOnChosen(context, *spec);
}

Result<JobSpec> withTime(const Context& context, JobSpec spec)
{
    return context.time("at").map([&](std::optional<Instant> time) {
        spec.time = time;
        spec.timeAsTyped = context.value("at");
        return spec;
    });
}

Task<Result<>> exportStores(const Context* context)
{
    return runIfValid(context, context->paths("column").and_then(
                                   [context](const QList<json::Path>& columns) -> Result<JobSpec> {
                                       if (!context->has("to"))
                                           return fail(Fault::Invalid, Tr::tr("Say where to, with --to FILE."));
                                       return withTime(*context, {.orderedStores = context->values("ordered"),
                                                                  .file = context->value("to"),
                                                                  .columns = columns,
                                                                  .overwrite = context->has("overwrite")});
                                   }));
}

Task<Result<>> importFile(const Context* context)
{
    return runJob(context,
                  {.kind = JobKind::Import,
                   .file = context->arguments.first(),
                   .onlyStores = context->values("only"),
                   .toStore = context->value("store"),
                   .overwrite = context->has("overwrite")},
                  {});
}

Task<Result<>> bulkEdit(const Context* context)
{
    return runIfValid(context, editsIn(*context).map([](const QList<PathEdit>& edits) {
        return JobSpec{.kind = JobKind::Edit, .edits = edits};
    }));
}

Task<Result<>> bulkRollback(const Context* context)
{
    return runIfValid(context, restoreChoiceIn(*context).and_then([context](const RestoreChoice& choice) {
        return withTime(*context, {.kind = JobKind::Rollback, .restore = choice});
    }));
}

Task<Result<>> bulkCopy(const Context* context)
{
    return runIfValid(context, sourceIn(*context).map([context](const std::optional<ConnectionRef>& from) {
        return JobSpec{.kind = JobKind::Copy,
                       .toStore = context->value("to-store"),
                       .toScope = context->value("to-scope"),
                       .from = from,
                       .overwrite = context->has("overwrite")};
    }));
}

template <JobKind Kind>
Task<Result<>> bulkPlain(const Context* context)
{
    return runOnChosen(context, {.kind = Kind});
}

Result<Job> namedJob(const Context& context)
{
    return parseInteger(context.arguments.first(), "ID", 1, std::numeric_limits<qint64>::max())
        .and_then([&](qint64 id) { return context.session->jobs().find(JobId(id)); });
}

Task<Result<>> listJobs(const Context* context)
{
    if (!context->arguments.isEmpty())
        co_return namedJob(*context).and_then([context](const Job& job) { return printJob(*context, job); });
    co_return context->session->jobs().list().map([context](const QList<Job>& jobs) {
        for (const Job& job : jobs)
            context->print(job.toJson(),
                           QStringList{idText(job.id()), toRfc3339(job.state.time),
                                       job.isUndone() ? (job.state.isUndoneInPart ? "partly-undone" : "undone")
                                                      : job.statusId(),
                                       job.spec.describe(), job.describeCounts()}
                               .join('\t'));
    });
}

Result<Job> newestUnfinished(const QList<Job>& jobs)
{
    const auto found = std::ranges::find_if(
        jobs, [](const Job& job) { return !job.isPlan() && (job.canResume() || job.state.isRunning); });
    if (found == jobs.end())
        return fail(Fault::NotFound, Tr::tr("This universe has no unfinished job."));
    return *found;
}

Task<Result<>> resumeJob(const Context* context)
{
    const auto job = context->arguments.isEmpty() ? context->session->jobs().list().and_then(newestUnfinished)
                                                  : namedJob(*context);
    if (!job)
        co_return fail(job);
    if (job->isPlan())
        co_return fail(
            Fault::Invalid,
            Tr::tr("Job %1 is only a plan. Apply it in the window, or give its command with --apply.")
                .arg(idText(job->id())));
    co_await context->session->refreshPlayers();
    co_return co_await carryOn(context, job->id());
}

Task<Result<>> discardJob(const Context* context)
{
    const auto job = namedJob(*context);
    if (!job)
        co_return fail(job);
    co_return co_await context->session->jobs().discard(job->id());
}

} // namespace

QList<Command> jobCommands()
{
    const QList<QCommandLineOption> choosing{
        {"prefix", Tr::tr("Only keys that start with this."), "P"},
        {"keys", Tr::tr("Only these keys or user ids: one a line, a spreadsheet's CSV, or JSON Lines."),
         "FILE"},
        {"key-column", Tr::tr("The key file's column, by heading or number."), "C"},
        {"all-scopes", Tr::tr("Every scope.")},
        scopeOption()};
    const QList<QCommandLineOption> applying{
        applyOption(),
        trialOption(),
        snapshotOption(),
        noteOption(),
        {"again", Tr::tr("Make the change again to the keys that an earlier job has made it to.")}};
    const QList<QCommandLineOption> bulk = choosing + applying;
    const QCommandLineOption at = versionOptions().last();
    const QList<QCommandLineOption> exporting{
        {"to", Tr::tr("A .sqlite, .jsonl or .csv file. The same command resumes."), "FILE"},
        {"ordered", Tr::tr("An ordered store to export. It can be repeated."), "STORE"},
        {"column", Tr::tr("In CSV, a path to give a column, in place of the whole value. It can be repeated."),
         "PATH"},
        overwriteOption(),
        at};
    return {
        {"export", "[STORE...]", Tr::tr("Export stores, in every scope; by default all that are known."),
         "--sandbox export Guilds --to guilds.sqlite", exporting + choosing, exportStores},
        {"import", "FILE", Tr::tr("Import an export or an OpenCloudTools dump into the connected universe."),
         "--sandbox import guilds.sqlite --store GuildsCopy",
         QList<QCommandLineOption>{
             {"store", Tr::tr("Put the entries in this store. They must all come from one store."), "NAME"},
             {"only", Tr::tr("Take only this store from the file. It can be repeated."), "STORE"},
             overwriteOption()} +
             applying,
         importFile},
        {"bulk edit", "STORE", Tr::tr("Change paths in many entries."),
         "--sandbox bulk edit Guilds --add /Treasury=10", editOptions() + bulk, bulkEdit},
        {"bulk rollback", "STORE", Tr::tr("Roll many entries back to a time."),
         "--sandbox bulk rollback PlayerData --prefix Player_100 --at \"3d ago\" --keep /Data/Receipts",
         (restoreOptions() << at) + bulk, bulkRollback},
        {"bulk delete", "STORE", Tr::tr("Delete many entries."),
         "--sandbox bulk delete Guilds --prefix guild_11", bulk, bulkPlain<JobKind::Delete>},
        {"bulk undelete", "STORE", Tr::tr("Bring back many deleted entries."),
         "--sandbox bulk undelete PlayerData", bulk, bulkPlain<JobKind::Undelete>},
        {"bulk copy", "STORE", Tr::tr("Copy many entries to another store or scope, or from another universe."),
         "--sandbox bulk copy Config --to-store ConfigBackup", (copyOptions() << overwriteOption()) + bulk,
         bulkCopy},
        {"jobs",
         "[ID]",
         Tr::tr("List the jobs, or what one of them left undone."),
         "--sandbox jobs",
         {},
         listJobs},
        {"resume",
         "[ID]",
         Tr::tr(
             "Carry on with a job, and retry what was locked or failed; by default the newest unfinished one."),
         "--sandbox resume 12",
         {trialOption(), {"skip-failed", Tr::tr("Write an export's file without the entries that failed.")}},
         resumeJob},
        {"discard",
         "ID",
         Tr::tr("Forget a job. What it changed stays, and can then be undone only entry by entry."),
         "--sandbox discard 12",
         {},
         discardJob},
    };
}

} // namespace sk::cli
