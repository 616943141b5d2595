#include "app/storage/job_store.h"

namespace sk
{

JobId JobStore::create(const QByteArray& spec, JobId undoes, const Lineage& lineage, Instant now)
{
    JobId job{};
    m_database.transact([&] {
        // Taking a change's number, and giving the row back, keeps the two in one series.
        m_database.run("INSERT INTO changes DEFAULT VALUES");
        job = JobId(m_database.lastRow());
        m_database.run("DELETE FROM changes WHERE id = ?", job);
        m_database.run(
            "INSERT INTO jobs (id, ran_to, time, ran_at, stage, spec, undoes, message, realm, owner, change, since, follows_complete) "
            "VALUES (?1, ?1, ?2, ?2, ?3, ?4, ?5, '', ?6, ?7, ?8, iif(?9, ?9, ?1), ?10)",
            job, now, Stage::Gathering, spec, undoes, m_journal.realmId(), m_journal.ownership().claim(),
            lineage.change, lineage.since, lineage.followsComplete);
    });
    return job;
}

JobState JobStore::stateIn(const sql::Rows& row)
{
    JobState job{JobId(row.integer(0)), row.time(1), Stage(row.integer(2)), row.bytes(3), row.text(5)};
    job.isRunning = m_journal.ownership().isAlive(row.text(7));
    job.lineage = {row.text(8), row.integer(9), JobId(row.integer(10)), row.integer(11)};
    job.ranTo = row.integer(12);
    job.ranAt = row.time(13);
    job.isDiscarded = row.integer(14) != 0;
    job.hasWritten = m_database.integer("SELECT 1 FROM changes WHERE job = ? AND item NOT NULL", job.id) != 0;
    job.undoneBy = JobId(m_database.integer(
        "SELECT max(id) FROM jobs WHERE undoes = ? AND stage >= ? AND NOT discarded", job.id, Stage::Working));
    job.isUndoneInPart =
        m_database.integer(
            "SELECT 1 FROM job_counts WHERE job = ? AND count > 0 AND verdict NOT BETWEEN ? AND ?",
            job.undoneBy, Verdict::Done, Verdict::Absent) != 0;
    job.isListed = openListings(job.id, 0, 1).isEmpty();
    for (auto count =
             m_database.query("SELECT verdict, count FROM job_counts WHERE job = ? AND verdict BETWEEN 0 AND ?",
                              job.id, Verdict::Already);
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

QList<JobState> JobStore::withoutChange()
{
    QList<JobState> jobs;
    for (auto row = m_database.query("SELECT id, spec FROM jobs WHERE change IS NULL"); row.next();)
        jobs.append({.id = JobId(row.integer(0)), .spec = row.bytes(1)});
    return jobs;
}

QList<JobId> JobStore::abandoned(Instant ranBefore)
{
    QList<JobId> jobs;
    // A job does not go before its changes, whose times the service has vouched for.
    for (
        auto row = m_database.query(
            "SELECT id, owner FROM jobs WHERE substr(realm, 1, length(?1)) = ?1 AND (stage = ?2 OR time < ?3 AND "
            "(ran_at < ?3 AND NOT EXISTS (SELECT 1 FROM changes WHERE job = jobs.id)))",
            m_journal.realm().origin + '#', Stage::Gathering, ranBefore);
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
    m_database.run(
        "UPDATE jobs SET owner = '', message = ?, ran_to = (SELECT seq FROM sqlite_sequence WHERE name = 'changes') WHERE id = ?",
        message, job);
}

void JobStore::setStage(JobId job, Stage stage)
{
    m_database.run("UPDATE jobs SET stage = ? WHERE id = ?", stage, job);
}

void JobStore::setSpec(JobId job, const QByteArray& spec)
{
    m_database.run("UPDATE jobs SET spec = ? WHERE id = ?", spec, job);
}

void JobStore::setChange(JobId job, const QString& change)
{
    m_database.run("UPDATE jobs SET change = ? WHERE id = ?", change, job);
}

void JobStore::noteRunning(JobId job, Instant now)
{
    m_database.run("UPDATE jobs SET ran_at = ? WHERE id = ?", now, job);
}

void JobStore::noteRepeated(JobId job)
{
    m_database.run(
        "UPDATE jobs SET repeated_at = (SELECT seq FROM sqlite_sequence WHERE name = 'changes'), stage = ? WHERE id = ?",
        Stage::Working, job);
    m_database.run("DELETE FROM job_listings WHERE job = ? AND done = ?", job, JobListing::Pass::Done);
}

void JobStore::discard(JobId job)
{
    m_database.run("UPDATE jobs SET discarded = 1 WHERE id = ?", job);
}

QList<Reach> JobStore::reaches(const JobState& job, const JobItem& item, bool countsNeedless)
{
    const Address& address = item.address;
    QList<Reach> found;
    for (
        auto row = m_database.query(
            "SELECT other.id, changes.id FROM jobs AS other INDEXED BY by_change "
            "CROSS JOIN job_items AS item ON item.job = other.id AND store = ?5 AND key = ?6 AND scope = ?7 AND kind = ?8 "
            "LEFT JOIN (SELECT id, job, item FROM changes) AS changes ON changes.job = other.id AND changes.item = item.id "
            "WHERE change = ?1 AND realm = ?2 AND other.id != ?3 AND stage >= ?10 AND (ran_to >= ?4 OR owner != '') "
            // An import from before there were digests is known by its file.
            "AND iif(digest IS NULL, spec ->> 'file' = (SELECT spec ->> 'file' FROM jobs WHERE id = ?3), digest = ?9) "
            "AND (changes.id > ?4 OR ?11 AND other.id >= ?4 AND verdict IN (?12, ?13) "
            "AND NOT EXISTS (SELECT 1 FROM jobs WHERE undoes = other.id AND stage >= ?10)) ORDER BY other.id DESC",
            job.lineage.change, m_journal.realmId(), job.id, job.lineage.since, address.store, address.key,
            address.scope, address.kind, item.digest, Stage::Working, countsNeedless, Verdict::Unchanged,
            Verdict::Absent);
        row.next();)
        found.append({JobId(row.integer(0)), RecordId(row.integer(1))});
    return found;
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

void JobStore::reopenFailedListings(JobId job)
{
    m_database.transact([&] {
        m_database.run("UPDATE job_listings SET done = ?3 WHERE job = ?1 AND (store, kind) IN "
                       "(SELECT store, kind FROM job_items WHERE job = ?1 AND verdict = ?2 AND key = '')",
                       job, Verdict::Failed, JobListing::Pass::Main);
        const qint64 count = m_database.run("DELETE FROM job_items WHERE job = ? AND verdict = ? AND key = ''",
                                            job, Verdict::Failed);
        m_database.run("UPDATE job_counts SET count = count - ? WHERE job = ? AND verdict = ?", count, job,
                       Verdict::Failed);
    });
}

bool JobStore::hasFound(JobId job, const QString& store)
{
    return m_database.integer(
               "SELECT 1 FROM job_items WHERE job = ? AND store = ? AND +verdict NOT IN (?, ?, ?)", job, store,
               Verdict::Absent, Verdict::Missing, Verdict::NoHistory) != 0;
}

QStringList JobStore::stores(JobId job, int limit)
{
    QStringList names;
    while (names.size() < limit) {
        auto row =
            m_database.query("SELECT store FROM job_items WHERE job = ? AND store > ? ORDER BY store LIMIT 1",
                             job, names.value(names.size() - 1));
        if (!row.next())
            break;
        names << row.text(0);
    }
    return names;
}

bool JobStore::addItem(JobId job, const JobItem& item)
{
    const Address& address = item.address;
    return m_database.run(
               "INSERT INTO job_items (job, kind, store, scope, key, position, verdict, reason, digest, differences) "
               "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, '') ON CONFLICT DO NOTHING",
               job, address.kind, address.store, address.scope, address.key, item.position, item.verdict,
               item.reason, item.digest) > 0;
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
    for (auto row = m_database.query(
             "SELECT item, id, store, scope, key, kind FROM changes WHERE job = ? AND item > ? "
             "AND NOT undone_by ORDER BY item LIMIT ?",
             undone, after, limit);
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
             "SELECT id, store, scope, key, kind, position, reason, differences, digest FROM job_items "
             "WHERE job = ? AND verdict = ? AND id > ? ORDER BY id LIMIT ?",
             job, verdict, after, limit);
         row.next();) {
        found.append({ItemId(row.integer(0)),
                      {row.text(1), row.text(2), row.text(3), StoreKind(row.integer(4))},
                      row.integer(5),
                      verdict,
                      row.text(6),
                      row.bytes(7),
                      row.bytes(8)});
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
