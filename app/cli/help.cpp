#include "app/cli/help.h"

namespace sk::cli
{

namespace
{

void printOptions(const Context& context, const QString& title, const QList<QCommandLineOption>& options)
{
    QList<QStringList> rows;
    for (const QCommandLineOption& option : options)
        rows.append(
            {("--" + option.names().last() + ' ' + option.valueName()).trimmed(), option.description()});
    if (rows.isEmpty())
        return;
    context.print('\n' + title);
    context.printTable(rows);
}

} // namespace

QList<QCommandLineOption> commonOptions()
{
    return Options::definitions() + QList<QCommandLineOption>{{"json", Tr::tr("Print results as JSON Lines.")},
                                                              {QStringList{"h", "help"}, Tr::tr("Show help.")},
                                                              {"version", Tr::tr("Show the version.")}};
}

QCommandLineOption scopeOption()
{
    return {"scope", Tr::tr("The scope. Default: global."), "S"};
}

QCommandLineOption applyOption()
{
    return {"apply", Tr::tr("Do it. Without this, the plan is printed and nothing is written.")};
}

QCommandLineOption noteOption()
{
    return {"note", Tr::tr("Keep a note in the journal, such as a ticket number."), "TEXT"};
}

QList<QCommandLineOption> versionOptions()
{
    return {{"revision", Tr::tr("A revision, as history lists it."), "R"},
            {"at", Tr::tr("A time: RFC 3339, a local 2027-01-02 14:30, or 3h ago."), "TIME"}};
}

void printOverview(const Context& context, const QList<Command>& commands)
{
    context.print(Tr::tr(
        "Browse and edit Roblox data stores.\n\nUsage: storekeeper-cli COMMAND [arguments] [options]\n\nCommands:"));
    QList<QStringList> rows;
    for (const Command& command : commands)
        rows.append({command.name + ' ' + command.arguments, command.summary});
    context.printTable(rows);
    printOptions(context, Tr::tr("Options:"), commonOptions());
    context.print(Tr::tr(
        "\nExamples:\n"
        "  storekeeper-cli --sandbox get PlayerData Player_1001\n"
        "  storekeeper-cli --sandbox edit PlayerData Player_1001 --add /Data/Coins=500\n"
        "  storekeeper-cli rollback --help\n\n"
        "Exit codes: 0 done; 1 the service, network or a file failed; 2 bad usage or input; 3 not found;\n"
        "4 refused to protect data; 5 a write's outcome is unknown; 6 a job left entries undone."));
}

void printHelp(const Context& context, const Command& command)
{
    context.print(Tr::tr("Usage: storekeeper-cli %1 [options]\n\n%2")
                      .arg((command.name + ' ' + command.arguments).trimmed(), command.summary));
    printOptions(context, Tr::tr("Options:"), command.options);
    printOptions(context, Tr::tr("Options of every command:"), commonOptions());
    context.print(Tr::tr("\nExample:\n  storekeeper-cli %1").arg(command.example));
}

} // namespace sk::cli
