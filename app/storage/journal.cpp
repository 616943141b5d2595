#include "app/storage/journal.h"

#include "app/base/needle.h"
#include "app/base/tr.h"
#include "app/storage/erasures.h"
#include "app/storage/journal_schema.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QSysInfo>

namespace sk
{

namespace
{

Record recordIn(const sql::Rows& row)
{
    const Address address{row.text(9), row.text(10), row.text(11), StoreKind(row.integer(8))};
    return {.id = RecordId(row.integer(0)),
            .time = row.time(1),
            .who = row.text(2),
            .note = row.text(3),
            .action = Action(row.integer(4)),
            .edit = row.text(5),
            .outcome = Outcome(row.integer(6)),
            .message = row.text(7),
            .before = {.address = address, .revision = {row.text(12)}, .time = row.time(13)},
            .after = {.address = address, .revision = {row.text(14)}, .time = row.time(15)},
            .additions = additionsFromJson(json::read(row.bytes(16))),
            .undoes = RecordId(row.integer(17)),
            .undoneBy = RecordId(row.integer(18)),
            .fulfils = RecordId(row.integer(19)),
            .outlivesOwner = row.integer(20) != 0,
            .slot = {JobId(row.integer(23)), ItemId(row.integer(24))},
            .source = {row.text(25), row.text(26), row.text(27)},
            .purged = Purged(row.integer(28)),
            .isInDoubt = row.integer(29) != 0};
}

QList<Record> recordsIn(sql::Rows rows)
{
    QList<Record> records;
    while (rows.next())
        records.append(recordIn(rows));
    return records;
}

QString author()
{
    static const QString name =
        qEnvironmentVariable("USER", qEnvironmentVariable("USERNAME", QDir::home().dirName())) + '@' +
        QSysInfo::machineHostName();
    return name;
}

tl::unexpected<Error> noSuchChange(RecordId id)
{
    return fail(Fault::NotFound, Tr::tr("This universe's journal has no change %1.").arg(idText(id)));
}

} // namespace

Journal::Journal(const QString& dataDir, const Realm& realm, Clock& clock)
    : m_database(dataDir + "/journal.sqlite", journalSchema()), m_ownership(dataDir), m_realm(realm),
      m_realmId(realm.id()), m_clock(clock), m_group(m_database, clock)
{
}

void Journal::expire(Instant now)
{
    // A journal that cannot be pruned can still be read.
    sql::guarded([&] {
        for (const Outcome settled : {Outcome::Applied, Outcome::FoundInPlace, Outcome::NotApplied,
                                      Outcome::Unknown, Outcome::Stopped, Outcome::Cancelled}) {
            // A record's own time is this machine's, and its revisions' times are the service's.
            if (m_database.integer("SELECT 1 FROM changes WHERE outcome = ? AND time < ?", settled,
                                   now - retention))
                m_database.run(
                    "DELETE FROM changes WHERE outcome = ?1 AND time < ?2 AND max(before_time, after_time) < ?2 "
                    "AND substr(realm, 1, length(?3)) = ?3",
                    settled, now - retention, m_realm.origin + '#');
        }
    });
}

Result<> Journal::change(const std::function<void()>& work)
{
    Result<> done = sql::guarded([&] { m_database.transact(work); });
    if (!m_database.isInTransaction())
        emit changed();
    return done;
}

Result<RecordId> Journal::begin(const Record& record, const Guard& guard)
{
    const Address& address = record.address();
    Result<RecordId> id;
    const auto stored = change([&] {
        const auto allowed =
            Erasures(*this).check(record.before).and_then([&] { return guard ? guard() : Result<>(); });
        if (!allowed) {
            id = fail(allowed);
            return;
        }
        if (record.undoes != RecordId() &&
            m_database.integer("SELECT undone_by FROM changes WHERE id = ?", record.undoes)) {
            id = fail(Fault::Conflict, tr("Change %1 has been undone already.").arg(idText(record.undoes)));
            return;
        }
        if (record.fulfils != RecordId() &&
            !m_database.run("UPDATE changes SET outcome = ? WHERE id = ? AND outcome = ?", Outcome::HandedOver,
                            record.fulfils, Outcome::Waiting)) {
            id = fail(Fault::Cancelled, tr("The waiting edit was cancelled."));
            return;
        }
        m_database.run(
            "INSERT INTO changes (time, who, note, action, edit, outcome, kind, store, scope, key, before_revision, before_time, "
            "additions, undoes, fulfils, outlives_owner, realm, owner, job, item, source_store, source_scope, source_key, purged, "
            "message, after_revision, after_time, undone_by) "
            "VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, nullif(?, 0), ?, ?, ?, ?, '', '', 0, 0)",
            m_clock.now(), author(), record.note, record.action, record.edit, record.outcome, address.kind,
            address.store, address.scope, address.key, record.before.revision.text, record.before.time,
            additionsToJson(record.additions), record.undoes, record.fulfils, record.outlivesOwner, m_realmId,
            m_ownership.claim(), record.slot.job, record.slot.item, record.source.store, record.source.scope,
            record.source.key, record.purged);
        id = RecordId(m_database.lastRow());
        m_database.run("INSERT INTO contents VALUES (?, ?, ?)", *id, record.before.content.toText(),
                       record.after.content.toText());
        if (record.outcome == Outcome::Pending && record.undoes != RecordId())
            m_database.run("UPDATE changes SET undone_by = ? WHERE id = ?", *id, record.undoes);
    });
    if (!stored)
        return fail(
            Fault::File,
            tr("The change could not be journalled, so it was not sent. %1").arg(stored.error().message));
    return id;
}

Result<> Journal::finish(RecordId id, Outcome outcome, const QString& message, const Entry* written)
{
    return change([&] {
        m_database.run("UPDATE changes SET outcome = ?, message = ?, in_doubt = 0 WHERE id = ?", outcome,
                       message, id);
        if (written) {
            m_database.run("UPDATE changes SET after_revision = ?, after_time = ? WHERE id = ?",
                           written->revision.text, written->time, id);
            if (written->address.isOrdered())
                m_database.run(
                    "UPDATE contents SET after = ?1 WHERE id = (SELECT id FROM changes WHERE id = ?2 AND NOT purged)",
                    written->content.toText(), id);
            // Only one write can replace a revision, so an earlier one that was in doubt has not.
            m_database.run(
                "UPDATE changes INDEXED BY doubtful SET in_doubt = 0, item = NULL WHERE in_doubt AND key = ? AND "
                "(realm, store, scope, kind, before_revision) = "
                "(SELECT realm, store, scope, kind, before_revision FROM changes WHERE id = ?)",
                written->address.key, id);
        }

        const qint64 waited = m_database.integer("SELECT fulfils FROM changes WHERE id = ?", id);
        if (outcome == Outcome::NotApplied) {
            m_database.run("UPDATE changes SET outcome = ? WHERE id = ?", Outcome::Waiting, waited);
            m_database.run(
                "UPDATE changes SET undone_by = 0 WHERE undone_by = ?1 AND id = (SELECT undoes FROM changes WHERE id = ?1)",
                id);
            return;
        }
        if (waited != 0)
            m_database.run("DELETE FROM changes WHERE id = ?", waited);
        if (outcome == Outcome::FoundInPlace || outcome == Outcome::Unknown)
            m_database.run(
                "UPDATE changes SET undone_by = ?1 WHERE NOT undone_by AND id = (SELECT undoes FROM changes WHERE id = ?1)",
                id);
    });
}

Result<> Journal::amendBefore(RecordId id, const Entry& before)
{
    return change([&] {
        if (Erasures(*this).check(before) &&
            m_database.run(
                "UPDATE changes SET before_revision = ?, before_time = ? WHERE id = ? AND NOT purged",
                before.revision.text, before.time, id))
            m_database.run("UPDATE contents SET before = ? WHERE id = ?", before.content.toText(), id);
    });
}

Result<> Journal::cancelWaiting(RecordId id)
{
    qint64 cancelled = 0;
    auto done = change([&] {
        cancelled = m_database.run("UPDATE changes SET outcome = ? WHERE id = ? AND realm = ? AND outcome = ?",
                                   Outcome::Cancelled, id, m_realmId, Outcome::Waiting);
    });
    if (done && cancelled == 0)
        return fail(Fault::NotFound, tr("Change %1 is not waiting.").arg(idText(id)));
    return done;
}

Result<> Journal::setInDoubt(RecordId id, bool isInDoubt)
{
    return change([&] {
        m_database.run(
            "UPDATE changes SET in_doubt = ?1, item = iif(?1, item, NULL) WHERE id = ?2 AND outcome = ?3",
            isInDoubt, id, Outcome::NotApplied);
    });
}

Result<> Journal::reopen(RecordId id)
{
    qint64 reopened = 0;
    auto done = change([&] {
        reopened = m_database.run(
            "UPDATE changes SET outcome = ?, owner = ?, in_doubt = 0 WHERE id = ? AND outcome IN (?, ?) AND item AND NOT purged",
            Outcome::Pending, m_ownership.claim(), id, Outcome::NotApplied, Outcome::Unknown);
        if (reopened)
            m_database.run(
                "UPDATE changes SET undone_by = ?1 WHERE id = (SELECT undoes FROM changes WHERE id = ?1)", id);
    });
    if (done && reopened == 0)
        return fail(Fault::Conflict, tr("Another program is settling change %1.").arg(idText(id)));
    return done;
}

Result<> Journal::disown(RecordId id)
{
    return change([&] { m_database.run("UPDATE changes SET owner = '' WHERE id = ?", id); });
}

Result<> Journal::freeSlot(RecordId id)
{
    return change([&] { m_database.run("UPDATE changes SET item = NULL WHERE id = ?", id); });
}

Result<std::optional<Record>> Journal::inSlot(JobSlot slot)
{
    return sql::guarded([&]() -> Result<std::optional<Record>> {
        const auto id = RecordId(
            m_database.integer("SELECT id FROM changes WHERE job = ? AND item = ?", slot.job, slot.item));
        if (id == RecordId())
            return std::nullopt;
        return find(id).map([](const Record& record) { return std::optional(record); });
    });
}

Result<Record> Journal::find(RecordId id)
{
    return sql::guarded([&]() -> Result<Record> {
        auto row = m_database.query("SELECT * FROM changes JOIN contents USING (id) WHERE id = ? AND realm = ?",
                                    id, m_realmId);
        if (!row.next())
            return noSuchChange(id);
        Record record = recordIn(row);
        record.before.content = Content::fromJson(json::read(row.bytes(30)));
        record.after.content = Content::fromJson(json::read(row.bytes(31)));
        return record;
    });
}

Result<Outcome> Journal::outcomeOf(RecordId id)
{
    return sql::guarded([&]() -> Result<Outcome> {
        auto row = m_database.query("SELECT outcome FROM changes WHERE id = ?", id);
        if (!row.next())
            return noSuchChange(id);
        return Outcome(row.integer(0));
    });
}

Result<QList<Record>> Journal::list(const RecordQuery& query)
{
    return sql::guarded([&] {
        const qint64 olderThan =
            query.olderThan ? qint64(*query.olderThan) : std::numeric_limits<qint64>::max();
        if (const auto& address = query.address)
            return recordsIn(m_database.query(
                "SELECT * FROM changes WHERE realm = ? AND store = ? AND key = ? AND scope = ? AND kind = ? "
                "AND id < ? AND +outcome != ? ORDER BY id DESC LIMIT ?",
                m_realmId, address->store, address->key, address->scope, address->kind, olderThan,
                Outcome::HandedOver, query.limit));

        // SQLite folds the letter case of ASCII alone.
        constexpr int words = 30;
        const Needle needle(query.text);
        QList<Record> records;
        for (auto row = m_database.query(
                 "SELECT *, store || ' ' || key || ' ' || note || ' ' || edit || ' ' || who FROM changes "
                 "WHERE +realm = ? AND id < ? AND id > ? AND +outcome != ? ORDER BY id DESC",
                 m_realmId, olderThan, query.newerThan, Outcome::HandedOver);
             records.size() != query.limit && row.next();) {
            if (needle.isIn(toView(row.bytes(words))))
                records.append(recordIn(row));
        }
        return records;
    });
}

Task<Result<>> Journal::forEachWhole(RecordQuery query, std::function<void(const Record&)> use)
{
    constexpr qint64 pageSize = 200;
    QDeadlineTimer turn(10ms);
    for (qint64 left = query.limit < 0 ? std::numeric_limits<qint64>::max() : query.limit; left > 0;
         left -= pageSize) {
        query.limit = std::min(left, pageSize);
        const auto page = list(query);
        if (!page || page->isEmpty())
            co_return page.map([](const QList<Record>&) {});
        for (const Record& record : *page) {
            if (auto used = find(record.id).map(std::cref(use)); !used && !failedWith(used, Fault::NotFound))
                co_return used;
            if (turn.hasExpired()) {
                co_await m_clock.sleep(0s);
                turn.setRemainingTime(10ms);
            }
        }
        query.olderThan = page->last().id;
    }
    co_return {};
}

Result<QList<Record>> Journal::outsideJobs()
{
    return sql::guarded([this] {
        return recordsIn(m_database.query(
            "SELECT * FROM changes WHERE job = 0 AND +realm = ? AND +outcome != ? ORDER BY id DESC", m_realmId,
            Outcome::HandedOver));
    });
}

Result<QList<Record>> Journal::unfinished()
{
    return sql::guarded([this] {
        return recordsIn(
            m_database.query("SELECT * FROM changes WHERE outcome IN (?, ?) AND owner = ? AND NOT job",
                             Outcome::Pending, Outcome::Waiting, m_ownership.mark()));
    });
}

Result<QList<Record>> Journal::waitingAt(const Address& address)
{
    return sql::guarded([&] {
        return recordsIn(m_database.query(
            "SELECT * FROM changes INDEXED BY by_outcome WHERE outcome = ? AND realm = ? AND store = ? AND key = ? "
            "AND scope = ? AND kind = ? ORDER BY id DESC",
            Outcome::Waiting, m_realmId, address.store, address.key, address.scope, address.kind));
    });
}

Result<RecordId> Journal::newest()
{
    return sql::guarded([this] { return RecordId(m_database.integer("SELECT max(id) FROM changes")); });
}

Result<QList<RecordId>> Journal::inDoubt(const std::optional<Address>& address)
{
    return sql::guarded([&] {
        auto row =
            address
                ? m_database.query(
                      "SELECT id FROM changes INDEXED BY doubtful WHERE in_doubt AND key = ? AND store = ? AND scope = ? AND kind = ? AND realm = ?",
                      address->key, address->store, address->scope, address->kind, m_realmId)
                : m_database.query(
                      "SELECT id FROM changes INDEXED BY doubtful WHERE in_doubt AND NOT job AND realm = ?",
                      m_realmId);
        QList<RecordId> ids;
        while (row.next())
            ids << RecordId(row.integer(0));
        return ids;
    });
}

Result<bool> Journal::isUndoInDoubt(RecordId id)
{
    return sql::guarded([&] {
        while (const qint64 undo = m_database.integer("SELECT undone_by FROM changes WHERE id = ?", id)) {
            id = RecordId(undo);
            if (m_database.integer("SELECT outcome IN (?, ?) FROM changes WHERE id = ?", Outcome::Pending,
                                   Outcome::Unknown, id) != 0)
                return true;
        }
        return false;
    });
}

Result<bool> Journal::stands(RecordId id)
{
    if (auto inDoubt = isUndoInDoubt(id); inDoubt != false)
        return inDoubt;
    return sql::guarded([&] {
        bool isInForce =
            m_database.integer("SELECT outcome IN (?, ?, ?, ?) FROM changes WHERE id = ?", Outcome::Pending,
                               Outcome::Applied, Outcome::FoundInPlace, Outcome::Unknown, id) != 0;
        while ((id = RecordId(m_database.integer("SELECT undone_by FROM changes WHERE id = ?", id))) !=
               RecordId())
            isInForce = !isInForce;
        return isInForce;
    });
}

Result<QString> Journal::changeMadeBy(RecordId id)
{
    return sql::guarded([&] {
        bool makesIt = true;
        while (const qint64 undone = m_database.integer("SELECT undoes FROM changes WHERE id = ?", id)) {
            id = RecordId(undone);
            makesIt = !makesIt;
        }
        auto row =
            m_database.query("SELECT change FROM jobs WHERE id = (SELECT job FROM changes WHERE id = ?)", id);
        return makesIt && row.next() ? row.text(0) : QString();
    });
}

Result<QList<Record>> Journal::standingAfter(const Record& record)
{
    return list({.address = record.address()}).and_then([&](const QList<Record>& all) -> Result<QList<Record>> {
        QList<Record> later;
        for (const Record& other : all) {
            // An undo counts through the change that it undoes.
            if (other.id <= record.id || other.undoes >= record.id)
                continue;
            const auto isInForce = stands(other.id);
            const auto whole = isInForce.and_then([&](bool) { return find(other.id); });
            if (!whole)
                return fail(whole);
            if (*isInForce)
                later << *whole;
        }
        return later;
    });
}

Result<QList<RecordId>> Journal::adoptOrphans(Outcome state, bool outlivingOwner)
{
    return sql::guarded([&] {
        QList<std::pair<RecordId, QString>> open;
        for (
            auto row = m_database.query(
                "SELECT id, owner FROM changes WHERE outcome = ? AND +realm = ? AND outlives_owner = ? ORDER BY id",
                state, m_realmId, outlivingOwner);
            row.next();)
            open.append({RecordId(row.integer(0)), row.text(1)});
        QList<RecordId> adopted;
        if (open.isEmpty())
            return adopted;
        m_database.transact([&] {
            for (const auto& [id, owner] : std::as_const(open)) {
                if (!m_ownership.isAlive(owner) &&
                    m_database.run("UPDATE changes SET owner = ? WHERE id = ? AND owner = ? AND outcome = ?",
                                   m_ownership.claim(), id, owner, state))
                    adopted.append(id);
            }
        });
        return adopted;
    });
}

Result<QList<Revision>> Journal::revisions(const Address& address)
{
    return list({.address = address}).map([](const QList<Record>& records) {
        QMap<QString, Revision> byId;
        for (const Record& record : records) {
            for (const Entry* entry : {&record.before, &record.after}) {
                const bool isKept = record.purged == Purged::Nothing ||
                                    (record.purged == Purged::After && entry == &record.before);
                if (isKept && !entry->revision.isEmpty())
                    byId[entry->revision.text] = {.id = entry->revision, .time = entry->time, .local = true};
            }
        }
        QList<Revision> all = byId.values();
        std::ranges::sort(all, std::greater(), &Revision::time);
        return all;
    });
}

Result<Entry> Journal::revision(const Address& address, const RevisionId& id)
{
    return list({.address = address}).and_then([&](const QList<Record>& records) -> Result<Entry> {
        for (const Record& record : records) {
            for (const auto side : {&Record::before, &Record::after}) {
                if ((record.*side).revision != id)
                    continue;
                auto entry = find(record.id).map([side](const Record& whole) { return whole.*side; });
                if (!entry || entry->exists())
                    return entry;
            }
        }
        return fail(Fault::NotFound, tr("%1 has no revision %2.").arg(address.describe(), printable(id.text)));
    });
}

} // namespace sk
