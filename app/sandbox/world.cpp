#include "app/sandbox/world.h"

namespace sk::sandbox
{

namespace
{

StoredStore storeIn(const sql::Rows& row)
{
    return {row.integer(0), row.text(1), row.time(2),
            row.integer(3) ? std::optional(row.time(3)) : std::nullopt};
}

StoredVersion versionIn(const sql::Rows& row)
{
    return {row.text(0),  row.time(1),  row.time(2), row.integer(3) != 0,
            row.bytes(4), row.bytes(5), row.bytes(6)};
}

/// Shaped like Roblox's, which are built from .NET ticks.
QString revisionId(Instant time, Instant created, qint64 number)
{
    const auto ticks = [](Instant at) { return 621'355'968'000'000'000LL + at.time_since_epoch() / 100ns; };
    return QString::asprintf("%016llX.%010lld.%016llX.01", ticks(created), number, ticks(time));
}

} // namespace

sql::Schema World::schema()
{
    return {{R"(
        CREATE TABLE stores (id INTEGER PRIMARY KEY, universe INTEGER, name TEXT, created INTEGER,
                             deleted_at INTEGER DEFAULT 0, UNIQUE (universe, name));
        CREATE TABLE keys (id INTEGER PRIMARY KEY, store INTEGER, scope TEXT, key TEXT, position INTEGER,
                           created INTEGER, writes INTEGER, time INTEGER, deleted INTEGER, UNIQUE (store, scope, key));
        CREATE INDEX listing ON keys (store, position);
        CREATE TABLE versions (key INTEGER, time INTEGER, revision TEXT, created INTEGER, deleted INTEGER,
                               superseded INTEGER, users TEXT, attributes TEXT, value TEXT, UNIQUE (key, time));
        CREATE TABLE scores (universe INTEGER, store TEXT, scope TEXT, key TEXT, value INTEGER,
                             PRIMARY KEY (universe, store, scope, key)) WITHOUT ROWID;
        CREATE INDEX ranking ON scores (universe, store, scope, value);
        CREATE TABLE snapshots (universe INTEGER PRIMARY KEY, time INTEGER);
        CREATE TABLE switches (name TEXT PRIMARY KEY, value INTEGER);
        CREATE TABLE visitors (id INTEGER PRIMARY KEY, universe INTEGER, store TEXT, key TEXT, library INTEGER,
                               arrival INTEGER, stay INTEGER, away INTEGER, due INTEGER, saves INTEGER, memory TEXT);
        CREATE INDEX schedule ON visitors (due))",
             "DROP INDEX listing; CREATE INDEX listing ON keys (store, position, scope, key, deleted)"},
            sql::Durability::Scratch};
}

std::optional<StoredStore> World::store(const QString& name)
{
    auto rows = m_database.query(
        "SELECT id, name, created, deleted_at FROM stores WHERE universe = ? AND name = ?", m_universe, name);
    return rows.next() ? std::optional(storeIn(rows)) : std::nullopt;
}

QList<StoredStore> World::stores(qint64 afterId, const QString& prefix, bool withDeleted, int count)
{
    auto rows =
        m_database.query("SELECT id, name, created, deleted_at FROM stores WHERE id > ? AND +universe = ? "
                         "AND instr(name, ?) = 1 AND (? OR NOT deleted_at) ORDER BY id LIMIT ?",
                         afterId, m_universe, prefix, withDeleted, count);
    QList<StoredStore> found;
    while (rows.next())
        found.append(storeIn(rows));
    return found;
}

void World::setStoreDeleted(const QString& name, std::optional<Instant> time)
{
    m_database.run("UPDATE stores SET deleted_at = ? WHERE universe = ? AND name = ?", time.value_or(Instant()),
                   m_universe, name);
}

QList<ListedKey> World::keys(const StoredStore& store, const std::optional<QString>& scope,
                             const QString& prefix, bool withDeleted, qint64 afterPosition, int count)
{
    auto rows = m_database.query(
        "SELECT position, scope, key FROM keys INDEXED BY listing WHERE store = ? AND position > ? "
        "AND instr(scope || '/' || key, ?) = 1 AND (? OR NOT deleted) ORDER BY position LIMIT ?",
        store.id, afterPosition, scope ? *scope + '/' + prefix : prefix, withDeleted, count);
    QList<ListedKey> found;
    while (rows.next())
        found.append({rows.integer(0), rows.text(1), rows.text(2)});
    return found;
}

QList<StoredVersion> World::versions(const Address& address, Instant notAfter, int count)
{
    auto rows = m_database.query("SELECT revision, time, created, deleted, '', '', '' FROM versions "
                                 "WHERE key = ? AND time <= ? ORDER BY time DESC LIMIT ?",
                                 keyId(address), notAfter, count);
    QList<StoredVersion> found;
    while (rows.next())
        found.append(versionIn(rows));
    return found;
}

std::optional<StoredVersion> World::versionAt(const Address& address, Instant time)
{
    auto rows =
        m_database.query("SELECT revision, time, created, deleted, value, users, attributes FROM versions "
                         "WHERE key = ? AND time <= ? ORDER BY time DESC LIMIT 1",
                         keyId(address), time);
    return rows.next() ? std::optional(versionIn(rows)) : std::nullopt;
}

std::optional<StoredVersion> World::version(const Address& address, const QString& revision)
{
    const qint64 time = m_database.integer("SELECT time FROM versions WHERE key = ? AND revision = ?",
                                           keyId(address), revision);
    return time ? versionAt(address, Instant(Duration(time))) : std::nullopt;
}

StoredVersion World::append(const Address& address, StoredVersion version)
{
    m_database.transact([&] {
        m_database.run("INSERT OR IGNORE INTO stores (universe, name, created) VALUES (?, ?, ?)", m_universe,
                       address.store, version.time);
        const auto position = qint64(qHash(address.scope + '/' + address.key, 1) >> 1);
        qint64 key = 0;
        qint64 writes = 0;
        {
            // A key's times only ever rise, even on a clock that stands still.
            auto row = m_database.query(
                "INSERT INTO keys VALUES (NULL, ?1, ?2, ?3, ?4, ?5, 1, ?5, ?6) ON CONFLICT DO UPDATE SET "
                "writes = writes + 1, time = max(?5, time + 100), deleted = ?6 RETURNING id, created, writes, time",
                store(address.store)->id, address.scope, address.key, position,
                Instant(version.time - version.time.time_since_epoch() % 100ns), version.deleted);
            row.next();
            key = row.integer(0);
            version.created = row.time(1);
            writes = row.integer(2);
            version.time = row.time(3);
        }
        version.revision = revisionId(version.time, version.created, writes);

        // One version a UTC hour survives, unless a snapshot or a deletion came between.
        if (writes > 1 && !version.deleted) {
            m_database.run(
                "DELETE FROM versions WHERE key = ? AND NOT superseded AND NOT deleted AND time >= ? AND time > ?",
                key, Instant(floor<std::chrono::hours>(version.time)), lastSnapshot().value_or(Instant()));
        }
        if (writes > 1)
            m_database.run("UPDATE versions SET superseded = ? WHERE key = ? AND NOT superseded", version.time,
                           key);
        m_database.run("INSERT INTO versions VALUES (?, ?, ?, ?, ?, 0, ?, ?, ?)", key, version.time,
                       version.revision, version.created, version.deleted, version.users, version.attributes,
                       version.value);
    });
    return version;
}

std::optional<qint64> World::score(const Address& address)
{
    auto rows =
        m_database.query("SELECT value FROM scores WHERE universe = ? AND store = ? AND scope = ? AND key = ?",
                         m_universe, address.store, address.scope, address.key);
    return rows.next() ? std::optional(rows.integer(0)) : std::nullopt;
}

void World::setScore(const Address& address, std::optional<qint64> score)
{
    if (score) {
        m_database.run("REPLACE INTO scores VALUES (?, ?, ?, ?, ?)", m_universe, address.store, address.scope,
                       address.key, *score);
    } else {
        m_database.run("DELETE FROM scores WHERE universe = ? AND store = ? AND scope = ? AND key = ?",
                       m_universe, address.store, address.scope, address.key);
    }
}

QList<std::pair<QString, qint64>> World::scores(const Address& store, bool descending, qint64 min, qint64 max,
                                                qint64 skip, int count)
{
    auto rows =
        m_database.query("SELECT key, value FROM scores WHERE universe = ? AND store = ? AND scope = ? "
                         "AND value BETWEEN ? AND ? ORDER BY value * ?, key LIMIT ? OFFSET ?",
                         m_universe, store.store, store.scope, min, max, descending ? -1 : 1, count, skip);
    QList<std::pair<QString, qint64>> found;
    while (rows.next())
        found.append({rows.text(0), rows.integer(1)});
    return found;
}

std::optional<Instant> World::lastSnapshot()
{
    auto rows = m_database.query("SELECT time FROM snapshots WHERE universe = ?", m_universe);
    return rows.next() ? std::optional(rows.time(0)) : std::nullopt;
}

void World::takeSnapshot(Instant now)
{
    m_database.run("REPLACE INTO snapshots VALUES (?, ?)", m_universe, now);
}

Switches World::switches()
{
    static const QList<SwitchInfo> known = allSwitches();
    Switches values;
    for (const SwitchInfo& info : known) {
        if (info.off != 0)
            values[info.id] = info.off;
    }
    for (auto rows = m_database.query("SELECT name, value FROM switches"); rows.next();) {
        if (const auto info = std::ranges::find(known, rows.text(0), &SwitchInfo::name); info != known.end())
            values[info->id] = rows.integer(1);
    }
    return values;
}

void World::setSwitch(Switch id, qint64 value)
{
    const QList<SwitchInfo> known = allSwitches();
    m_database.run("REPLACE INTO switches VALUES (?, ?)", std::ranges::find(known, id, &SwitchInfo::id)->name,
                   value);
}

void World::dropExpired(Instant now)
{
    const Instant cutoff = now - retention;
    m_database.run("DELETE FROM stores WHERE deleted_at BETWEEN 1 AND ?", cutoff);
    m_database.run("DELETE FROM keys WHERE (deleted AND time < ?) OR store NOT IN (SELECT id FROM stores)",
                   cutoff);
    m_database.run("DELETE FROM versions WHERE superseded BETWEEN 1 AND ? OR key NOT IN (SELECT id FROM keys)",
                   cutoff);
}

void World::erase()
{
    for (const char* statement :
         {"DELETE FROM stores", "DELETE FROM keys", "DELETE FROM versions", "DELETE FROM scores",
          "DELETE FROM snapshots", "DELETE FROM switches", "DELETE FROM visitors"})
        m_database.run(statement);
}

qint64 World::keyId(const Address& address)
{
    return m_database.integer("SELECT keys.id FROM stores JOIN keys ON keys.store = stores.id "
                              "WHERE universe = ? AND name = ? AND scope = ? AND key = ?",
                              m_universe, address.store, address.scope, address.key);
}

} // namespace sk::sandbox
