#include "app/cli/run.h"

#include "app/cli/help.h"

#include <QFileDevice>
#include <QFileInfo>

namespace sk::cli
{

namespace
{

int exitCode(Fault fault)
{
    switch (fault) {
    case Fault::Invalid:
    case Fault::NoPath: return 2;
    case Fault::NotFound: return 3;
    case Fault::Conflict:
    case Fault::Locked:
    case Fault::Exists:
    case Fault::Erased:
    case Fault::ReadOnly: return 4;
    case Fault::OutcomeUnknown: return 5;
    case Fault::Incomplete: return 6;
    default: return 1;
    }
}

QList<Command> allCommands()
{
    return browsingCommands() + editingCommands() + historyCommands() + journalCommands() + lockCommands() +
           storeCommands() + playerCommands() + copyingCommands() + jobCommands() + searchCommands() +
           referenceCommands() + setupCommands();
}

/// Options may stand before the command, so finding it takes a first pass that knows them all.
QStringList positionalWords(const QStringList& arguments, const QList<Command>& commands)
{
    QCommandLineParser parser;
    parser.addOptions(commonOptions());
    QSet<QString> known;
    for (const Command& command : commands) {
        for (const QCommandLineOption& option : command.options) {
            if (!known.contains(option.names().first()))
                parser.addOption(option);
            known.insert(option.names().first());
        }
    }
    parser.parse(arguments);
    return parser.positionalArguments();
}

Result<> checkUsage(const Command& command, const Context& context)
{
    const QStringList expected = command.arguments.split(' ', Qt::SkipEmptyParts);
    const auto required =
        std::ranges::count_if(expected, [](const QString& word) { return !word.startsWith('['); });
    const qsizetype given = context.arguments.size();
    if (given < required || (given > expected.size() && !command.arguments.contains("...")))
        return fail(Fault::Invalid, Tr::tr("Usage: storekeeper-cli %1 %2\nExample: storekeeper-cli %3")
                                        .arg(command.name, command.arguments, command.example));
    // An empty word is usually a script's unset variable, and must not turn into "no condition" or
    // "everything".
    if (const qsizetype empty = context.arguments.indexOf(QString()); empty >= 0)
        return fail(Fault::Invalid, Tr::tr("%1 is empty.").arg(expected.value(empty, expected.last())));
    for (const QCommandLineOption& option : command.options) {
        const QString name = option.names().first();
        if (context.values(name).contains(QString()) && name != "note" && name != "prefix")
            return fail(Fault::Invalid, Tr::tr("--%1 is empty.").arg(name));
    }
    return {};
}

/// An argument is repeated in messages, and may go into a request's address or the journal.
Result<> checkHoldsNoKey(const QStringList& arguments, const ApiKey& key)
{
    for (const QString& argument : arguments) {
        if (key.redact(argument) != argument || (ApiKey::resembles(argument) && !QFileInfo::exists(argument)))
            return fail(
                Fault::Invalid,
                Tr::tr(
                    "One of the arguments is an API key, shown here as [API key]. Put it in STOREKEEPER_API_KEY, or save a connection."));
    }
    return {};
}

/// Says why a command is standing still, once for each reason.
void narrateWaits(const Context& context)
{
    RequestQueue& queue = context.session->network().queue();
    QObject::connect(
        &queue, &RequestQueue::changed, context.session,
        [&context, &queue, told = QList<WaitReason>()]() mutable {
            const Instant now = context.session->clock().steadyNow();
            for (const auto& [id, ticket] : queue.tickets()) {
                const Wait& wait = ticket->wait;
                const bool isOffline = wait.reason == WaitReason::Offline;
                const bool isOpenEnded = isOffline || wait.reason == WaitReason::LedgerHeld;
                // A read books the most that it could bring, and gives back the rest when it is over.
                const bool mayEndSoon = wait.reason == WaitReason::KeyThroughput &&
                                        std::ranges::any_of(queue.tickets(), [](const auto& other) {
                                            return other.second->admittedAt.has_value();
                                        });
                if (mayEndSoon || told.contains(wait.reason) || wait.reason == WaitReason::Pace ||
                    (!isOpenEnded && wait.until < now + 2s))
                    continue;

                told.append(wait.reason);
                context.say(isOffline ? Tr::tr("The network is down. Trying again…") : describe(wait, now));
            }
        });
}

Task<Result<>> execute(Command command, Context context, Clock* clock)
{
    const auto environment = Options::from(context.parser).and_then([&](const Options& options) {
        return Environment::create(options, Environment::Program::Command, *clock);
    });
    if (!environment)
        co_return fail(environment);
    context.environment = environment->get();
    const auto connection =
        command.needs == Command::Needs::Nothing ? std::nullopt : context.environment->requestedConnection();
    if (!connection)
        co_return fail(connection);
    if (!*connection && command.needs == Command::Needs::Universe)
        co_return fail(Fault::Invalid,
                       Tr::tr("Say which game: --sandbox, --connection NAME or --universe ID."));
    if (!*connection)
        co_return co_await command.run(&context);

    const auto session = co_await context.environment->open(**connection);
    if (!session)
        co_return fail(session);
    context.session = session->get();
    narrateWaits(context);
    if (auto clean = checkHoldsNoKey(context.words, context.session->network().key()); !clean)
        co_return clean;

    const auto settled = co_await context.session->writer().recover();
    if (!settled)
        co_return fail(settled);
    for (const Record& record : *settled) {
        if (record.slot) // its job accounts for it
            continue;
        context.say(Tr::tr("Change %1 to %2 was interrupted. Its outcome: %3.")
                        .arg(idText(record.id), record.address().describe(), describe(record.outcome)));
    }
    co_return co_await command.run(&context);
}

Task<Result<>> dispatch(QStringList arguments, Context context, QCommandLineParser* parser, Clock* clock)
{
    context.words = arguments.mid(1);
    if (auto clean = checkHoldsNoKey(context.words, Environment::keyInEnvironment().value_or(ApiKey())); !clean)
        co_return clean;

    const QList<Command> commands = allCommands();
    QStringList words = positionalWords(arguments, commands);
    const bool asksForHelp = words.value(0) == "help";
    if (asksForHelp)
        words.removeFirst();
    const auto command = std::ranges::find_if(commands, [&](const Command& candidate) {
        return candidate.name.split(' ') == words.mid(0, candidate.name.count(' ') + 1);
    });
    const bool found = command != commands.end();
    QStringList family;
    for (const Command& candidate : commands) {
        if (candidate.name.startsWith(words.value(0) + ' '))
            family << candidate.name;
    }
    parser->addOptions(commonOptions() + (found ? command->options : QList<QCommandLineOption>()));
    const bool parsed = parser->parse(arguments);

    if (parser->isSet("version")) {
        context.print("Storekeeper " + QCoreApplication::applicationVersion());
    } else if (found && (asksForHelp || parser->isSet("help"))) {
        printHelp(context, *command);
    } else if (asksForHelp || parser->isSet("help")) {
        printOverview(context, commands);
    } else if (!found && !family.isEmpty()) {
        co_return fail(Fault::Invalid, Tr::tr("Say which: %1.").arg(family.join(", ")));
    } else if (!parsed && (found || words.isEmpty())) {
        co_return fail(Fault::Invalid, parser->errorText() + ' ' + Tr::tr("See --help."));
    } else if (!found) {
        co_return fail(Fault::Invalid, words.isEmpty()
                                           ? Tr::tr("Give a command. See storekeeper-cli --help.")
                                           : Tr::tr("There is no command “%1”. See storekeeper-cli --help.")
                                                 .arg(printable(words.first())));
    } else {
        context.arguments = parser->positionalArguments().mid(command->name.count(' ') + 1);
        std::ranges::transform(context.arguments, context.arguments.begin(), undisguise);
        if (auto usable = checkUsage(*command, context); !usable)
            co_return usable;
        co_return co_await execute(*command, context, clock);
    }
    co_return {};
}

} // namespace

Task<int> run(QStringList arguments, Streams streams, Clock* clock)
{
    std::ranges::transform(arguments, arguments.begin(), disguiseNumber);
    arguments.prepend("storekeeper-cli");
    QCommandLineParser parser;
    const Context context{streams, parser};
    Result<> result = co_await dispatch(arguments, context, &parser, clock);
    if (const auto* file = qobject_cast<QFileDevice*>(&streams.out);
        result && file && file->error() != QFileDevice::NoError)
        result = fail(Fault::File, Tr::tr("The output could not be written: %1.").arg(file->errorString()));
    if (result)
        co_return 0;
    context.say(result.error().message);
    co_return exitCode(result.error().fault);
}

} // namespace sk::cli
