#include "app/cli/command.h"
#include "app/json/print.h"
#include "app/sandbox/sample_game.h"

namespace sk::cli
{

namespace
{

Task<Result<>> listConnections(const Context* context)
{
    co_return context->environment->settings().connections().map(
        [context](const QList<Connection>& connections) {
            for (const Connection& connection : connections) {
                QStringList columns{printable(connection.name), idText(connection.universe),
                                    connection.production ? "production" : "",
                                    connection.readOnly ? "read-only" : "", connection.baseUrl};
                columns.removeAll(QString());
                context->print(json::Builder()
                                   .text("name", connection.name)
                                   .number("universe", qint64(connection.universe))
                                   .flag("production", connection.production)
                                   .flag("readOnly", connection.readOnly)
                                   .text("baseUrl", connection.baseUrl)
                                   .build(),
                               columns.join('\t'));
            }
        });
}

Task<Result<>> flipSwitch(sandbox::Host* host, QString setting)
{
    const QList<sandbox::SwitchInfo> known = sandbox::allSwitches();
    const auto info = std::ranges::find(known, setting.section('=', 0, 0), &sandbox::SwitchInfo::name);
    if (info == known.end())
        co_return fail(Fault::Invalid, Tr::tr("The sandbox has no such switch. --switches lists them."));
    const QString text = setting.section('=', 1);
    const Result<qint64> value = text.isEmpty() || text == "on" ? info->on
                                 : text == "off"
                                     ? info->off
                                     : parseInteger(text, info->name, 0, BudgetSettings::maxPlayers);
    if (!value)
        co_return fail(value);
    co_return co_await host->setSwitch(info->id, *value);
}

Task<Result<>> printSwitches(const Context* context, sandbox::Host* host)
{
    const auto values = co_await host->switches();
    if (!values)
        co_return fail(values);
    QList<QStringList> rows;
    for (const sandbox::SwitchInfo& info : sandbox::allSwitches())
        rows.append(
            {info.name + '=' + QString::number(values->value(info.id)), Tr::tr("on: %1").arg(info.label)});
    context->printTable(rows);
    co_return {};
}

Task<Result<>> serveSandbox(const Context* context)
{
    const auto port = context->integer("port", 0, 65'535);
    if (!port)
        co_return fail(port);
    const auto host = co_await context->environment->sandbox(quint16(port->value_or(0)));
    if (!host)
        co_return fail(host);
    Result<> done;
    if (context->has("reset"))
        done = co_await (*host)->reset();
    const QStringList settings = context->values("switch");
    for (const QString& setting : settings) {
        if (done)
            done = co_await flipSwitch(*host, setting);
    }
    if (done && context->has("switches"))
        done = co_await printSwitches(context, *host);
    const bool onlyAdjusts =
        (context->has("reset") || context->has("switch") || context->has("switches")) && !context->has("port");
    if (!done || onlyAdjusts)
        co_return done;

    const QString url = QString::fromLatin1(Origin::sandbox((*host)->port()).baseUrl());
    context->print(json::Builder().text("url", url).number("universe", qint64(sandbox::sampleUniverse)).build(),
                   url);
    context->say(Tr::tr("Serving the sample game as universe %1; any API key will do. Ctrl-C stops it.")
                     .arg(idText(sandbox::sampleUniverse)));
    Completion<Result<>> never;
    co_return co_await never;
}

} // namespace

QList<Command> setupCommands()
{
    return {
        {"connections",
         "",
         Tr::tr("List the saved connections. The window adds them."),
         "connections",
         {},
         listConnections,
         Command::Needs::Nothing},
        {"sandbox",
         "",
         Tr::tr("Serve the sample game on loopback, or adjust it."),
         "sandbox --switch throttle=off --switches",
         {{"port", Tr::tr("The port to serve on. Default: any free one."), "N"},
          {"reset", Tr::tr("Generate the game afresh. Without --port, then exit.")},
          {"switch", Tr::tr("Set a switch to on, off or a number. Without --port, then exit."), "NAME=VALUE"},
          {"switches", Tr::tr("List the switches.")}},
         serveSandbox,
         Command::Needs::Nothing},
    };
}

} // namespace sk::cli
