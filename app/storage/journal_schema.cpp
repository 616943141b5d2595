#include "app/storage/journal_schema.h"

namespace sk
{

namespace
{

// The values live in a table of their own, so that listing and settling records never touches megabytes.
constexpr auto journalVersion1 = R"(
    CREATE TABLE changes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, time INTEGER, who TEXT, note TEXT, action INTEGER, edit TEXT,
        outcome INTEGER, message TEXT, ordered INTEGER, store TEXT, scope TEXT, key TEXT,
        before_revision TEXT, before_time INTEGER, after_revision TEXT, after_time INTEGER,
        additions TEXT, undoes INTEGER, undone_by INTEGER, fulfils INTEGER, outlives_owner INTEGER,
        realm TEXT, owner TEXT);
    CREATE INDEX by_key ON changes (realm, store, key);
    CREATE INDEX by_outcome ON changes (outcome, time);
    CREATE TABLE contents (id INTEGER PRIMARY KEY, before TEXT, after TEXT);
    CREATE TRIGGER tidy AFTER DELETE ON changes BEGIN DELETE FROM contents WHERE id = old.id; END;
    CREATE TABLE drafts (
        id TEXT PRIMARY KEY, realm TEXT, owner TEXT, store TEXT, scope TEXT, key TEXT,
        users TEXT, attributes TEXT, base TEXT, text TEXT))";

// The index once_only is what makes a second change to one of a job's entries impossible.
constexpr auto journalVersion2 = R"(
    ALTER TABLE changes RENAME COLUMN ordered TO kind;
    ALTER TABLE changes ADD COLUMN job INTEGER DEFAULT 0;
    ALTER TABLE changes ADD COLUMN item INTEGER;
    ALTER TABLE changes ADD COLUMN source_store TEXT DEFAULT '';
    ALTER TABLE changes ADD COLUMN source_scope TEXT DEFAULT '';
    ALTER TABLE changes ADD COLUMN source_key TEXT DEFAULT '';
    ALTER TABLE changes ADD COLUMN purged INTEGER DEFAULT 0;
    CREATE INDEX by_source ON changes (source_store, source_key) WHERE source_store != '';
    CREATE UNIQUE INDEX once_only ON changes (job, item);
    CREATE TABLE jobs (
        id INTEGER PRIMARY KEY, time INTEGER, stage INTEGER, spec TEXT, undoes INTEGER, message TEXT,
        realm TEXT, owner TEXT);
    CREATE TABLE job_listings (
        id INTEGER PRIMARY KEY, job INTEGER, kind INTEGER, store TEXT, token TEXT, done INTEGER,
        UNIQUE (job, store, kind));
    CREATE INDEX open_listings ON job_listings (job, done);
    CREATE TABLE job_items (
        id INTEGER PRIMARY KEY AUTOINCREMENT, job INTEGER, kind INTEGER, store TEXT, scope TEXT, key TEXT,
        position INTEGER, verdict INTEGER, reason TEXT, differences TEXT, UNIQUE (job, store, key, scope, kind));
    CREATE INDEX by_verdict ON job_items (job, verdict);
    CREATE TABLE job_counts (job INTEGER, verdict INTEGER, count INTEGER, PRIMARY KEY (job, verdict)) WITHOUT ROWID;
    CREATE TRIGGER count_new AFTER INSERT ON job_items BEGIN
        INSERT INTO job_counts VALUES (new.job, new.verdict, 1) ON CONFLICT DO UPDATE SET count = count + 1; END;
    CREATE TRIGGER count_moved AFTER UPDATE OF verdict ON job_items BEGIN
        UPDATE job_counts SET count = count - 1 WHERE job = old.job AND verdict = old.verdict;
        INSERT INTO job_counts VALUES (new.job, new.verdict, 1) ON CONFLICT DO UPDATE SET count = count + 1; END;
    CREATE TABLE erased (
        store TEXT, key TEXT, scope TEXT, realm TEXT, kind INTEGER, origin TEXT, user INTEGER, time INTEGER,
        PRIMARY KEY (store, key, scope, realm, kind)) WITHOUT ROWID;
    CREATE TABLE files (origin TEXT, path TEXT, PRIMARY KEY (origin, path)) WITHOUT ROWID)";

// An addition's path may now hold wildcards, so it has a new name in the JSON, and the old name stays literal.
constexpr auto journalVersion3 = R"(
ALTER TABLE changes ADD COLUMN in_doubt INTEGER DEFAULT 0;
CREATE INDEX doubtful ON changes (key) WHERE in_doubt;
UPDATE changes SET in_doubt = 1 WHERE outcome = 3 AND item AND NOT purged;
UPDATE changes SET purged = 2 WHERE purged AND source_store != '' AND (edit != '' OR before_revision != '');
ALTER TABLE jobs ADD COLUMN change TEXT;
ALTER TABLE jobs ADD COLUMN since INTEGER DEFAULT 0;
ALTER TABLE jobs ADD COLUMN follows_complete INTEGER DEFAULT 0;
ALTER TABLE jobs ADD COLUMN repeated_at INTEGER DEFAULT 0;
ALTER TABLE jobs ADD COLUMN ran_to INTEGER DEFAULT 0;
ALTER TABLE jobs ADD COLUMN ran_at INTEGER DEFAULT 0;
ALTER TABLE jobs ADD COLUMN discarded INTEGER DEFAULT 0;
UPDATE jobs SET since = id, ran_to = ifnull((SELECT max(id) FROM changes WHERE job = jobs.id), id),
    ran_at = ifnull((SELECT max(time) FROM changes WHERE job = jobs.id), time);
CREATE INDEX by_change ON jobs (change);
ALTER TABLE job_items ADD COLUMN digest TEXT;
ALTER TABLE erased ADD COLUMN position INTEGER DEFAULT 0)";

} // namespace

sql::Schema journalSchema()
{
    return {{journalVersion1, journalVersion2, journalVersion3}};
}

} // namespace sk
