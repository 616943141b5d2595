#include "app/storage/job_store.h"

namespace sk
{

JobId JobStore::create(const QByteArray& spec, JobId undoes, Instant now)
{
    JobId job{};
    m_database.transact([&] {
        // Taking a change's number, and giving the row back, keeps the two in one series.
        m_database.run("INSERT INTO changes DEFAULT VALUES");
        job = JobId(m_database.lastRow());
        m_database.run("DELETE FROM changes WHERE id = ?", job);
        m_database.run("INSERT INTO jobs VALUES (?, ?, ?, ?, ?, '', ?, ?)", job, now, Stage::Gathering, spec,
                       undoes, m_journal.realmId(), m_journal.ownership().claim());
    });
    return job;
}

JobState JobStore::stateIn(const sql::Rows& row)
{
    JobState job{JobId(row.integer(0)), row.time(1), Stage(row.integer(2)), row.bytes(3), row.text(5)};
    job.isRunning = m_journal.ownership().isAlive(row.text(7));
    job.undoneBy = JobId(
        m_database.integer("SELECT max(id) FROM jobs WHERE undoes = ? AND stage >= ?", job.id, Stage::Working));
    job.isUndoneInPart =
        m_database.integer(
            "SELECT 1 FROM job_counts WHERE job = ? AND count > 0 AND verdict NOT BETWEEN ? AND ?",
            job.undoneBy, Verdict::Done, Verdict::Absent) != 0;
    job.isListed = openListings(job.id, 0, 1).isEmpty();
    for (auto count =
             m_database.query("SELECT verdict, count FROM job_counts WHERE job = ? AND verdict BETWEEN 0 AND ?",
                              job.id, Verdict::Unknown);
         count.next();)
        job.counts.counts[count.integer(0)] = count.integer(1);
    return job;
}

std::optional<JobState> JobStore::find(JobId job)
{
    auto row = m_database.query("SELECT * FROM jobs WHERE id = ? AND realm = ?", job, m_journal.realmId());
    return row.next() ? std::optional(stateIn(row)) : std::nullopt;
}

QList<JobState> JobStore::list()
{
    QList<JobState> jobs;
    for (auto row =
             m_database.query("SELECT * FROM jobs WHERE realm = ? ORDER BY id DESC", m_journal.realmId());
         row.next();)
        jobs << stateIn(row);
    return jobs;
}

QList<JobId> JobStore::abandoned(Instant madeBefore)
{
    QList<JobId> jobs;
    for (auto row = m_database.query("SELECT id, owner FROM jobs WHERE time < ? OR stage = ?", madeBefore,
                                     Stage::Gathering);
         row.next();) {
        if (!m_journal.ownership().isAlive(row.text(1)))
            jobs << JobId(row.integer(0));
    }
    return jobs;
}

bool JobStore::claim(JobId job)
{
    bool isFree = false;
    m_database.transact([&] {
        const auto state = find(job);
        isFree = state && !state->isRunning;
        if (isFree)
            m_database.run("UPDATE jobs SET owner = ? WHERE id = ?", m_journal.ownership().claim(), job);
    });
    return isFree;
}

void JobStore::release(JobId job, const QString& message)
{
    m_database.run("UPDATE jobs SET owner = '', message = ? WHERE id = ?", message, job);
}

void JobStore::setStage(JobId job, Stage stage)
{
    m_database.run("UPDATE jobs SET stage = ? WHERE id = ?", stage, job);
}

void JobStore::setSpec(JobId job, const QByteArray& spec)
{
    m_database.run("UPDATE jobs SET spec = ? WHERE id = ?", spec, job);
}

void JobStore::remove(JobId job)
{
    m_database.transact([&] {
        for (const char* statement :
             {"DELETE FROM job_items WHERE job = ?", "DELETE FROM job_listings WHERE job = ?",
              "DELETE FROM job_counts WHERE job = ?", "DELETE FROM jobs WHERE id = ?"})
            m_database.run(statement, job);
    });
}

void JobStore::addListing(JobId job, const JobListing& listing)
{
    m_database.run("INSERT OR IGNORE INTO job_listings VALUES (NULL, ?, ?, ?, '', ?)", job, listing.kind,
                   listing.store, listing.pass);
}

void JobStore::saveListing(const JobListing& listing)
{
    m_database.run("UPDATE job_listings SET token = ?, done = ? WHERE id = ?", listing.token, listing.pass,
                   listing.id);
}

QList<JobListing> JobStore::openListings(JobId job, qint64 after, int limit)
{
    QList<JobListing> listings;
    for (
        auto row = m_database.query(
            "SELECT id, kind, store, token, done FROM job_listings WHERE job = ? AND done < 1 AND id > ? ORDER BY id LIMIT ?",
            job, after, limit);
        row.next();)
        listings.append({row.integer(0), StoreKind(row.integer(1)), row.text(2), row.text(3),
                         JobListing::Pass(row.integer(4))});
    return listings;
}

bool JobStore::addItem(JobId job, const JobItem& item)
{
    const Address& address = item.address;
    return m_database.run(
               "INSERT INTO job_items VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, '', '') ON CONFLICT DO NOTHING", job,
               address.kind, address.store, address.scope, address.key, item.position, item.verdict) > 0;
}

qint64 JobStore::positionOf(JobId job, const Address& address)
{
    return m_database.integer(
        "SELECT position FROM job_items WHERE job = ? AND store = ? AND key = ? AND scope = ? AND kind = ?",
        job, address.store, address.key, address.scope, address.kind);
}

std::optional<ItemId> JobStore::addUndoItems(JobId job, JobId undone, ItemId after, int limit)
{
    std::optional<ItemId> last;
    for (
        auto row = m_database.query(
            "SELECT item, id, store, scope, key, kind FROM changes WHERE job = ? AND item > ? AND +outcome IN (?, ?, ?, ?) "
            "AND NOT undone_by ORDER BY item LIMIT ?",
            undone, after, Outcome::Applied, Outcome::FoundInPlace, Outcome::Unknown, Outcome::Pending, limit);
        row.next();) {
        last = ItemId(row.integer(0));
        addItem(job, {.address = {row.text(2), row.text(3), row.text(4), StoreKind(row.integer(5))},
                      .position = row.integer(1)});
    }
    return last;
}

void JobStore::mark(const JobItem& item)
{
    m_database.run("UPDATE job_items SET verdict = ?, reason = ?, differences = ? WHERE id = ?", item.verdict,
                   item.reason, item.differences, item.id);
}

QList<JobItem> JobStore::items(JobId job, Verdict verdict, ItemId after, int limit)
{
    QList<JobItem> found;
    for (auto row = m_database.query(
             "SELECT id, store, scope, key, kind, position, reason, differences FROM job_items "
             "WHERE job = ? AND verdict = ? AND id > ? ORDER BY id LIMIT ?",
             job, verdict, after, limit);
         row.next();) {
        found.append({ItemId(row.integer(0)),
                      {row.text(1), row.text(2), row.text(3), StoreKind(row.integer(4))},
                      row.integer(5),
                      verdict,
                      row.text(6),
                      row.bytes(7)});
    }
    return found;
}

qint64 JobStore::resetItems(JobId job, Verdict verdict, int limit)
{
    return m_database.run("UPDATE job_items SET verdict = ?, reason = '', differences = '' WHERE id IN "
                          "(SELECT id FROM job_items WHERE job = ? AND verdict = ? LIMIT ?)",
                          Verdict::Todo, job, verdict, limit);
}

qint64 JobStore::dropItems(JobId job, Verdict verdict, int limit)
{
    return m_database.run(
        "DELETE FROM job_items WHERE id IN (SELECT id FROM job_items WHERE job = ? AND verdict = ? LIMIT ?)",
        job, verdict, limit);
}

} // namespace sk
