#include "app/storage/erasures.h"

#include "app/base/tr.h"
#include "app/json/print.h"
#include "app/storage/purge.h"

#include <QDir>
#include <QFileInfo>

namespace sk
{

namespace
{

/// The name and every pattern that it could fit, as a JSON array.
QByteArray patternsFor(const QString& name)
{
    json::Builder patterns(json::Kind::Array);
    patterns.item(json::quote(name)).item(R"("")");
    for (qsizetype length = 0; length <= name.size(); ++length)
        patterns.item(json::quote(name.left(length) + '*'));
    return patterns.build();
}

} // namespace

Result<> Erasures::remember(const QList<Place>& places)
{
    const Realm& realm = m_journal.realm();
    return m_journal.group().flush([&] {
        for (const auto& [user, place, time] : places)
            m_journal.database().run(
                "REPLACE INTO erased (store, key, scope, realm, kind, origin, user, time, position) "
                "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ifnull((SELECT seq FROM sqlite_sequence WHERE name = 'changes'), 0))",
                place.store, place.key, place.scope, realm.id(), place.kind, realm.origin, user, time);
    });
}

Result<> Erasures::check(const Address& target, const Provenance& source)
{
    return sql::guarded([&]() -> Result<> {
        sql::Database& database = m_journal.database();
        if (!database.integer("SELECT 1 FROM erased"))
            return {};

        for (const auto& [address, anyUniverse] :
             {std::pair(&target, false), std::pair(&source.address, source.isCopy)}) {
            for (
                auto row = database.query(
                    "SELECT user, store, scope, key, kind FROM erased WHERE store IN (SELECT value FROM json_each(?)) "
                    "AND key IN (SELECT value FROM json_each(?)) AND time >= ? AND (realm = ? OR ? AND origin = ?)",
                    patternsFor(address->store), patternsFor(address->key), source.time, m_journal.realmId(),
                    anyUniverse, m_journal.realm().origin);
                row.next();) {
                if (liesIn(*address, {row.text(1), row.text(2), row.text(3), StoreKind(row.integer(4))}))
                    return fail(Fault::Erased,
                                Tr::tr("User %1 has been erased, so their old data cannot go to %2.")
                                    .arg(row.integer(0))
                                    .arg(target.describe()));
            }
            if (source.address == target && !source.isCopy)
                break;
        }
        return {};
    });
}

Result<> Erasures::check(const Entry& read)
{
    return read.exists() ? check(read.address, {read.address, read.asOf()}) : Result<>();
}

Result<> Erasures::purge(const QList<Address>& places)
{
    return m_journal.group()
        .flush([&] { purgePlaces(m_journal.database(), m_journal.realm(), places); })
        .and_then([&] { return sql::guarded([&] { m_journal.database().scrub(); }); })
        .map([&] { emit m_journal.changed(); });
}

Result<QStringList> Erasures::copiesOf(const QList<Address>& places)
{
    return sql::guarded([&] { return describeCopies(m_journal.database(), m_journal.realm(), places); });
}

Result<QList<Address>> Erasures::journalledKeys()
{
    return sql::guarded([&] {
        QList<Address> keys;
        for (
            auto row = m_journal.database().query(
                "SELECT DISTINCT store, scope, key, kind FROM changes WHERE realm = ? AND action != ? AND purged != ?",
                m_journal.realmId(), Action::Erase, Purged::Both);
            row.next();)
            keys.append({row.text(0), row.text(1), row.text(2), StoreKind(row.integer(3))});
        return keys;
    });
}

Result<QList<Erasures::Place>> Erasures::places()
{
    return sql::guarded([&] {
        QList<Place> found;
        for (auto row = m_journal.database().query(
                 "SELECT user, store, scope, key, kind, time FROM erased WHERE realm = ?", m_journal.realmId());
             row.next();)
            found.append({UserId(row.integer(0)),
                          {row.text(1), row.text(2), row.text(3), StoreKind(row.integer(4))},
                          row.time(5)});
        return found;
    });
}

Result<qint64> Erasures::newestPosition()
{
    return sql::guarded([this] {
        return m_journal.database().integer("SELECT max(position) FROM erased WHERE realm = ?",
                                            m_journal.realmId());
    });
}

void Erasures::noteFile(const QString& path)
{
    sql::guarded([&] {
        m_journal.database().run("REPLACE INTO files VALUES (?, ?)", m_journal.realm().origin,
                                 QFileInfo(path).absoluteFilePath());
    });
}

Result<QStringList> Erasures::files()
{
    return sql::guarded([this] {
        QStringList paths;
        for (auto row = m_journal.database().query("SELECT path FROM files WHERE origin = ?",
                                                   m_journal.realm().origin);
             row.next();) {
            if (QFileInfo::exists(row.text(0)))
                paths << QDir::toNativeSeparators(row.text(0));
        }
        return paths;
    });
}

} // namespace sk
