#include "app/storage/purge.h"

#include "app/base/tr.h"
#include "app/storage/job_state.h"

#include <QMap>

namespace sk
{

namespace
{

constexpr qint64 lastRecord = std::numeric_limits<qint64>::max();

/// An entry in some universe.
using Location = std::pair<QString, Address>;

/// A change that put an erased player's data into another entry.
struct Copy {
    qint64 id = 0;
    qint64 holdsUntil = 0; ///< the last record that can hold the copied data
    Location target;
};

Address addressIn(const sql::Rows& row, int first)
{
    return {row.text(first), row.text(first + 1), row.text(first + 2), StoreKind(row.integer(first + 3))};
}

/// Copies of the places, and copies of those, in any universe of the origin.
QList<Copy> findCopies(sql::Database& database, const Realm& realm, const Places& places)
{
    QList<Copy> copies;
    QHash<Address, qint64> holdingUntil;
    for (
        auto row = database.query(
            "SELECT id, iif(outcome IN (?2, ?3, ?4, ?5), iif(undone_by, undone_by, ?6), id), realm, store, scope, key, kind, "
            "source_store, source_scope, source_key, kind FROM changes NOT INDEXED "
            "WHERE source_store != '' AND substr(realm, 1, length(?1)) = ?1 ORDER BY id",
            realm.origin + '#', Outcome::Pending, Outcome::Applied, Outcome::FoundInPlace, Outcome::Unknown,
            lastRecord);
        row.next();) {
        const Address source = addressIn(row, 7);
        if (!places.hold(source) && holdingUntil.value(source) < row.integer(0))
            continue;
        copies.append({row.integer(0), row.integer(1), {row.text(2), addressIn(row, 3)}});
        qint64& until = holdingUntil[copies.last().target.second];
        until = std::max(until, row.integer(1));
    }
    return copies;
}

void blankRecords(sql::Database& database, const Realm& realm, const Places& places, const QList<Copy>& copies)
{
    // What a copy replaced is someone else's, and stays. What came of the copy goes.
    QMultiHash<Location, Copy> copiesAt;
    for (const Copy& copy : copies) {
        copiesAt.insert(copy.target, copy);
        database.run("UPDATE contents SET after = '{}' WHERE id = ?", copy.id);
        database.run(
            "UPDATE changes SET message = '', in_doubt = 0, purged = iif(purged, purged, ?), outcome = iif(outcome = ?, ?, outcome) WHERE id = ?",
            Purged::After, Outcome::Waiting, Outcome::Cancelled, copy.id);
    }

    const QString own = realm.id();
    const auto isAffected = [&](const Location& at, qint64 id) {
        const auto holdsCopy = [id](const Copy& copy) { return id > copy.id && id <= copy.holdsUntil; };
        return (at.first == own && places.hold(at.second)) ||
               std::ranges::any_of(copiesAt.values(at), holdsCopy);
    };
    QList<qint64> ids;
    for (auto row = database.query(
             "SELECT id, realm, store, scope, key, kind FROM changes WHERE action != ? AND purged != ?",
             Action::Erase, Purged::Both);
         row.next();) {
        if (isAffected({row.text(1), addressIn(row, 2)}, row.integer(0)))
            ids << row.integer(0);
    }
    for (const qint64 id : std::as_const(ids)) {
        database.run("UPDATE contents SET before = '{}', after = '{}' WHERE id = ?", id);
        // Without its values, a record in doubt can be neither settled nor sent again.
        database.run(
            "UPDATE changes SET note = '', edit = '', message = '', additions = '[]', before_revision = '', after_revision = '', purged = ?7, in_doubt = 0, "
            "outcome = CASE WHEN outcome = ?2 THEN ?3 WHEN outcome = ?4 OR outcome = ?5 AND item THEN ?6 ELSE outcome END WHERE id = ?1",
            id, Outcome::Waiting, Outcome::Cancelled, Outcome::Pending, Outcome::NotApplied, Outcome::Unknown,
            Purged::Both);
    }

    QStringList drafts;
    for (auto row = database.query("SELECT id, realm, store, scope, key, 0 FROM drafts"); row.next();) {
        if (isAffected({row.text(1), addressIn(row, 2)}, lastRecord))
            drafts << row.text(0);
    }
    for (const QString& id : std::as_const(drafts))
        database.run("DELETE FROM drafts WHERE id = ?", id);
}

void blankJobs(sql::Database& database, const Realm& realm, const Places& places, const QList<Copy>& copies)
{
    // A plan to copy or import shows the values too, in whichever store or universe it was made.
    QSet<Address> copied;
    for (const Copy& copy : copies)
        copied.insert(copy.target.second);
    QList<qint64> showingValues;
    QList<qint64> theirs;
    QHash<qint64, qint64> countByJob;

    for (
        auto row = database.query(
            "SELECT job_items.id, job, realm = ?, store, scope, key, kind, iif(json_valid(spec), json_extract(spec, '$.toStore'), '') != '' "
            "FROM jobs CROSS JOIN job_items ON job = jobs.id",
            realm.id());
        row.next();) {
        const Address address = addressIn(row, 3);
        const bool isTheirs = places.hold(address);
        if (isTheirs || copied.contains(address) || (row.integer(7) && places.holdKey(address.key)))
            showingValues << row.integer(0);
        if (isTheirs && row.integer(2)) {
            theirs << row.integer(0);
            ++countByJob[row.integer(1)];
        }
    }

    for (const qint64 id : std::as_const(showingValues))
        database.run("UPDATE job_items SET reason = '', differences = '', digest = '' WHERE id = ?", id);
    for (const qint64 id : std::as_const(theirs))
        database.run(
            "UPDATE job_items SET position = iif(kind = ?, 0, position), verdict = iif(verdict = ?, ?, verdict) WHERE id = ?",
            StoreKind::Ordered, Verdict::Todo, Verdict::Erased, id);

    // A job for these players alone may name their values in its edits.
    for (const auto& [job, count] : countByJob.asKeyValueRange())
        database.run(
            "UPDATE jobs SET spec = json_set(spec, '$.edits', json('[]'), '$.note', '') WHERE id = ?1 AND "
            "(SELECT sum(count) FROM job_counts WHERE job = ?1) = ?2 AND NOT EXISTS (SELECT 1 FROM job_listings WHERE job = ?1 AND done < 1)",
            job, count);
}

} // namespace

void purgePlaces(sql::Database& database, const Realm& realm, const Places& places)
{
    const QList<Copy> copies = findCopies(database, realm, places);
    blankRecords(database, realm, places, copies);
    blankJobs(database, realm, places, copies);
}

QStringList describeCopies(sql::Database& database, const Realm& realm, const Places& places)
{
    QStringList described;
    for (const Copy& copy : findCopies(database, realm, places)) {
        const auto& [where, target] = copy.target;
        if (copy.holdsUntil == lastRecord && (where != realm.id() || !places.hold(target)))
            described
                << Tr::tr(
                       "%1 in universe %2 is a copy of their data, made by change %3. Undoing that change removes it.")
                       .arg(target.describe(), where.section('#', -1), QString::number(copy.id));
    }
    return described;
}

} // namespace sk
