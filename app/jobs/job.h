#pragma once

#include "app/editing/content_diff.h"
#include "app/jobs/job_run.h"

namespace sk
{

/// A job as the window and the command line show it.
struct Job {
    enum class Status {
        Running,
        Paused,  ///< or killed, or stopped by an error: there is work left
        Planned, ///< it waits to be applied
        Incomplete,
        Complete
    };

    JobState state;
    JobSpec spec;
    std::optional<JobPace> pace; ///< if this program is running it

    JobId id() const { return state.id; }
    bool isPlan() const { return state.stage <= Stage::Planning; }
    bool isUndone() const { return state.undoneBy != JobId(); }
    Status status() const;
    bool canResume() const;
    bool canUndo() const;
    /// An export that has read all that it can, and has no file because some entries failed.
    bool canSkipFailed() const;

    QString statusId() const; ///< never translated
    QString describeStatus() const;
    /// "Done 812 · Unchanged 3 · Locked 2".
    QString describeCounts() const;
    /// The counts, with the rate, the time left and what limits it.
    QString describeProgress() const;
    QByteArray toJson() const;
    /// What a script should hear of a job that has stopped without an error of its own.
    Result<> verdict() const;
};

/// How to make a change a second time, on purpose.
QString adviseAgain();

QByteArray toJson(const JobItem& item);
/// The changes that a plan has noted for the item, and how many more it left out.
std::pair<ContentDiff, qint64> plannedChanges(const JobItem& item);

} // namespace sk
