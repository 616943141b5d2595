#pragma once

#include "app/jobs/job.h"

namespace sk
{

/// One universe's jobs: making, planning, running, pausing and resuming them.
class Jobs : public QObject
{
    Q_OBJECT

public:
    enum class Start {
        WithPlan,
        AtOnce,
        Again ///< at once, even though the same job was left incomplete
    };
    using OpenSource = std::function<Task<Result<std::shared_ptr<Client>>>(const ConnectionRef&)>;

    explicit Jobs(Writer& writer);
    void setSourceOpener(OpenSource open) { m_openSource = std::move(open); }

    /// Stores a job, without running it. Without `keys` the spec's stores are listed. If the same job was left
    /// half done or incomplete, that one is returned, so that repeating a command cannot change an entry twice.
    Task<Result<JobId>> create(JobSpec spec, QList<Address> keys, Start start);
    /// Does what is left, and tries locked, conflicting and failed entries again. It runs until it stops, even
    /// if the caller goes away. With `trial`, it pauses after changing that many entries.
    Task<Result<Job>> run(JobId id, std::optional<qint64> trial = {});
    /// Turns a plan into the job itself, for the same keys.
    Task<Result<>> approve(JobId id);
    void pause(JobId id);
    /// Forgets a job and an export's partial file. What it changed stays in the journal.
    Task<Result<>> discard(JobId id);

    Result<Job> find(JobId id);
    /// Newest first.
    Result<QList<Job>> list();
    Result<QList<JobItem>> items(JobId id, Verdict verdict, ItemId after, int limit);
    /// What the rest of the job will cost, or, for a finished plan, what applying it will.
    QString cost(const Job& job);

signals:
    void changed();
    void progressed(sk::JobId id);
    void stopped(sk::JobId id);

private:
    Task<Result<JobId>> store(JobSpec spec, QList<Address> keys, Start start);
    Task<Result<std::optional<JobId>>> takeOverEarlier(JobSpec spec, Start start);
    Result<> checkUndoable(JobId id);
    /// Does the work as the job's owner, and notes an error with the job.
    Task<Result<>> owning(JobId id, std::function<Task<Result<>>(Job)> work);
    Task<Result<Job>> runAndFind(JobId id, std::optional<qint64> trial);
    Task<Result<>> drive(Job job, std::optional<qint64> trial);
    Task<Result<>> conclude(JobContext* job, Work* work);
    Task<Result<>> startWorking(Job plan);
    Task<Result<>> erase(Job job);
    Job jobOf(const JobState& state) const;

    Writer& m_writer;
    Clock& m_clock;
    JobStore m_store;
    OpenSource m_openSource;
    QHash<JobId, JobRun*> m_runs;
    TaskGroup m_tasks;
};

} // namespace sk
