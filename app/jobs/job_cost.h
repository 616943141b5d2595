#pragma once

#include "app/jobs/job_spec.h"
#include "app/net/network.h"

namespace sk
{

/// The most requests that one entry takes, by class, if nothing goes wrong.
QMap<RequestClass, double> requestsPerEntry(const JobSpec& spec, bool isPlan);
/// How many entries a minute today's allowance lets through.
double entriesPerMinute(Network& network, const JobSpec& spec, bool isPlan);
/// In requests and time. Until the number of entries is known, it is for each thousand.
QString describeCost(Network& network, const JobSpec& spec, bool isPlan, std::optional<qint64> entries);

} // namespace sk
