#include "app/cli/apply_change.h"
#include "app/cli/run_job.h"
#include "app/editing/changes.h"
#include "app/jobs/newest_change.h"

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

Result<UndoTarget> undoTargetIn(const Context& context)
{
    Session& session = *context.session;
    if (context.arguments.isEmpty())
        return checkMayChange(context).and_then(
            [&] { return newestChange(session.journal(), session.jobs()); });
    return changeIdIn(context).map(
        [&](RecordId id) { return session.jobs().find(JobId(id)) ? UndoTarget(JobId(id)) : id; });
}

Task<Result<>> undo(const Context* context)
{
    const auto target = undoTargetIn(*context);
    if (!target)
        co_return fail(target);

    if (const auto* id = std::get_if<JobId>(&*target)) {
        const JobSpec spec{.kind = JobKind::Undo, .undoes = *id};
        if (const auto job = context->session->jobs().find(*id))
            context->say(Tr::tr("Job %1 was: %2").arg(idText(*id), job->spec.describe()));
        const QList<Address> noKeys;
        co_return co_await runJob(context, spec, noKeys);
    }

    Journal& journal = context->session->journal();
    const RecordId id = std::get<RecordId>(*target);
    if (const auto record = journal.find(id))
        context->say(Tr::tr("Change %1 was: %2")
                         .arg(idText(id), QStringList{describe(record->action), record->address().describe(),
                                                      record->edit, record->note}
                                              .join(' ')
                                              .trimmed()));
    const auto change = changes::undo(journal, id);
    co_return co_await applyChange(context, change);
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
