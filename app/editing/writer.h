#pragma once

#include "app/cloud/client.h"
#include "app/editing/change.h"
#include "app/storage/journal.h"
#include "app/storage/settings.h"

namespace sk
{

/// The one write path: validate, know the current entry, journal, write on condition, settle, record.
class Writer : public QObject
{
    Q_OBJECT

public:
    using RulesOf = std::function<Result<StoreRules>(const QString& store)>;

    Writer(Client& client, Journal& journal, RulesOf rulesOf);

    Client& client() const { return m_client; }
    Journal& journal() const { return m_journal; }
    Result<StoreRules> rules(const QString& store) const { return m_rulesOf(store); }
    Result<> checkWritable() const { return m_client.network().checkWritable(); }
    Presence presenceOf(const Entry& entry) const;

    /// Reads the entry and works out what would be written. A live lock does not fail a plan; it blocks it.
    Task<Result<Plan>> plan(Change change);
    Result<Plan> planFrom(const Change& change, const Entry& current) const;

    /// Plans and applies. A relative change that meets a plain conflict is worked out again.
    Task<Result<Receipt>> write(Change change);
    /// Applies a plan that was made a moment ago.
    Task<Result<Receipt>> apply(Plan plan);
    /// Applies a plan that a person has looked at, and nothing but that plan. It runs to its end even if the
    /// caller goes away.
    Task<Result<Receipt>> applyReviewed(Plan plan);

    /// Finishes a job's record that was found not applied after its program died. The first sending may yet
    /// land, so it goes out again only as it was, under the same condition.
    Task<Result<Receipt>> resume(Record record);

    /// Settles, by reading alone, the records whose program died before it knew their outcome.
    Task<QList<Record>> recover();

signals:
    void written(const sk::Receipt& receipt);

private:
    Task<Result<Receipt>> recheckAndApply(Plan plan);
    Task<Result<RecordId>> begin(const Plan* plan);
    Task<Result<Receipt>> send(Plan plan, RecordId id, bool wasSent);
    void note(const Change& change, std::function<void()> work);
    Task<> settleOrphan(RecordId id, QList<Record>* settled);
    Task<Result<Receipt>> eraseAgainIn(Receipt store);
    Task<Result<Receipt>> announceSave(Receipt save);

    Client& m_client;
    Journal& m_journal;
    RulesOf m_rulesOf;
    TaskGroup m_running;
};

tl::unexpected<Error> lockedBy(const Plan& plan);

} // namespace sk
