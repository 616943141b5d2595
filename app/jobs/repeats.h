#pragma once

#include "app/jobs/job.h"

// One change reaches a key once, however the keys are chosen and however many programs make it together.
//
// Jobs that make the same change (JobSpec::change()) within 12 hours of each other form one round. Before a job
// touches an entry it asks whether another job of the round has reached it, and asks again in the transaction
// that journals its write, so that two programs cannot both pass. Nothing extra is stored: the other jobs'
// entries and their records are the evidence.
namespace sk
{

constexpr Duration repeatWindow = 12h;

/// What the earlier jobs of a change mean for a new one.
struct Precedent {
    Lineage lineage;
    /// One that the same command left unfinished or incomplete. It goes on, so that one undo takes it all back.
    std::optional<Job> unfinished;
};

/// Refuses to guess about a job that was left unfinished long ago.
Result<Precedent> findPrecedent(const QList<Job>& all, const JobSpec& spec, Instant now);

/// Whether the record no longer keeps its change from being made again: it was undone, or we have since changed
/// what it set.
Result<bool> hasLapsed(Journal& journal, const JobSpec& spec, const Record& record);

struct Reached {
    JobId job{};
    std::optional<Record> record; ///< nothing if the entry needed no write
};

/// How another job of the round has reached the entry, if one has.
Result<std::optional<Reached>> findReach(const JobContext& job, const JobItem& item);

} // namespace sk
