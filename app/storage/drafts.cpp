#include "app/storage/drafts.h"

#include "app/base/worker.h"
#include "app/storage/erasures.h"
#include "app/storage/journal_schema.h"

namespace sk
{

namespace
{

Result<> mayKeep(Journal& journal, const Draft& draft)
{
    // Another program may have erased the player since this editor was opened.
    return Erasures(journal).check(draft.base);
}

void storeDraft(sql::Database& database, const QString& realm, const QString& owner, const Draft& draft)
{
    const Address& address = draft.base.address;
    database.run("REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", draft.id, realm, owner,
                 address.store, address.scope, address.key, draft.users, draft.attributes,
                 draft.base.toRecord(), draft.text);
}

} // namespace

Result<> Drafts::keep(const Draft& draft)
{
    return sql::guarded([&] {
        Result<> allowed;
        m_journal.database().transact([&] {
            allowed = mayKeep(m_journal, draft);
            if (allowed)
                storeDraft(m_journal.database(), m_journal.realmId(), m_journal.ownership().claim(), draft);
        });
        return allowed;
    });
}

Task<Result<>> Drafts::keepOnWorker(Draft draft)
{
    const auto owner = mayKeep(m_journal, draft).and_then([this] {
        return sql::guarded([this] { return m_journal.ownership().claim(); });
    });
    if (!owner)
        co_return fail(owner);
    const auto store = [&, path = m_journal.database().path(), realm = m_journal.realmId()] {
        return sql::guarded([&] {
            sql::Database ownConnection(path, journalSchema());
            storeDraft(ownConnection, realm, *owner, draft);
        });
    };
    co_return co_await onWorker(std::cref(store));
}

Result<> Drafts::discard(const QString& id)
{
    return sql::guarded([&] { m_journal.database().run("DELETE FROM drafts WHERE id = ?", id); });
}

Result<QList<Draft>> Drafts::adopt()
{
    return sql::guarded([this] {
        sql::Database& database = m_journal.database();
        QList<Draft> drafts;
        database.transact([&] {
            for (auto row = database.query(
                     "SELECT owner, id, base, text, users, attributes FROM drafts WHERE realm = ?",
                     m_journal.realmId());
                 row.next();) {
                if (!m_journal.ownership().isAlive(row.text(0)))
                    drafts.append({row.text(1), Entry::fromRecord(json::read(row.bytes(2))), row.bytes(3),
                                   row.text(4), row.text(5)});
            }
            for (const Draft& draft : std::as_const(drafts))
                database.run("UPDATE drafts SET owner = ? WHERE id = ?", m_journal.ownership().claim(),
                             draft.id);
        });
        return drafts;
    });
}

} // namespace sk
