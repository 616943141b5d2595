#include "app/cli/apply_change.h"
#include "app/cli/run_job.h"
#include "app/editing/changes.h"

namespace sk::cli
{

namespace
{

Result<RecordId> changeIdIn(const Context& context)
{
    return parseInteger(context.arguments.first(), "ID", 1, std::numeric_limits<qint64>::max())
        .map([](qint64 id) { return RecordId(id); });
}

QString summaryOf(const Record& record)
{
    const QString outcome = record.undoneBy == RecordId() ? idOf(record.outcome) : "undone";
    QStringList columns{idText(record.id), toRfc3339(record.time),      idOf(record.action),
                        outcome,           record.address().describe(), record.edit,
                        record.note};
    std::ranges::transform(columns, columns.begin(), printable);
    return columns.join('\t').trimmed();
}

Result<> showChange(const Context& context, const Record& record)
{
    context.print(record.toJson(), summaryOf(record));
    if (!context.has("json"))
        printDiff(context, diff(record.before.content, record.after.content));
    if (!record.message.isEmpty())
        context.say(record.message);
    return {};
}

Task<Result<>> listChanges(const Context* context)
{
    Journal& journal = context->session->journal();
    if (!context->arguments.isEmpty()) {
        co_return changeIdIn(*context)
            .and_then([&](RecordId id) { return journal.find(id); })
            .and_then([context](const Record& record) { return showChange(*context, record); });
    }
    const RecordQuery query{.text = context->value("search")};
    const auto print = [context](const Record& record) { context->print(record.toJson()); };
    if (context->has("json"))
        co_return co_await journal.forEachWhole(query, print);
    co_return journal.list(query).map([context](const QList<Record>& records) {
        for (const Record& record : records)
            context->print(summaryOf(record));
    });
}

Task<Result<>> undo(const Context* context)
{
    Journal& journal = context->session->journal();
    const auto id = (context->arguments.isEmpty()
                         ? checkMayChange(*context).and_then([&] { return journal.newestUndoable(); })
                         : changeIdIn(*context));
    const auto record = id.and_then([&](RecordId found) { return journal.find(found); });
    JobId job =
        context->arguments.isEmpty() ? record.value_or(Record()).slot.job : JobId(id.value_or(RecordId()));
    // Repeating the command goes on with an undo that was cut short, and does not reach further back.
    const QList<Job> jobs = context->session->jobs().list().value_or(QList<Job>());
    const auto newest = std::ranges::find(jobs, false, &Job::isPlan);
    if (context->arguments.isEmpty() && newest != jobs.end() && newest->spec.kind == JobKind::Undo &&
        (newest->canResume() || newest->state.isRunning) &&
        qint64(newest->id()) > qint64(id.value_or(RecordId())))
        job = newest->spec.undoes;
    if (!context->session->jobs().find(job))
        return applyChange(context, record.and_then(changes::undo));
    return runJob(context, {.kind = JobKind::Undo, .undoes = job}, {});
}

Task<Result<>> cancelWaiting(const Context* context)
{
    co_return changeIdIn(*context).and_then(
        [context](RecordId id) { return context->session->journal().cancelWaiting(id); });
}

} // namespace

QList<Command> journalCommands()
{
    return {
        {"changes",
         "[ID]",
         Tr::tr("List the journal, or show one change. --json gives an audit trail."),
         "--sandbox changes --search Player_1001",
         {{"search", Tr::tr("Only changes whose store, key, edit, note or author holds this."), "TEXT"}},
         listChanges},
        {"undo", "[ID]", Tr::tr("Undo a change or, with --apply, a whole job; by default the newest."),
         "--sandbox undo --dry-run", changeOptions() << applyOption() << trialOption() << snapshotOption(),
         undo},
        {"cancel",
         "ID",
         Tr::tr("Cancel an edit that waits for a player to leave."),
         "--sandbox cancel 12",
         {},
         cancelWaiting},
    };
}

} // namespace sk::cli
