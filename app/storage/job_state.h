#pragma once

#include "app/storage/record.h"

#include <array>

namespace sk
{

// The journal stores these two by number, so new values go at the end.
enum class Stage {
    Gathering, ///< its keys are still being read in; it cannot be resumed
    Planning,  ///< it reads, and says what it would do
    Working,
    Finished
};

/// What a job did about one entry or, in a plan, what it would do.
enum class Verdict {
    Todo,
    Done,
    // Nothing was needed.
    Unchanged,
    Absent,
    // Skipped.
    Missing,
    NoPath,
    CreatedSince,
    NoHistory,
    Exists,
    Erased,
    Locked,
    // Failed.
    Conflict,
    Failed,
    Unknown,
    /// The same change had reached it before.
    Already
};

constexpr int verdictCount = int(Verdict::Already) + 1;

/// Never translated, for scripts.
QString idOf(Verdict verdict);
QString describe(Verdict verdict, bool inPlan);

inline constexpr std::array retryableVerdicts{Verdict::Locked, Verdict::Conflict, Verdict::Failed,
                                              Verdict::Unknown};

struct JobItem {
    ItemId id{};
    Address address;
    qint64 position = 0; ///< in an import's file; a leaderboard's score; the change to undo
    Verdict verdict = Verdict::Todo;
    QString reason;
    QByteArray differences; ///< in a plan, abridged, as JSON
    QByteArray digest;      ///< of what an import has for it
};

struct JobCounts {
    std::array<qint64, verdictCount> counts{};

    qint64 operator[](Verdict verdict) const { return counts[size_t(verdict)]; }
    qint64 between(Verdict first, Verdict last) const;
    qint64 total() const { return between(Verdict::Todo, Verdict::Already); }
    qint64 needless() const { return between(Verdict::Unchanged, Verdict::Absent) + (*this)[Verdict::Already]; }
    qint64 skipped() const { return between(Verdict::Missing, Verdict::Locked); }
    qint64 failed() const { return between(Verdict::Conflict, Verdict::Unknown); }
    qint64 retryable() const { return between(Verdict::Locked, Verdict::Unknown); }
};

/// A listing that feeds a job. One of a whole store's kind lists the stores.
struct JobListing {
    enum class Pass { Live = -1, Main, Done }; ///< stored by number

    qint64 id = 0;
    StoreKind kind = StoreKind::Standard;
    QString store;
    QString token;
    Pass pass = Pass::Main;
};

/// Where a job stands among the jobs that make the same change. The numbers are in the one series of jobs and
/// changes.
struct Lineage {
    QString change; ///< a digest; empty for an export or an undo
    /// What any job of the change has reached from here on is left alone.
    qint64 since = 0;
    JobId followsComplete{};
    /// When its command was last given again. What it had done by then counts as done already.
    qint64 repeatedAt = 0;
};

/// An earlier job's part in one entry.
struct Reach {
    JobId job{};
    RecordId record{}; ///< none if the entry needed nothing
};

struct JobState {
    JobId id{};
    Instant time;
    Stage stage = Stage::Gathering;
    QByteArray spec;
    QString message; ///< why it stopped
    JobId undoneBy{};
    bool isUndoneInPart = false; ///< that job has left some entries as they were
    JobCounts counts;
    bool isListed = true; ///< all of its keys are known
    bool isRunning = false;
    bool hasWritten = false;
    bool isDiscarded = false; ///< it is kept only so that its change is not made twice
    Lineage lineage;
    Instant ranAt;
    qint64 ranTo = 0; ///< the newest job or change when it last stopped

    bool hasWorkLeft() const { return !isListed || counts[Verdict::Todo] > 0; }
};

} // namespace sk
