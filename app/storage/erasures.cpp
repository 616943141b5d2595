#include "app/storage/erasures.h"

#include "app/base/tr.h"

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
    sql::Database& database = m_journal.database();
    const QString& realm = m_journal.realmId();
    QStringList copies;
    const auto removeAll = [&] {
        database.run(
            "CREATE TEMP TABLE IF NOT EXISTS purged (realm, store, scope, key, is_copy, PRIMARY KEY (realm, store, key, scope))");
        database.run("DELETE FROM purged");
        database.run(
            "REPLACE INTO purged SELECT realm, store, scope, key, 0 FROM erased WHERE realm = ? AND user = ?",
            realm, user);
        database.run(
            "INSERT OR IGNORE INTO purged SELECT realm, store, scope, key, 1 FROM changes AS c WHERE source_store != '' "
            "AND substr(realm, 1, length(?1)) = ?1 AND EXISTS (SELECT 1 FROM purged AS p WHERE NOT p.is_copy AND p.realm = ?2 "
            "AND p.store = c.source_store AND (p.key = '' OR p.key = c.source_key AND p.scope = c.source_scope))",
            m_journal.realm().origin + '#', realm);
        for (auto row = database.query("SELECT store, scope, key, realm FROM purged WHERE is_copy");
             row.next();)
            copies << Tr::tr("%1 in universe %2")
                          .arg(Address{row.text(0), row.text(1), row.text(2)}.describe(),
                               row.text(3).section('#', -1));

        database.run(
            "DELETE FROM changes WHERE id IN (SELECT id FROM purged AS p CROSS JOIN changes AS c USING (realm, store) "
            "WHERE (p.key = '' OR p.key = c.key AND p.scope = c.scope) AND action != ?)",
            Action::Erase);
        database.run(
            "DELETE FROM drafts WHERE id IN (SELECT id FROM purged AS p JOIN drafts AS d USING (realm, store) "
            "WHERE p.key = '' OR p.key = d.key AND p.scope = d.scope)");
        // A plan to copy or import shows the values too, in whichever universe it was made.
        database.run(
            "UPDATE job_items SET reason = '', differences = '' WHERE (reason != '' OR differences != '') AND EXISTS "
            "(SELECT 1 FROM purged AS p WHERE p.store = job_items.store AND p.key = '' OR p.key = job_items.key)");
    };
    return m_journal.group()
        .flush(removeAll)
        .and_then([&] { return sql::guarded([&] { database.scrub(); }); })
        .map([&] {
            emit m_journal.changed();
            return copies;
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
