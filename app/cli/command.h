#pragma once

#include "app/cli/context.h"

namespace sk::cli
{

struct Command {
    enum class Needs { Universe, UniverseIfNamed, Nothing };

    QString name;      ///< one word, or two
    QString arguments; ///< "STORE KEY [REVISION]"; "..." lets the last repeat
    QString summary;
    QString example;
    QList<QCommandLineOption> options;
    Task<Result<>> (*run)(const Context*) = nullptr;
    Needs needs = Needs::Universe;
};

// One file for each family.
QList<Command> browsingCommands();
QList<Command> editingCommands();
QList<Command> historyCommands();
QList<Command> journalCommands();
QList<Command> lockCommands();
QList<Command> storeCommands();
QList<Command> playerCommands();
QList<Command> copyingCommands();
QList<Command> jobCommands();
QList<Command> searchCommands();
QList<Command> referenceCommands();
QList<Command> setupCommands();

QCommandLineOption scopeOption();
QCommandLineOption applyOption();
QCommandLineOption noteOption();
QList<QCommandLineOption> versionOptions();

} // namespace sk::cli
