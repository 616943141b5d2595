#pragma once

#include "app/storage/job_state.h"
#include "app/storage/journal.h"

namespace sk
{

/// One realm's jobs, on disk beside the journal. Its methods throw sql::Failure. Those that take a `limit` do a
/// bounded step and return how many rows it touched, so that a million rows never hold the window.
class JobStore
{
public:
    explicit JobStore(Journal& journal) : m_journal(journal), m_database(journal.database()) {}

    /// The new job is this program's.
    JobId create(const QByteArray& spec, JobId undoes, Instant now);
    std::optional<JobState> find(JobId job);
    /// Newest first.
    QList<JobState> list();
    /// In any realm: those that are that old, or were cut short while gathering.
    QList<JobId> abandoned(Instant madeBefore);
    /// False if another program that is still running has it.
    bool claim(JobId job);
    void release(JobId job, const QString& message);
    void setStage(JobId job, Stage stage);
    void setSpec(JobId job, const QByteArray& spec);
    void remove(JobId job);

    void addListing(JobId job, const JobListing& listing);
    void saveListing(const JobListing& listing);
    QList<JobListing> openListings(JobId job, qint64 after, int limit);

    /// False if the job has that address already.
    bool addItem(JobId job, const JobItem& item);
    qint64 positionOf(JobId job, const Address& address);
    /// Adds an item for each change of `undone` that can be undone. Returns the last item of `undone` that it
    /// took.
    std::optional<ItemId> addUndoItems(JobId job, JobId undone, ItemId after, int limit);
    void mark(const JobItem& item);
    QList<JobItem> items(JobId job, Verdict verdict, ItemId after, int limit);
    qint64 resetItems(JobId job, Verdict verdict, int limit);
    /// The counts stay.
    qint64 dropItems(JobId job, Verdict verdict, int limit);

private:
    JobState stateIn(const sql::Rows& row);

    Journal& m_journal;
    sql::Database& m_database;
};

} // namespace sk
