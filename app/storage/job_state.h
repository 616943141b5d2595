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
    Unknown
};
constexpr int verdictCount = int(Verdict::Unknown) + 1;

/// Never translated, for scripts.
QString idOf(Verdict verdict);
QString describe(Verdict verdict, bool inPlan);

inline constexpr std::array retryableVerdicts{Verdict::Locked, Verdict::Conflict, Verdict::Failed};

struct JobItem {
    ItemId id{};
    Address address;
    qint64 position = 0; ///< in an import's file; a leaderboard's score; the change to undo
    Verdict verdict = Verdict::Todo;
    QString reason;
    QByteArray differences; ///< in a plan, abridged, as JSON
};

struct JobCounts {
    std::array<qint64, verdictCount> counts{};

    qint64 operator[](Verdict verdict) const { return counts[size_t(verdict)]; }
    qint64 between(Verdict first, Verdict last) const;
    qint64 total() const { return between(Verdict::Todo, Verdict::Unknown); }
    qint64 needless() const { return between(Verdict::Unchanged, Verdict::Absent); }
    qint64 skipped() const { return between(Verdict::Missing, Verdict::Locked); }
    qint64 failed() const { return between(Verdict::Conflict, Verdict::Unknown); }
    qint64 retryable() const { return between(Verdict::Locked, Verdict::Failed); }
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

    bool hasWorkLeft() const { return !isListed || counts[Verdict::Todo] > 0; }
};

} // namespace sk
