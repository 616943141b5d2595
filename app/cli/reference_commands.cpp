#include "app/cli/command.h"
#include "app/core/error_codes.h"
#include "app/json/print.h"
#include "app/session/limits_report.h"

namespace sk::cli
{

namespace
{

void printLimitsAsJson(const Context& context, const GameSize& game, const BudgetSettings& settings,
                       const QList<BudgetUsage>& usage)
{
    for (const Budget budget : allBudgets()) {
        const Allowance allowance = allowanceFor(budget.requestClass, game.players, settings);
        json::Builder line;
        line.text("budget", budget.id())
            .number("players", game.players)
            .number("experience", allowance.experience())
            .number("allowance", allowance.total())
            .number("gameServer", limits::gameServer(budget).at(game.playersPerServer));
        if (const auto live = std::ranges::find(usage, budget, &BudgetUsage::budget); live != usage.end())
            line.number("used", live->used);
        context.print(line.build());
    }
    context.print(json::Builder()
                      .text("budget", "storage")
                      .number("bytes", limits::storageBytes(game.lifetimeUsers))
                      .build());
}

Task<Result<>> showLimits(const Context* context)
{
    const Options& options = context->environment->options();
    const auto perServer = context->integer("server-players", 0, 1'000);
    const auto lifetime = context->integer("lifetime-users", 0, 100'000'000'000);
    if (!perServer || !lifetime)
        co_return fail(perServer ? lifetime : perServer);
    BudgetSettings settings{options.share.value_or(BudgetSettings::defaultShare), options.players,
                            options.rates};
    QList<BudgetUsage> usage;
    if (Session* session = context->session) {
        co_await session->refreshPlayers();
        const auto live = session->network().usage();
        if (!live)
            co_return fail(live);
        usage = *live;
        settings = {usage.first().allowance.sharePercent, usage.first().allowance.players,
                    session->network().budgetSettings().caps};
    }
    const qint64 players = settings.players.value_or(0);
    const GameSize game{players, perServer->value_or(std::min(players, GameSize::usualServer)),
                        lifetime->value_or(0)};
    if (context->has("json")) {
        printLimitsAsJson(*context, game, settings, usage);
        co_return {};
    }
    QList<LimitsTable> tables = workOutLimits(game, settings);
    if (!usage.isEmpty())
        tables.append({Tr::tr("This machine, in the last minute (the game's own requests cannot be seen)"),
                       {Tr::tr("Class"), Tr::tr("Used"), Tr::tr("Allowance")}});
    for (const BudgetUsage& live : std::as_const(usage))
        tables.last().rows.append(
            {live.budget.describe(), describeCount(live.used), arithmetic(live.allowance)});
    for (const LimitsTable& table : std::as_const(tables)) {
        context->print(table.title);
        context->printTable(QList<QStringList>{table.header} + table.rows + QList<QStringList>{{}});
    }
    co_return {};
}

Task<Result<>> explainCode(const Context* context)
{
    const QList<ErrorCode> codes = explain(context->arguments.join(' '));
    if (codes.isEmpty())
        co_return fail(Fault::Invalid, Tr::tr("That names no error code that Storekeeper knows."));
    for (const ErrorCode& code : codes) {
        const bool isHttp = code.source == ErrorCode::Source::Http;
        context->print(
            json::Builder()
                .text("source", isHttp ? "http" : "game")
                .raw("code", code.number ? QByteArray::number(code.number) : "null")
                .text("name", code.names.join(", "))
                .text("meaning", code.meaning)
                .text("advice", code.advice)
                .build(),
            QString("%1 (%2)\n  %3\n  %4").arg(code.title(), code.where(), code.meaning, code.advice));
    }
    co_return {};
}

} // namespace

QList<Command> referenceCommands()
{
    return {
        {"limits",
         "",
         Tr::tr("Work out the experience's, a server's and the storage limits."),
         "limits --players 1000 --lifetime-users 250000",
         {{"server-players", Tr::tr("Players on one server. Default: those online, up to 20."), "N"},
          {"lifetime-users", Tr::tr("Users who have ever played, for the storage limit."), "N"}},
         showLimits,
         Command::Needs::UniverseIfNamed},
        {"explain",
         "CODE...",
         Tr::tr("Explain an error's number or name, or a line from a log."),
         "explain 301",
         {},
         explainCode,
         Command::Needs::Nothing},
    };
}

} // namespace sk::cli
