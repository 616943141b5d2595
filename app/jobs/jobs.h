#pragma once

#include "app/jobs/job.h"

namespace sk
{

/// One universe's jobs: making, planning, running, pausing and resuming them.
class Jobs : public QObject
{
    Q_OBJECT

public:
    enum class Start { WithPlan, AtOnce };
    /// Whether a change is meant to reach the keys that an earlier job of it has reached.
    enum class Repeat { OnlyTheRest, Again };

    struct RunOptions {
        std::optional<qint64> trial; ///< it pauses after changing that many entries
        bool skipsFailed = false;    ///< an export is written without the entries that failed
    };
    using OpenSource = std::function<Task<Result<std::shared_ptr<Client>>>(const ConnectionRef&)>;

    explicit Jobs(Writer& writer);
    /// Withdraws the writes that have not left, so that they are not in doubt.
    ~Jobs() override;
    void setLeaderboards(std::function<QStringList()> known) { m_leaderboards = std::move(known); }
    /// Forgets the jobs that are past the journal's time.
    void expire(Instant now);
    void setSourceOpener(OpenSource open) { m_openSource = std::move(open); }

    /// Stores a job, without running it. Without `keys` the spec's stores are listed. If the same job was left
    /// half done or incomplete, that one is returned. repeats.h has the rule.
    Task<Result<JobId>> create(JobSpec spec, QList<Address> keys, Start start,
                               Repeat repeat = Repeat::OnlyTheRest);
    /// Does what is left, and tries locked, conflicting, failed and unknown entries again. It runs until it
    /// stops, even if the caller goes away.
    Task<Result<Job>> run(JobId id, RunOptions options);
    Task<Result<Job>> run(JobId id) { return run(id, {}); }
    /// Turns a plan into the job itself, for the same keys.
    Task<Result<>> approve(JobId id);
    void pause(JobId id);
    /// Forgets a job and an export's partial file. What it changed stays in the journal, and is not changed
    /// twice.
    Task<Result<>> discard(JobId id);

    Result<Job> find(JobId id);
    /// Newest first.
    Result<QList<Job>> list();
    Result<QList<Job>> listWithDiscarded();
    Result<QList<JobItem>> items(JobId id, Verdict verdict, ItemId after, int limit);
    /// What the rest of the job will cost, or, for a finished plan, what applying it will.
    QString cost(const Job& job);
    /// What the stores' rules will keep, and which earlier job has reached some entries: a sentence each.
    QStringList remarks(const Job& job);

signals:
    void changed();
    void progressed(sk::JobId id);
    void stopped(sk::JobId id);

private:
    Task<Result<JobId>> store(JobSpec spec, QList<Address> keys, Start start, Repeat repeat);
    Task<Result<std::optional<JobId>>> takeOverExportOrUndo(JobSpec spec, Start start);
    Task<Result<>> startOver(Job job);
    Task<Result<>> fill(JobContext* job, QList<Address> keys);
    Result<> checkUndoable(JobId id);
    /// Does the work as the job's owner, and notes an error with the job.
    Task<Result<>> owning(JobId id, std::function<Task<Result<>>(Job)> work);
    Task<Result<Job>> runAndFind(JobId id, RunOptions options);
    Task<Result<>> drive(Job job, RunOptions options);
    Task<Result<>> conclude(JobContext* job, Work* work, RunOptions options);
    Task<Result<>> startWorking(Job plan);
    Task<Result<>> erase(Job job);
    Job jobOf(const JobState& state) const;

    Writer& m_writer;
    Clock& m_clock;
    JobStore m_store;
    OpenSource m_openSource;
    std::function<QStringList()> m_leaderboards;
    QHash<JobId, JobRun*> m_runs;
    TaskGroup m_tasks;
};

} // namespace sk
