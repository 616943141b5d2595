#include "app/storage/drafts.h"

#include "app/storage/erasures.h"

namespace sk
{

Result<> Drafts::keep(const Draft& draft)
{
    // Another program may have erased the player since this editor was opened.
    if (auto allowed = Erasures(m_journal).check(draft.base.address, {draft.base.address, draft.base.time});
        !allowed && draft.base.exists())
        return allowed;
    return sql::guarded([&] {
        const Address& address = draft.base.address;
        m_journal.database().run("REPLACE INTO drafts VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", draft.id,
                                 m_journal.realmId(), m_journal.ownership().claim(), address.store,
                                 address.scope, address.key, draft.users, draft.attributes,
                                 draft.base.toRecord(), draft.text);
    });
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
