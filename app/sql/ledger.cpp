#include "app/sql/ledger.h"

namespace sk::sql
{

namespace
{

constexpr auto ledgerTables = R"(
    CREATE TABLE spendings (counter TEXT, expires INTEGER, amount INTEGER, PRIMARY KEY (counter, expires)) WITHOUT ROWID;
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT, expires INTEGER) WITHOUT ROWID)";

} // namespace

Ledger::Ledger(const QString& path) : m_database(path, {{ledgerTables}, Durability::Scratch}) {}

void Ledger::transact(Instant now, const std::function<void()>& work)
{
    m_database.transact([&] {
        if (now >= m_nextSweep) {
            m_nextSweep = now + 30s;
            m_database.run("DELETE FROM spendings WHERE expires <= ?", now);
            m_database.run("DELETE FROM facts WHERE expires <= ?", now);
        }
        work();
    });
}

void Ledger::spend(const QByteArray& counter, qint64 amount, Instant expires)
{
    m_database.run(
        "INSERT INTO spendings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount",
        counter, expires, amount);
}

qint64 Ledger::used(const QByteArray& counter, Instant time)
{
    return m_database.integer("SELECT sum(amount) FROM spendings WHERE counter = ? AND expires > ?", counter,
                              time);
}

Instant Ledger::fitsAt(const QByteArray& counter, qint64 amount, qint64 limit, Instant now)
{
    qint64 excess = used(counter, now) + amount - limit;
    if (excess <= 0)
        return now;
    Rows rows = m_database.query(
        "SELECT expires, amount FROM spendings WHERE counter = ? AND expires > ? ORDER BY expires", counter,
        now);
    Instant time = now;
    for (; excess > 0 && rows.next(); excess -= rows.integer(1))
        time = rows.time(0);
    return time;
}

void Ledger::note(const QByteArray& name, const QByteArray& value, Instant expires)
{
    m_database.run("REPLACE INTO facts VALUES (?, ?, ?)", name, value, expires);
}

void Ledger::note(const QByteArray& name, qint64 value, Instant expires)
{
    note(name, QByteArray::number(value), expires);
}

std::optional<Ledger::Fact> Ledger::recall(const QByteArray& name, Instant now)
{
    Rows rows = m_database.query("SELECT value, expires FROM facts WHERE name = ? AND expires > ?", name, now);
    if (!rows.next())
        return {};
    return Fact{rows.bytes(0), rows.time(1)};
}

std::optional<qint64> Ledger::lowest(const QByteArray& prefix, Instant now)
{
    Rows rows =
        m_database.query("SELECT CAST(value AS INTEGER) FROM facts WHERE name >= ?1 AND name < ?1 || '~' "
                         "AND expires > ?2 ORDER BY 1 LIMIT 1",
                         prefix, now);
    return rows.next() ? std::optional(rows.integer(0)) : std::nullopt;
}

void Ledger::clear()
{
    m_database.run("DELETE FROM spendings");
    m_database.run("DELETE FROM facts");
}

} // namespace sk::sql
