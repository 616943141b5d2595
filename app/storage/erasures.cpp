#include "app/storage/erasures.h"

#include "app/base/tr.h"
#include "app/storage/purge.h"

#include <QDir>
#include <QFileInfo>

namespace sk
{

Result<> Erasures::remember(UserId user, const QList<Address>& places, Instant time)
{
    const Realm& realm = m_journal.realm();
    return m_journal.group().flush([&] {
        for (const Address& place : places)
            m_journal.database().run("REPLACE INTO erased VALUES (?, ?, ?, ?, ?, ?, ?, ?)", place.store,
                                     place.key, place.scope, realm.id(), place.kind, realm.origin, user, time);
    });
}

Result<> Erasures::check(const Address& target, const Provenance& source)
{
    return sql::guarded([&]() -> Result<> {
        if (!m_journal.database().integer(
                "SELECT 1 FROM erased WHERE store = ?1 UNION ALL SELECT 1 FROM erased WHERE store = ?2",
                target.store, source.address.store))
            return {};
        for (const auto& [address, anyUniverse] :
             {std::pair(&target, false), std::pair(&source.address, source.isCopy)}) {
            auto row = m_journal.database().query(
                "SELECT user FROM erased WHERE store = ?1 AND key IN ('', ?3) AND (key = '' OR scope = ?2 AND kind = ?4) "
                "AND time >= ?5 AND (realm = ?6 OR ?7 AND origin = ?8)",
                address->store, address->scope, address->key, address->kind, source.time, m_journal.realmId(),
                anyUniverse, m_journal.realm().origin);
            if (row.next())
                return fail(Fault::Erased, Tr::tr("User %1 has been erased, so their old data cannot go to %2.")
                                               .arg(row.integer(0))
                                               .arg(target.describe()));
        }
        return {};
    });
}

Result<QStringList> Erasures::purge(UserId user)
{
    QStringList copies;
    return places()
        .and_then([&](const QList<Place>& all) {
            QList<Address> theirs;
            for (const Place& place : all) {
                if (place.user == user)
                    theirs << place.address;
            }
            return m_journal.group().flush(
                [&] { copies = purgePlaces(m_journal.database(), m_journal.realm(), theirs); });
        })
        .and_then([&] { return sql::guarded([&] { m_journal.database().scrub(); }); })
        .map([&] {
            emit m_journal.changed();
            return copies;
        });
}

Result<QList<Erasures::Place>> Erasures::places(const QString& store)
{
    return sql::guarded([&] {
        QList<Place> found;
        for (auto row = m_journal.database().query(
                 "SELECT user, store, scope, key, kind, time FROM erased WHERE realm = ? AND ?2 IN ('', store)",
                 m_journal.realmId(), store);
             row.next();)
            found.append({UserId(row.integer(0)),
                          {row.text(1), row.text(2), row.text(3), StoreKind(row.integer(4))},
                          row.time(5)});
        return found;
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
