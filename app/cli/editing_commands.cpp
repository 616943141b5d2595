#include "app/cli/apply_change.h"
#include "app/core/validation.h"
#include "app/editing/changes.h"
#include "app/editing/history.h"

namespace sk::cli
{

namespace
{

Result<json::Value> readValue(const Context& context, const QString& path)
{
    const QString name = Context::nameOfInput(path);
    return context.readInput(path).and_then([&](const QByteArray& text) -> Result<json::Value> {
        const auto value = parseValue(text);
        if (!value)
            return fail(Fault::Invalid, name + ": " + value.error().describe());
        return checkValueSize(*value).map([&] { return *value; });
    });
}

Task<Result<>> set(const Context* context)
{
    const auto change = readValue(*context, context->arguments[2]).map([context](const json::Value& value) {
        const Change replace = changes::setValue(context->address(), value, context->has("create"));
        return context->has("if-revision") ? changes::onlyAt({context->value("if-revision")}, replace)
                                           : replace;
    });
    auto done = co_await applyChange(context, change);
    if (failedWith(done, Fault::NotFound))
        done.error().message += ' ' + Tr::tr("To create it, add --create.");
    co_return done;
}

Task<Result<>> edit(const Context* context)
{
    return applyChange(context, editsIn(*context).map([context](const QList<PathEdit>& edits) {
        return changes::edit(context->address(), edits);
    }));
}

Task<Result<>> increment(const Context* context)
{
    return applyChange(context, parseAmount(context->arguments[2]).map([context](const json::Value& amount) {
        return changes::increment(context->address(), amount);
    }));
}

Task<Result<>> remove(const Context* context)
{
    return applyChange(context, changes::remove(context->address()));
}

Task<Result<>> undelete(const Context* context)
{
    if (auto allowed = checkMayChange(*context); !allowed)
        co_return allowed;
    const History history(context->session->writer(), context->address());
    const auto last = co_await history.lastBeforeDeletion();
    co_return co_await applyChange(context, last.map(changes::undelete));
}

} // namespace

QList<QCommandLineOption> editOptions()
{
    return {{"set",
             Tr::tr("Set a path, or add a member. In a path, * is every item, and [Id:pet-7] is that one."),
             "PATH=JSON"},
            {"add", Tr::tr("Add to a number, exactly."), "PATH=NUMBER"},
            {"remove", Tr::tr("Remove a path."), "PATH"},
            {"move", Tr::tr("Move or rename a path."), "PATH=PATH"}};
}

Result<QList<PathEdit>> editsIn(const Context& context)
{
    using enum PathEdit::Kind;
    QList<PathEdit> edits;
    QHash<QString, qsizetype> seen;
    for (const QString& name : context.parser.optionNames()) {
        for (const PathEdit::Kind kind : {Set, Add, Remove, Move}) {
            if (name != PathEdit::optionName(kind))
                continue;
            const auto parsed = PathEdit::parse(kind, context.values(name).at(seen[name]++));
            if (!parsed)
                return fail(parsed);
            edits.append(*parsed);
        }
    }
    if (edits.isEmpty())
        return fail(Fault::Invalid, Tr::tr("Give at least one of --set, --add, --remove and --move."));
    return edits;
}

QList<Command> editingCommands()
{
    const auto common = changeOptions() << scopeOption();
    const QList<QCommandLineOption> conditions{
        {"create", Tr::tr("Create the key if it is missing.")},
        {"if-revision", Tr::tr("Write only if the entry is still this revision."), "R"}};
    return {
        {"set", "STORE KEY FILE", Tr::tr("Write a file's value; - is standard input."),
         "--sandbox set Config Event event.json --dry-run", conditions + common, set},
        {"edit", "STORE KEY", Tr::tr("Change paths inside a value, in the order given."),
         "--sandbox edit PlayerData Player_1001 --add /Data/Coins=500 --set /Data/Options/Music=false",
         editOptions() + common, edit},
        {"increment", "STORE KEY AMOUNT", Tr::tr("Add to an entry that is a number."),
         "--sandbox increment Config TotalVisits -5", common, increment},
        {"delete", "STORE KEY", Tr::tr("Delete an entry."),
         "--sandbox delete Guilds guild_7 --note \"ticket 4411\"", common, remove},
        {"undelete", "STORE KEY", Tr::tr("Bring back a deleted entry."),
         "--sandbox undelete PlayerData Player_1055", common, undelete},
    };
}

} // namespace sk::cli
