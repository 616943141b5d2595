#include "app/base/tr.h"
#include "app/cli/command.h"
#include "app/cli/player_options.h"
#include "app/json/parse.h"
#include "app/json/print.h"
#include "app/players/erasure.h"
#include "app/players/erasure_request.h"

namespace sk::cli
{

namespace
{

QString summaryOf(const Holding& holding, Session& session)
{
    QStringList columns{idOf(holding.address.kind), holding.address.describe()};
    if (!holding.entry)
        return (columns << "failed" << holding.entry.error().message).join('\t');
    if (!holding.exists())
        return (columns << "none").join('\t');
    const Entry& entry = *holding.entry;
    columns << session.writer().presenceOf(entry).id()
            << (entry.time == Instant() ? "-" : toRfc3339(entry.time))
            << QString::number(json::compactSize(entry.content.value))
            << QString::number(
                   session.journal().list({.address = entry.address}).value_or(QList<Record>()).size())
            << json::preview(entry.content.value, 100);
    return columns.join('\t');
}

Task<Result<>> showPlayer(const Context* context)
{
    Session& session = *context->session;
    UserNames& names = session.players().names();
    const auto user = co_await names.identify(context->arguments.first());
    if (!user)
        co_return fail(user);
    const auto naming = names.learn({user->id});
    const auto templates = co_await templatesIn(context);
    if (!templates)
        co_return fail(templates);
    const QList<Holding> holdings =
        co_await findHoldings(&session.client(), *templates, user->id, OwnStores::Entries);
    context->say(Tr::tr("User %1 %2").arg(idText(user->id), printable(names.nameOf(user->id))).trimmed());
    for (const Holding& holding : holdings) {
        if (holding.exists() || !holding.entry || !context->has("json"))
            context->print(toJson(holding), summaryOf(holding, session));
    }
    if (const auto failed = std::ranges::find_if(holdings, [](const Holding& one) { return !one.entry; });
        failed != holdings.end())
        co_return fail(Fault::ServiceError,
                       Tr::tr("This is incomplete: %1 could not be read. %2")
                           .arg(failed->address.describe(), failed->entry.error().message));
    if (std::ranges::none_of(holdings, &Holding::exists))
        co_return fail(
            Fault::NotFound,
            Tr::tr("User %1 has no data in the places that the templates name.").arg(idText(user->id)) + ' ' +
                explainNoData());
    co_return {};
}

Task<Result<>> showTemplates(const Context* context)
{
    Players& players = context->session->players();
    Result<Templates> templates;
    if (!context->arguments.isEmpty())
        templates = readTemplates(context->arguments.first());
    else if (context->has("propose"))
        templates = co_await players.propose();
    else
        templates = co_await players.templates();
    if (!templates)
        co_return fail(templates);
    context->print(context->has("json") ? json::compact(json::read(toJson(*templates))) : toJson(*templates));
    if (context->has("save"))
        co_return players.save(*templates);
    if (*templates != players.saved())
        context->say(Tr::tr("These are not saved. To keep them, add --save."));
    co_return {};
}

Result<QList<ErasureRequest>> requestsIn(const Context& context)
{
    if (context.has("request") == !context.arguments.isEmpty())
        return fail(Fault::Invalid, Tr::tr("Give user ids or --request, one of the two."));
    if (!context.has("request"))
        return parseErasureRequests(context.arguments.join(' '));
    return context.readInput(context.value("request")).and_then([](const QByteArray& text) {
        return parseErasureRequests(toText(toView(text)));
    });
}

Task<Result<>> erasePlayers(const Context* context)
{
    Players& players = context->session->players();
    const auto requests = requestsIn(*context);
    if (!requests)
        co_return fail(requests);
    if (auto writable = players.writer().checkWritable(); context->has("apply") && !writable)
        co_return writable;
    if (context->has("apply") && !context->has("templates") && players.saved().isEmpty())
        co_return fail(
            Fault::Invalid,
            Tr::tr(
                "An erasure cannot be undone, so it does not guess where players' data lives. Check the output of "
                "“templates”, and keep it with “templates --save”, or give --templates FILE."));
    const auto scope = co_await scopeOf(&context->session->network(), *requests);
    if (!scope)
        co_return fail(scope);
    const auto templates = co_await templatesIn(context);
    if (!templates)
        co_return fail(templates);
    Result<ErasureReceipt> receipt;
    if (context->has("apply"))
        receipt = co_await erase(&players, *templates, scope->users, context->value("note"));
    else
        receipt = co_await planErasure(&players, *templates, scope->users);
    if (!receipt)
        co_return fail(receipt);
    context->print(receipt->toJson(), receipt->toText());
    for (const QString& remark : scope->remarks())
        context->say(remark);
    if (context->has("json") && !receipt->usersWithoutData().isEmpty())
        context->say(receipt->remarks().first());
    if (!context->has("apply"))
        context->say(Tr::tr("Nothing was written. To do it, add --apply."));
    co_return receipt->verdict();
}

} // namespace

QList<Command> playerCommands()
{
    return {
        {"player",
         "WHO",
         Tr::tr("Show everything stored for a user id, a name or a profile's address."),
         "--sandbox player 1004",
         {templatesOption()},
         showPlayer},
        {"templates",
         "[FILE]",
         Tr::tr("Print where players' data lives: a file's templates, the saved ones, or proposed ones."),
         "--sandbox templates --save",
         {{"propose", Tr::tr("Propose them afresh from the keys.")},
          {"save", Tr::tr("Keep them for this universe.")}},
         showTemplates},
        {"erase",
         "[USERID...]",
         Tr::tr("Erase players for good, here and on Roblox, and print a receipt."),
         "--sandbox erase 1009",
         {{"request", Tr::tr("Roblox's message or webhook body, in place of ids; - is standard input."),
           "FILE"},
          templatesOption(),
          applyOption(),
          noteOption()},
         erasePlayers},
    };
}

} // namespace sk::cli
