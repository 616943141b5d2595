#pragma once

#include "app/jobs/work.h"

namespace sk
{

/// A standard store's listing and, for an export, that of the ordered store which DataStore2 keeps beside it.
/// Throws sql::Failure.
void addStoreListing(JobContext& job, const QString& store);

/// Walks one of a job's listings from where it had got to, storing each page with the token that follows it.
/// It ends early if the job is stopping.
Task<Result<>> runListing(JobContext* job, JobListing listing, std::function<void()> pageStored);

} // namespace sk
