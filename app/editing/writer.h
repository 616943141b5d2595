#pragma once

#include "app/editing/change.h"
#include "app/editing/save_reader.h"
#include "app/storage/journal.h"
#include "app/storage/settings.h"

namespace sk
{

/// The one write path: validate, know the current entry, journal, write on condition, settle, record.
class Writer : public QObject
{
    Q_OBJECT

public:
    Writer(Client& client, Journal& journal, SaveReader::RulesOf rulesOf);

    Client& client() const { return m_client; }
    Journal& journal() const { return m_journal; }
    SaveReader& reader() { return m_reader; }
    Result<> checkWritable() const { return m_client.network().checkWritable(); }
    /// As far as the entry itself shows.
    Presence presenceOf(const Entry& entry) const;

    /// Reads the entry and works out what would be written. A live lock does not fail a plan; it blocks it.
    Task<Result<Plan>> plan(Change change);
    /// The same, for a save that has just been read.
    Task<Result<Plan>> plan(Change change, Save current);

    /// Plans and applies. A relative change that meets a plain conflict is worked out again.
    Task<Result<Receipt>> write(Change change);
    /// Applies a plan that was made a moment ago.
    Task<Result<Receipt>> apply(Plan plan);
    /// Applies a plan that a person has looked at, and nothing but that plan. It runs to its end even if the
    /// caller goes away.
    Task<Result<Receipt>> applyReviewed(Plan plan);

    /// Finishes a job's record that was interrupted, or whose outcome is unknown. The first sending may yet
    /// land, so
    /// it goes out again only as it was, and only if the entry is unchanged.
    Task<Result<Receipt>> resume(Record record);

    /// Settles, by reading alone, the records whose program died before it knew their outcome.
    Task<Result<QList<Record>>> recover();

signals:
    void written(const sk::Receipt& receipt);

private:
    Result<Plan> workOut(const Change& change, const Save& current) const;
    Task<Result<>> checkGameLoads(const Plan* plan);
    Task<Result<Receipt>> recheckAndApply(Plan plan);
    Task<Result<RecordId>> begin(const Plan* plan);
    Task<Result<Receipt>> send(Plan plan, RecordId id, bool wasSent);
    void note(const Change& change, std::function<void()> work);

    Task<Result<Receipt>> eraseAgainIn(Receipt store);
    Task<Result<Receipt>> announceSave(Receipt save);

    Client& m_client;
    Journal& m_journal;
    SaveReader m_reader;
    TaskGroup m_running;
};

tl::unexpected<Error> lockedBy(const Plan& plan);

} // namespace sk
