#pragma once

#include "app/sql/database.h"

#include <QHash>
#include <QSet>
#include <map>

namespace sk::sql
{

/// Sliding-window counters and short-lived facts, shared by every program that opens the file.
/// Times are the caller's, and everything expires, so the file never needs care.
class Ledger
{
public:
    struct Fact {
        QByteArray value;
        Instant expires;

        qint64 number() const { return value.toLongLong(); }
    };

    explicit Ledger(const QString& path);

    void setPatience(std::chrono::milliseconds patience) { m_database.setPatience(patience); }

    /// Makes a check and the spending that follows it one step for other programs.
    void transact(Instant now, const std::function<void()>& work);

    /// Spendings that expire together share a row, so callers round `expires`.
    void spend(const QByteArray& counter, qint64 amount, Instant expires);
    /// The amount that is still counted at `time`.
    qint64 used(const QByteArray& counter, Instant time);
    /// The earliest time from `now` at which `amount` fits under `limit`. An empty window takes any amount.
    Instant fitsAt(const QByteArray& counter, qint64 amount, qint64 limit, Instant now);

    void note(const QByteArray& name, const QByteArray& value, Instant expires);
    void note(const QByteArray& name, qint64 value, Instant expires);
    std::optional<Fact> recall(const QByteArray& name, Instant now);
    /// The lowest number among the facts whose names start with `prefix`.
    std::optional<qint64> lowest(const QByteArray& prefix, Instant now);
    void clear();

private:
    /// A counter's sum, which holds from one time until its first spending expires.
    struct Window {
        qint64 sum = 0;
        Instant from;
        Instant until;
    };

    void followClock(Instant now);
    QByteArray sweep(Instant now);
    void forget();
    void writeBack();
    void writeSpendings(const QByteArray& counter);

    Database m_database;
    Instant m_nextSweep;
    QByteArray m_sweptTo;
    // Within a transaction, what is known is not read again unless another program has written, and what is
    // spent or noted is written once, at its end.
    qint64 m_version = 0;
    QHash<QByteArray, Window> m_windows;
    QHash<QByteArray, Fact> m_facts;
    QHash<QByteArray, Fact> m_lowest;
    QHash<QByteArray, std::map<Instant, qint64>> m_unwrittenSpendings;
    QSet<QByteArray> m_unwrittenFacts;
};

} // namespace sk::sql
