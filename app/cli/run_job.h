#pragma once

#include "app/cli/context.h"

namespace sk::cli
{

QCommandLineOption trialOption();
QCommandLineOption snapshotOption();

/// Makes the job and runs it. One that writes is only planned, unless --apply is given.
Task<Result<>> runJob(const Context* context, JobSpec spec, QList<Address> keys);
/// Runs a stored job, says what it costs and how it is getting on, and reports it.
Task<Result<>> carryOn(const Context* context, JobId id);
/// Its counts, every entry that was left undone and, for a plan, its changes.
Result<> printJob(const Context& context, const Job& job);

} // namespace sk::cli
