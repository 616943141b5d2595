#include "app/cli/apply_change.h"
#include "app/editing/field_history.h"
#include "app/json/print.h"

namespace sk::cli
{

namespace
{

void printRevision(const Context& context, const Revision& revision,
                   const std::optional<json::Value>& field = {})
{
    const QString time = revision.time == Instant() ? QString() : toRfc3339(revision.time);
    json::Builder line;
    line.text("revision", revision.id.text)
        .raw("time", time.isEmpty() ? "null" : json::quote(time))
        .flag("deleted", revision.deleted)
        .flag("local", revision.local)
        .value("value", field.value_or(json::Value()));
    QStringList columns{printable(revision.id.text), time};
    if (field)
        columns << json::preview(*field, 200);
    if (revision.deleted || revision.local)
        columns << (revision.deleted ? "deleted" : "local");
    context.print(line.build(), columns.join('\t'));
}

Task<Result<>> listHistory(const Context* context)
{
    const auto paths = context->paths("path");
    if (!paths)
        co_return fail(paths);
    const History history(context->session->writer(), context->address());
    const auto print = [context](const Revision& revision) { printRevision(*context, revision); };
    if (paths->isEmpty())
        co_return co_await history.revisions().forEach(print);

    Listing<Revision> listing = history.revisions();
    const auto revisions = co_await listing.collect();
    if (!revisions)
        co_return fail(revisions);
    context->say(Tr::tr("This costs %n read(s).", nullptr,
                        int(std::ranges::count(*revisions, false, &Revision::deleted))));
    Result<> whole;
    const auto printPoint = [&](const FieldPoint& point) {
        if (point.value)
            printRevision(*context, point.revision, *point.value);
        else
            whole = fail(point.value);
    };
    co_await readField(history, *revisions, paths->last(), printPoint);
    co_return whole;
}

/// A tombstone is a revision too: one that holds nothing.
Task<Result<Content>> contentAt(History history, Version version)
{
    const auto entry = co_await history.read(version);
    if (failedWith(entry, Fault::NotFound)) {
        Listing<Revision> listing = history.revisions();
        const auto revisions = co_await listing.collect();
        const auto isTombstone = [&](const Revision& revision) {
            return revision.deleted && (version.isCurrent() || revision.id == version.revision);
        };
        if (revisions && std::ranges::any_of(*revisions, isTombstone))
            co_return Content();
    }
    co_return entry.map([](const Entry& found) { return found.content; });
}

Task<Result<>> showDiff(const Context* context)
{
    const History history(context->session->writer(), context->address());
    auto first = contentAt(history, {{context->arguments[2]}});
    auto second = contentAt(history, {{context->arguments.value(3)}});
    const auto before = co_await first;
    const auto after = co_await second;
    if (!before || !after)
        co_return fail(before ? after : before);
    printDiff(*context, diff(*before, *after));
    co_return {};
}

Task<Result<>> rollBack(const Context* context)
{
    const auto version = context->version();
    if (!version)
        co_return fail(version);
    if (version->isCurrent())
        co_return fail(Fault::Invalid, Tr::tr("Say what to go back to, with --revision or --at."));
    const auto choice = restoreChoiceIn(*context);
    if (auto allowed = choice.and_then([context](const RestoreChoice&) { return checkMayChange(*context); });
        !allowed)
        co_return allowed;

    const History history(context->session->writer(), context->address());
    const auto old = co_await history.read(*version);
    if (!old)
        co_return fail(old);
    context->say(Tr::tr("Going back to the revision of %1.").arg(toRfc3339(old->time)));
    const auto change = co_await history.rollbackTo(*old, *choice);
    co_return co_await applyChange(context, change);
}

} // namespace

QList<QCommandLineOption> restoreOptions()
{
    return {{"path", Tr::tr("Restore only this path. It can be repeated."), "PATH"},
            {"keep", Tr::tr("Keep today's value at this path. It can be repeated."), "PATH"}};
}

Result<RestoreChoice> restoreChoiceIn(const Context& context)
{
    return context.paths("path").and_then([&](const QList<json::Path>& only) {
        return context.paths("keep").map(
            [&](const QList<json::Path>& keep) { return RestoreChoice{only, keep}; });
    });
}

QList<Command> historyCommands()
{
    return {
        {"history",
         "STORE KEY",
         Tr::tr("List revisions, newest first."),
         "--sandbox history PlayerData Player_1003 --path /Data/Coins",
         {scopeOption(), {"path", Tr::tr("Show what this path held in each, for one read apiece."), "PATH"}},
         listHistory},
        {"diff",
         "STORE KEY REVISION [REVISION]",
         Tr::tr("Show changes by path; the second defaults to current."),
         "--sandbox diff DATA/1001 4 1 3",
         {scopeOption()},
         showDiff},
        {"rollback", "STORE KEY", Tr::tr("Restore an earlier revision, or chosen paths of it."),
         "--sandbox rollback PlayerData Player_1003 --at \"3d ago\" --keep /Data/Receipts",
         versionOptions() + restoreOptions() + changeOptions() << scopeOption(), rollBack},
    };
}

} // namespace sk::cli
