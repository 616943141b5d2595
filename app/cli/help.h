#pragma once

#include "app/cli/command.h"

namespace sk::cli
{

QList<QCommandLineOption> commonOptions();
void printOverview(const Context& context, const QList<Command>& commands);
void printHelp(const Context& context, const Command& command);

} // namespace sk::cli
