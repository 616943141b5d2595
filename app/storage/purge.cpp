#include "app/storage/purge.h"

#include "app/base/tr.h"
#include "app/storage/job_state.h"

namespace sk
{

namespace
{

/// Takes one player's values out of the database. The records stay, so that jobs and the audit trail add up.
class Purge
{
public:
    Purge(sql::Database& database, Realm realm) : m_database(database), m_realm(std::move(realm)) {}

    void purgePlace(const Address& place)
    {
        blankRecords(m_realm.id(), place, 0, lastRecord);
        m_database.run(
            "UPDATE job_items SET position = iif(kind = ?5, 0, position), verdict = iif(verdict = ?6, ?7, verdict) WHERE job IN "
            "(SELECT id FROM jobs WHERE realm = ?1) AND store = ?2 AND (?4 = '' OR key = ?4 AND scope = ?3)",
            m_realm.id(), place.store, place.scope, place.key, StoreKind::Ordered, Verdict::Todo,
            Verdict::Erased);
        // A job for this player alone may name their values in its edits.
        m_database.run(
            "UPDATE jobs SET spec = json_set(spec, '$.edits', json('[]'), '$.note', '') WHERE realm = ?1 AND "
            "(SELECT sum(count) FROM job_counts WHERE job = jobs.id) = (SELECT count(*) FROM job_items WHERE job = jobs.id "
            "AND store = ?2 AND (?4 = '' OR key = ?4 AND scope = ?3)) AND NOT EXISTS (SELECT 1 FROM job_listings WHERE job = jobs.id AND done < 1)",
            m_realm.id(), place.store, place.scope, place.key);
        followCopies(place, 0);
    }

    QStringList copies;

private:
    static constexpr qint64 lastRecord = std::numeric_limits<qint64>::max();

    struct Copy {
        qint64 id = 0;
        qint64 holdsUntil = 0;
        QString realm;
        Address target;
    };

    /// What a copy replaced is someone else's, and stays. What came of the copy goes, and so do copies of that.
    void followCopies(const Address& source, qint64 after)
    {
        QList<Copy> found;
        for (
            auto row = m_database.query(
                "SELECT id, iif(outcome IN (?6, ?7, ?8, ?9), iif(undone_by, undone_by, ?10), id), realm, store, scope, key FROM changes "
                "WHERE source_store != '' AND source_store = ?1 AND (?3 = '' OR source_key = ?3 AND source_scope = ?2) AND id > ?4 "
                "AND substr(realm, 1, length(?5)) = ?5",
                source.store, source.scope, source.key, after, m_realm.origin + '#', Outcome::Pending,
                Outcome::Applied, Outcome::FoundInPlace, Outcome::Unknown, lastRecord);
            row.next();)
            found.append(
                {row.integer(0), row.integer(1), row.text(2), {row.text(3), row.text(4), row.text(5)}});
        for (const Copy& copy : std::as_const(found)) {
            if (m_followed.contains(copy.id))
                continue;
            m_followed.insert(copy.id);
            m_database.run("UPDATE contents SET after = '{}' WHERE id = ?", copy.id);
            m_database.run(
                "UPDATE changes SET after_revision = '', message = '', purged = 1, outcome = iif(outcome = ?, ?, outcome) WHERE id = ?",
                Outcome::Waiting, Outcome::Cancelled, copy.id);
            blankRecords(copy.realm, copy.target, copy.id, copy.holdsUntil);
            if (copy.holdsUntil == lastRecord && (copy.realm != m_realm.id() || copy.target != source))
                copies << Tr::tr("%1 in universe %2").arg(copy.target.describe(), copy.realm.section('#', -1));
            followCopies(copy.target, copy.id);
        }
    }

    void blankRecords(const QString& realm, const Address& place, qint64 after, qint64 until)
    {
        QList<qint64> ids;
        for (
            auto row = m_database.query(
                "SELECT id FROM changes WHERE realm = ?1 AND store = ?2 AND (?4 = '' OR key = ?4 AND scope = ?3) "
                "AND +id > ?5 AND +id <= ?6 AND action != ?7",
                realm, place.store, place.scope, place.key, after, until, Action::Erase);
            row.next();)
            ids << row.integer(0);
        for (const qint64 id : std::as_const(ids)) {
            m_database.run("UPDATE contents SET before = '{}', after = '{}' WHERE id = ?", id);
            // Without its values, a record in doubt can be neither settled nor sent again.
            m_database.run(
                "UPDATE changes SET note = '', edit = '', message = '', additions = '[]', before_revision = '', after_revision = '', purged = 1, "
                "outcome = CASE WHEN outcome = ?2 THEN ?3 WHEN outcome = ?4 OR outcome = ?5 AND item THEN ?6 ELSE outcome END WHERE id = ?1",
                id, Outcome::Waiting, Outcome::Cancelled, Outcome::Pending, Outcome::NotApplied,
                Outcome::Unknown);
        }
        if (until == lastRecord)
            m_database.run(
                "DELETE FROM drafts WHERE realm = ?1 AND store = ?2 AND (?4 = '' OR key = ?4 AND scope = ?3)",
                realm, place.store, place.scope, place.key);
        // A plan to copy or import shows the values too, in whichever store or universe it was made.
        m_database.run(
            "UPDATE job_items SET reason = '', differences = '' WHERE (reason != '' OR differences != '') AND iif(?2 = '', store = ?1, key = ?2)",
            place.store, place.key);
    }

    sql::Database& m_database;
    Realm m_realm;
    QSet<qint64> m_followed;
};

} // namespace

QStringList purgePlaces(sql::Database& database, const Realm& realm, const QList<Address>& places)
{
    Purge purge(database, realm);
    for (const Address& place : places)
        purge.purgePlace(place);
    purge.copies.removeDuplicates();
    return purge.copies;
}

} // namespace sk
