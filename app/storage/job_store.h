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
    JobId create(const QByteArray& spec, JobId undoes, const Lineage& lineage, Instant now);
    std::optional<JobState> find(JobId job);
    /// Newest first, discarded ones too.
    QList<JobState> list();
    /// In any realm, with only their ids and specs.
    QList<JobState> withoutChange();
    /// In any realm of the origin: those that last ran that long ago, or were cut short while gathering.
    QList<JobId> abandoned(Instant ranBefore);
    /// False if another program that is still running has it.
    bool claim(JobId job);
    void release(JobId job, const QString& message);
    void setStage(JobId job, Stage stage);
    void setSpec(JobId job, const QByteArray& spec);
    void setChange(JobId job, const QString& change);
    void noteRunning(JobId job, Instant now);
    /// Its command has been given again, so its listings start over.
    void noteRepeated(JobId job);
    void discard(JobId job);
    void remove(JobId job);

    /// The other jobs of the same change that have got to this entry, newest first.
    QList<Reach> reaches(const JobState& job, const JobItem& item, bool countsNeedless);

    void addListing(JobId job, const JobListing& listing);
    void saveListing(const JobListing& listing);
    QList<JobListing> openListings(JobId job, qint64 after, int limit);

    /// A listing that failed stands among the entries as one without a key. This takes them back, to try again.
    void reopenFailedListings(JobId job);

    /// Whether any of its entries in the store was found to be there.
    bool hasFound(JobId job, const QString& store);
    QStringList stores(JobId job, int limit);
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
