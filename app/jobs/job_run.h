#pragma once

#include "app/jobs/work.h"

#include <deque>

namespace sk
{

/// How a running job is getting on.
struct JobPace {
    double perSecond = 0;
    QString limit; ///< what holds it back, in words
    bool isStopping = false;
};

/// The engine: it keeps listings and entries in flight, and their outcomes on disk, until none is left or it
/// stops.
///
/// Listings put entries into the job's table, and each step takes as many from there as the budget can use.
/// Outcomes gather in memory and are saved several times a second. A kill loses only those marks: a write is in
/// the journal before it is sent, so the next run finds it there.
class JobRun
{
public:
    /// This many entries in a row that fail stop a job.
    static constexpr int longestRunOfFailures = 20;
    using Report = std::function<void()>;

    /// With `trial`, it stops after changing that many entries.
    JobRun(JobContext& job, Work& work, std::optional<qint64> trial, Report report);

    /// An error is why it stopped early. Pausing is none.
    Task<Result<>> run();
    /// Writes that have not left are withdrawn, and those on the wire are waited for.
    void pause();
    JobPace pace() const;

private:
    void schedule();
    void advance();
    void startListings();
    void startEntries();
    Task<> list(JobListing listing);
    Task<> process(JobItem item);
    void noteFailure(const Ruling& ruling);
    void stop(const Error& error);
    Task<> save();
    JobItem withoutErased(JobItem item) const;
    void checkpoint();
    int entriesAtOnce() const;

    JobContext& m_job;
    Work& m_work;
    std::optional<qint64> m_trial;
    Report m_report;
    std::deque<JobItem> m_todo;
    ItemId m_lastItem{};
    qint64 m_lastListing = 0;
    bool m_mayHaveListings = true;
    int m_listings = 0;
    int m_entries = 0;
    QSet<Address> m_targets; ///< of the entries in progress
    Instant m_started;
    int m_failuresInARow = 0;
    qint64 m_finishedCount = 0;
    QList<JobItem> m_finished;
    double m_allowedPerMinute = 0;
    std::deque<std::pair<Instant, qint64>> m_samples;
    std::optional<Error> m_error;
    Completion<> m_idle;
    Alarm m_nextStep;
    Alarm m_nextCheckpoint; ///< set for as long as it runs
    bool m_isSaveLate = false;
    Task<> m_saving;
    TaskGroup m_tasks;
};

} // namespace sk
