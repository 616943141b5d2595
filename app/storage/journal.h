#pragma once

#include "app/base/clock.h"
#include "app/sql/database.h"
#include "app/storage/group_commit.h"
#include "app/storage/ownership.h"
#include "app/storage/realm.h"
#include "app/storage/record.h"

namespace sk
{

struct RecordQuery {
    QString text; ///< found in the store, key, note, edit or author
    std::optional<Address> address;
    std::optional<RecordId> olderThan;
    qint64 limit = -1;
    RecordId newerThan{};
};

/// Every change to one realm, on disk before it is sent. Roblox keeps one version per key per hour, so this is
/// often the only copy of what a write replaced.
class Journal : public QObject
{
    Q_OBJECT

public:
    static constexpr Duration retention = std::chrono::days(90);

    /// Throws sql::Failure.
    Journal(const QString& dataDir, const Realm& realm, Clock& clock);

    /// A last check, made in the transaction that stores a record, so that no other program can come between.
    using Guard = std::function<Result<>()>;

    /// Drops this origin's settled records that are past their time. What is still open never expires.
    void expire(Instant now);

    /// Stores a Pending or Waiting record durably. Refuses a second undo of one change, the carrying out of an
    /// edit that is no longer waiting, and a value that has been erased since it was read.
    Result<RecordId> begin(const Record& record, const Guard& guard = {});
    /// `written` gives the new revision, or for an ordered increment the value that resulted.
    Result<> finish(RecordId id, Outcome outcome, const QString& message = {}, const Entry* written = nullptr);
    /// For a delete that turned out to have removed a newer revision than the one that was read.
    Result<> amendBefore(RecordId id, const Entry& before);
    Result<> cancelWaiting(RecordId id);
    /// Marks a record that was found not applied as one that may yet land, or as one that no longer can.
    Result<> setInDoubt(RecordId id, bool isInDoubt);
    /// Takes over a job's record that was interrupted, in order to send it again. Conflict if another program
    /// has.
    Result<> reopen(RecordId id);
    /// Leaves an open record for the next attempt to settle it.
    Result<> disown(RecordId id);
    /// Lets a job try an entry afresh, once its record is known never to land.
    Result<> freeSlot(RecordId id);

    /// What a job has done, or begun to do, to one of its entries.
    Result<std::optional<Record>> inSlot(JobSlot slot);
    Result<Record> find(RecordId id);
    Result<Outcome> outcomeOf(RecordId id);
    /// Newest first, and without values.
    Result<QList<Record>> list(const RecordQuery& query);
    /// As list(), with values, one record at a time.
    Task<Result<>> forEachWhole(RecordQuery query, std::function<void(const Record&)> use);
    /// Those that belong to no job, newest first, without values.
    Result<QList<Record>> outsideJobs();
    /// This program's records that are being sent or are waiting.
    Result<QList<Record>> unfinished();
    /// Any program's edits that wait for that entry's player to leave, newest first.
    Result<QList<Record>> waitingAt(const Address& address);
    /// In any realm; no record has a higher id.
    Result<RecordId> newest();
    /// Those of one key or, without one, those that belong to no job.
    Result<QList<RecordId>> inDoubt(const std::optional<Address>& address);
    /// Whether a change may be in force: it may have landed, and has not surely been undone, or its undo has.
    Result<bool> stands(RecordId id);
    /// Whether its undo, or an undo of that, is still being sent or has an unknown outcome.
    Result<bool> isUndoInDoubt(RecordId id);
    /// The change (see Lineage) that a job's record makes, or that an undo of its undo makes again. Else empty.
    Result<QString> changeMadeBy(RecordId id);
    /// Our later changes to the same key that stand, with their values.
    Result<QList<Record>> standingAfter(const Record& record);
    /// Takes over the records in that state whose program has died.
    Result<QList<RecordId>> adoptOrphans(Outcome state, bool outlivingOwner = false);

    /// The revisions of a key that the journal holds, newest first.
    Result<QList<Revision>> revisions(const Address& address);
    Result<Entry> revision(const Address& address, const RevisionId& id);

    sql::Database& database() { return m_database; }
    Ownership& ownership() { return m_ownership; }
    GroupCommit& group() { return m_group; }
    const Realm& realm() const { return m_realm; }
    const QString& realmId() const { return m_realmId; }

signals:
    /// A job says so once, when it stops.
    void changed();

private:
    Result<> change(const std::function<void()>& work);

    sql::Database m_database;
    Ownership m_ownership;
    Realm m_realm;
    QString m_realmId;
    Clock& m_clock;
    GroupCommit m_group;
};

} // namespace sk
