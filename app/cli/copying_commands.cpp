#include "app/base/tr.h"
#include "app/cli/apply_change.h"
#include "app/cli/command.h"
#include "app/cli/player_options.h"
#include "app/players/player_copy.h"

namespace sk::cli
{

namespace
{

Address targetIn(const Context& context)
{
    Address target = context.address();
    for (const auto& [option, name] :
         {std::pair("to-store", &Address::store), {"to-scope", &Address::scope}, {"to-key", &Address::key}}) {
        if (context.has(option))
            target.*name = context.value(option);
    }
    return target;
}

Task<Result<Entry>> readSource(const Context* context)
{
    const auto source = co_await openSource(context);
    if (!source)
        co_return fail(source);
    if (source->get() == &context->session->client() && targetIn(*context) == context->address())
        co_return fail(
            Fault::Invalid,
            Tr::tr("Name the other entry, with --to-store, --to-scope, --to-key, --from or --from-universe."));
    const Version latest;
    co_return co_await (*source)->get(context->address(), latest, Priority::User);
}

Result<> withOverwriteHint(Result<> done)
{
    if (failedWith(done, Fault::Exists))
        done.error().message += ' ' + Tr::tr("To replace it, add --overwrite.");
    return done;
}

Task<Result<>> copyEntry(const Context* context)
{
    if (auto allowed = checkMayChange(*context); !allowed)
        co_return allowed;
    const auto user = context->integer("user", -1000, std::numeric_limits<qint64>::max());
    if (!user)
        co_return fail(user);
    const auto source = co_await readSource(context);
    if (!source)
        co_return fail(source);
    const Address target = targetIn(*context);
    CopyOptions options{context->has("overwrite") || context->has("dry-run"), retagBetween(*source, target)};
    if (*user)
        options.retag = {options.retag ? options.retag->from : source->content.users.value(0), UserId(**user)};
    const Change change = changes::copy(*source, target, options);
    const auto done = co_await applyChange(context, change);
    co_return withOverwriteHint(done);
}

Task<Result<>> compareEntries(const Context* context)
{
    const auto source = co_await readSource(context);
    if (!source)
        co_return fail(source);
    const Version latest;
    const auto own = co_await context->session->client().get(targetIn(*context), latest, Priority::User);
    co_return own.map([&](const Entry& entry) { printDiff(*context, diff(source->content, entry.content)); });
}

Task<Result<>> copyPlayer(const Context* context)
{
    Session& session = *context->session;
    const auto from = co_await session.players().names().identify(context->arguments[0]);
    const auto to = co_await session.players().names().identify(context->arguments[1]);
    if (!from || !to)
        co_return fail(from ? to : from);
    const auto source = co_await openSource(context);
    if (!source)
        co_return fail(source);
    const auto templates = co_await templatesAt(context, source->get());
    if (!templates)
        co_return fail(templates);
    const Retag users{from->id, to->id};
    const bool applies = context->has("apply");
    const auto plans = co_await planPlayerCopy(source->get(), &session.writer(), *templates, users,
                                               context->has("overwrite") || !applies);
    if (!plans)
        co_return withOverwriteHint(fail(plans));
    Result<QList<Receipt>> receipts = QList<Receipt>();
    for (const Plan& plan : *plans)
        receipts->append({plan, plan.before});
    if (applies)
        receipts = co_await applyPlayerCopy(&session.writer(), *plans, context->value("note"));
    if (!receipts)
        co_return fail(receipts);
    for (const Receipt& receipt : std::as_const(*receipts)) {
        if (!context->has("json"))
            context->print(receipt.plan.before.address.describe() +
                           (receipt.record ? '\t' + idText(*receipt.record) : QString()));
        printReceipt(*context, receipt,
                     receipt.record ? idOf(receipt.outcome) : (applies ? "unchanged" : "plan"));
    }
    if (!applies)
        context->say(Tr::tr("Nothing was written. To do it, add --apply."));
    co_return {};
}

} // namespace

QList<Command> copyingCommands()
{
    const QList<QCommandLineOption> otherEntry =
        copyOptions() << scopeOption() << QCommandLineOption("to-key", Tr::tr("The key to write to."), "KEY");
    return {
        {"copy", "STORE KEY", Tr::tr("Copy an entry, without its lock or queued messages."),
         "--sandbox copy PlayerData Player_1001 --to-key Player_9001",
         otherEntry + changeOptions()
             << overwriteOption()
             << QCommandLineOption(
                    "user", Tr::tr("Tag the copy with this user id. Default: the one in its key."), "ID"),
         copyEntry},
        {"copy-player", "WHO TO", Tr::tr("Copy all of a player's data to another user, or universe."),
         "--sandbox --universe 4200000002 copy-player 1001 9001 --from-universe 4200000001",
         sourceOptions() << templatesOption() << overwriteOption() << applyOption() << noteOption(),
         copyPlayer},
        {"compare", "STORE KEY",
         Tr::tr("Show how another entry, or the same one in another connection, differs."),
         "--sandbox compare Guilds guild_1 --to-key guild_2", otherEntry, compareEntries},
    };
}

} // namespace sk::cli
