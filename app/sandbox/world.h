#pragma once

#include "app/core/entry.h"
#include "app/sandbox/switches.h"
#include "app/sql/database.h"

namespace sk::sandbox
{

/// One stored version of a key. Its parts stay text, since the sandbox mostly just hands them on.
struct StoredVersion {
    QString revision;
    Instant time;
    Instant created;
    bool deleted = false;
    QByteArray value;
    QByteArray users = "[]";
    QByteArray attributes = "{}";
};

struct StoredStore {
    qint64 id = 0;
    QString name;
    Instant created;
    std::optional<Instant> deletedAt;
};

struct ListedKey {
    qint64 position = 0; ///< in the listing, which is in no useful order
    QString scope;
    QString key;
};

/// What Roblox would hold for one universe, and its rules for keeping versions. Methods throw sql::Failure.
class World
{
public:
    static constexpr Duration retention = std::chrono::days(30);
    static sql::Schema schema();

    World(sql::Database& database, UniverseId universe) : m_database(database), m_universe(universe) {}

    UniverseId universe() const { return m_universe; }
    sql::Database& database() const { return m_database; }

    std::optional<StoredStore> store(const QString& name);
    QList<StoredStore> stores(qint64 afterId, const QString& prefix, bool withDeleted, int count);
    void setStoreDeleted(const QString& name, std::optional<Instant> time);

    /// Without a scope, the prefix is matched against "scope/key".
    QList<ListedKey> keys(const StoredStore& store, const std::optional<QString>& scope, const QString& prefix,
                          bool withDeleted, qint64 afterPosition, int count);
    /// Newest first, without their values.
    QList<StoredVersion> versions(const Address& address, Instant notAfter, int count);
    std::optional<StoredVersion> versionAt(const Address& address, Instant time = Instant::max());
    std::optional<StoredVersion> version(const Address& address, const QString& revision);
    /// Adds a version, or a tombstone, at `version.time`.
    StoredVersion append(const Address& address, StoredVersion version);

    std::optional<qint64> score(const Address& address);
    void setScore(const Address& address, std::optional<qint64> score);
    QList<std::pair<QString, qint64>> scores(const Address& store, bool descending, qint64 min, qint64 max,
                                             qint64 skip, int count);

    std::optional<Instant> lastSnapshot();
    void takeSnapshot(Instant now);

    // These concern every universe.
    Switches switches();
    void setSwitch(Switch id, qint64 value);
    void dropExpired(Instant now);
    void erase();

private:
    qint64 keyId(const Address& address);

    sql::Database& m_database;
    UniverseId m_universe;
};

} // namespace sk::sandbox
