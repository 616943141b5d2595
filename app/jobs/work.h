#pragma once

#include "app/editing/writer.h"
#include "app/jobs/job_spec.h"
#include "app/storage/job_store.h"

namespace sk
{

/// What became of one entry.
struct Ruling {
    Verdict verdict = Verdict::Done;
    QString reason;
    QByteArray differences;
    std::optional<Fault> fault;

    static Ruling of(const Error& error);
};

/// What a running job's parts share.
struct JobContext {
    JobId id{};
    JobSpec spec;
    bool isPlan = false;
    Writer& writer;
    Client& source; ///< where entries are listed and copied from
    JobStore& store;
    JobState state; ///< as it was when this run began
    bool isStopping = false;

    Client& client() const { return writer.client(); }
    Clock& clock() const { return client().clock(); }
    GroupCommit& group() const { return writer.journal().group(); }
};

/// What one kind of job does. The engine decides when.
class Work
{
public:
    virtual ~Work() = default;

    virtual Task<Result<>> prepare() = 0;
    virtual Task<Ruling> process(JobItem item) = 0;
    /// Makes lasting what process() has done, before the job counts it as done.
    virtual Task<Result<>> flush() { co_return {}; }
    /// When no entry is left to do, and none has failed.
    virtual Task<Result<>> finish() { co_return {}; }
};

std::unique_ptr<Work> exportWork(JobContext& job);
std::unique_ptr<Work> changeWork(JobContext& job);

/// Repeats a bounded step of the job store until it touches nothing, letting everything else run in between.
Task<Result<>> inSteps(Clock* clock, std::function<qint64(int limit)> step);

} // namespace sk
