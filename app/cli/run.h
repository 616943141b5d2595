#pragma once

#include "app/cli/context.h"

namespace sk::cli
{

/// Runs one command line, given without the program's name, and returns its exit code.
Task<int> run(QStringList arguments, Streams streams, Clock* clock);

} // namespace sk::cli
