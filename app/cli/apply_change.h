#pragma once

#include "app/cli/command.h"
#include "app/editing/changes.h"
#include "app/editing/content_diff.h"

namespace sk::cli
{

/// --dry-run, --note, --wait and --force.
QList<QCommandLineOption> changeOptions();

/// Refuses a read-only connection, and options that contradict each other, before anything is read.
Result<> checkMayChange(const Context& context);
/// Takes a single change through the write path as the options say, and reports it.
Task<Result<>> applyChange(const Context* context, Result<Change> change);

QList<QCommandLineOption> editOptions();
Result<QList<PathEdit>> editsIn(const Context& context);
QList<QCommandLineOption> restoreOptions();
Result<RestoreChoice> restoreChoiceIn(const Context& context);

void printReceipt(const Context& context, const Receipt& receipt, const QString& outcome);
void printDiff(const Context& context, const ContentDiff& differences);

} // namespace sk::cli
