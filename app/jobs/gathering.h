#pragma once

#include "app/jobs/work.h"

namespace sk
{

/// Refuses a job that makes no sense, before anything is stored or sent.
Result<> validate(const JobSpec& spec, Instant now);
/// Gives a new job its entries, or the listings that will find them. An import's whole file is checked here.
Task<Result<>> gather(JobContext* job, QList<Address> keys, QStringList leaderboards);
/// Throws sql::Failure.
void addListings(JobContext& job, const QStringList& leaderboards);

} // namespace sk
