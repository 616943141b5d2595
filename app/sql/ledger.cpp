#include "app/sql/ledger.h"

namespace sk::sql
{

namespace
{

constexpr auto ledgerTables = R"(
    CREATE TABLE spendings (counter TEXT, expires INTEGER, amount INTEGER, PRIMARY KEY (counter, expires)) WITHOUT ROWID;
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT, expires INTEGER) WITHOUT ROWID)";

/// Every key has counters of its own, so what is remembered must not grow with a job.
constexpr qsizetype mostRemembered = 4096;
constexpr Duration sweepInterval = 125ms;

} // namespace

/// Each request touches a page of its own, which a commit writes whole, so the pages are small.
Ledger::Ledger(const QString& path) : m_database(path, {{ledgerTables}, Durability::Scratch, 1024}) {}

void Ledger::transact(Instant now, const std::function<void()>& work)
{
    if (m_database.isInTransaction()) {
        work();
        return;
    }
    try {
        m_database.transact([&] {
            // The version moves when another program has written.
            const qint64 version = m_database.integer("PRAGMA data_version");
            if (std::exchange(m_version, version) != version ||
                m_windows.size() + m_facts.size() > mostRemembered)
                forget();
            if (now >= m_nextSweep || now < m_nextSweep - sweepInterval) {
                m_nextSweep = now + sweepInterval;
                followClock(now);
                m_sweptTo = sweep(now);
            }
            work();
            writeBack();
        });
    } catch (...) {
        forget();
        throw;
    }
}

/// If the clock has gone back, as a steady one does when the machine restarts, all stored times go back with
/// it. Otherwise they would lie in the future, and hold every request until it came.
void Ledger::followClock(Instant now)
{
    constexpr Duration tolerance = 2s; // another program may have read the clock a moment after us
    const Instant last(Duration(m_database.integer("SELECT expires FROM facts WHERE name = 'clock'")));
    if (last > now + tolerance) {
        m_database.run("UPDATE OR REPLACE spendings SET expires = expires - ?", (last - now).count());
        m_database.run("UPDATE facts SET expires = expires - ?", (last - now).count());
        forget();
    } else if (last == Instant()) { // nothing says which clock its times are on
        constexpr Duration longestLife = 25h;
        m_database.run("DELETE FROM spendings WHERE expires > ?", now + longestLife);
        m_database.run("DELETE FROM facts WHERE expires > ?", now + longestLife);
        forget();
    }
    m_database.run("REPLACE INTO facts VALUES ('clock', '', ?)", now);
}

/// A slice at a time, since a job leaves a row for each key.
QByteArray Ledger::sweep(Instant now)
{
    Rows edge = m_database.query(
        "SELECT counter FROM spendings WHERE counter > ? ORDER BY counter LIMIT 1 OFFSET 1000", m_sweptTo);
    QByteArray end = edge.next() ? edge.bytes(0) : QByteArray();
    m_database.run(
        "DELETE FROM spendings WHERE counter >= ?1 AND counter <= iif(?2 = '', x'ff', ?2) AND expires <= ?3",
        m_sweptTo, end, now);
    m_database.run("DELETE FROM facts WHERE expires < ?", now);
    return end;
}

void Ledger::forget()
{
    m_windows.clear();
    m_facts.clear();
    m_lowest.clear();
    m_unwrittenSpendings.clear();
    m_unwrittenFacts.clear();
}

void Ledger::writeBack()
{
    while (!m_unwrittenSpendings.isEmpty())
        writeSpendings(QByteArray(m_unwrittenSpendings.begin().key()));
    for (const QByteArray& name : std::exchange(m_unwrittenFacts, {}))
        m_database.run("REPLACE INTO facts VALUES (?, ?, ?)", name, m_facts[name].value, m_facts[name].expires);
}

void Ledger::writeSpendings(const QByteArray& counter)
{
    for (const auto& [expires, amount] : m_unwrittenSpendings.take(counter))
        m_database.run(
            "INSERT INTO spendings VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET amount = amount + excluded.amount",
            counter, expires, amount);
}

void Ledger::spend(const QByteArray& counter, qint64 amount, Instant expires)
{
    m_unwrittenSpendings[counter][expires] += amount;
    if (const auto window = m_windows.find(counter); window != m_windows.end() && expires > window->from) {
        window->sum += amount;
        window->until = std::min(window->until, expires);
    }
    if (!m_database.isInTransaction())
        writeBack();
}

qint64 Ledger::used(const QByteArray& counter, Instant time)
{
    const auto known = m_windows.constFind(counter);
    if (m_database.isInTransaction() && known != m_windows.cend() && time >= known->from && time < known->until)
        return known->sum;
    writeSpendings(counter);
    Rows row = m_database.query(
        "SELECT sum(amount), ifnull(min(expires), ?3) FROM spendings WHERE counter = ?1 AND expires > ?2",
        counter, time, Instant::max());
    row.next();
    return m_windows.insert(counter, {row.integer(0), time, row.time(1)})->sum;
}

Instant Ledger::fitsAt(const QByteArray& counter, qint64 amount, qint64 limit, Instant now)
{
    qint64 excess = used(counter, now) + amount - limit;
    if (excess <= 0)
        return now;
    writeSpendings(counter);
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
    m_facts[name] = {value, expires};
    m_unwrittenFacts.insert(name);
    m_lowest.removeIf([&name](const auto& known) { return name.startsWith(known.key()); });
    if (!m_database.isInTransaction())
        writeBack();
}

void Ledger::note(const QByteArray& name, qint64 value, Instant expires)
{
    note(name, QByteArray::number(value), expires);
}

std::optional<Ledger::Fact> Ledger::recall(const QByteArray& name, Instant now)
{
    if (!m_database.isInTransaction() || !m_facts.contains(name)) {
        Rows row = m_database.query("SELECT value, expires FROM facts WHERE name = ?", name);
        m_facts[name] = row.next() ? Fact{row.bytes(0), row.time(1)} : Fact{{}, Instant::min()};
    }
    const Fact& fact = m_facts[name];
    return fact.expires > now ? std::optional(fact) : std::nullopt;
}

std::optional<qint64> Ledger::lowest(const QByteArray& prefix, Instant now)
{
    if (const Fact known = m_lowest.value(prefix); m_database.isInTransaction() && known.expires > now)
        return known.number();
    writeBack();
    Rows row = m_database.query(
        "SELECT value, expires FROM facts WHERE name >= ?1 AND name < ?1 || '~' AND expires > ?2 ORDER BY CAST(value AS INTEGER) LIMIT 1",
        prefix, now);
    return row.next() ? std::optional(m_lowest.insert(prefix, {row.bytes(0), row.time(1)})->number())
                      : std::nullopt;
}

void Ledger::clear()
{
    forget();
    m_database.run("DELETE FROM spendings");
    m_database.run("DELETE FROM facts");
}

} // namespace sk::sql
