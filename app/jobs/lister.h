#pragma once

#include "app/jobs/work.h"

namespace sk
{

/// Walks one of a job's listings from where it had got to, storing each page with the token that follows it.
/// It ends early if the job is stopping.
Task<Result<>> runListing(JobContext* job, JobListing listing, std::function<void()> pageStored);

} // namespace sk
