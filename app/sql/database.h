#pragma once

#include "app/base/instant.h"
#include "app/base/text.h"

#include <exception>
#include <memory>
#include <type_traits>
#include <unordered_map>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;
struct sqlite3_value;

namespace sk::sql
{

/// Thrown by this layer, and turned into a Result by guarded() before it leaves a storage class.
struct Failure {
    QString message;
    Fault fault = Fault::File;
};

template <class T>
struct AsResult {
    using Type = Result<T>;
};

template <class T>
struct AsResult<Result<T>> {
    using Type = Result<T>;
};

template <class Work>
auto guarded(Work work) -> typename AsResult<decltype(work())>::Type
{
    try {
        if constexpr (std::is_void_v<decltype(work())>) {
            work();
            return {};
        } else {
            return work();
        }
    } catch (const Failure& failure) {
        return fail(failure.fault, failure.message);
    }
}

using Handle = std::unique_ptr<sqlite3, int (*)(sqlite3*)>;
using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;
/// NULL, an integer, a real number or text.
using Datum = std::variant<std::monostate, qint64, double, QByteArray>;

Handle openHandle(const QString& path, int flags);
[[noreturn]] void raise(sqlite3* handle);
/// Text is not copied, and lasts only as long as the value.
Datum borrow(sqlite3_value* value);

/// A running query.
class Rows
{
public:
    explicit Rows(sqlite3_stmt* statement) : m_statement(statement) {}
    Rows(Rows&& other) noexcept : m_statement(std::exchange(other.m_statement, nullptr)) {}
    ~Rows();

    bool next();

    qint64 integer(int column) const;
    QByteArray bytes(int column) const;
    Datum datum(int column) const;
    QStringList columns() const;
    QString text(int column) const { return toText(toView(bytes(column))); }
    Instant time(int column) const { return Instant(Duration(integer(column))); }

    template <class T>
    void bind(int position, const T& value)
    {
        if constexpr (std::is_same_v<T, Instant>)
            bindInteger(position, value.time_since_epoch().count());
        else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>)
            bindInteger(position, qint64(value));
        else if constexpr (std::is_same_v<T, QString>)
            bindText(position, value.toUtf8());
        else
            bindText(position, value);
    }

private:
    void bindInteger(int position, qint64 value);
    void bindText(int position, const QByteArray& utf8);

    sqlite3_stmt* m_statement;
};

enum class Durability { Full, Scratch };

struct Schema {
    /// The SQL that makes format version 1, then each later one from the one before. Released steps never
    /// change.
    QList<const char*> steps;
    Durability durability = Durability::Full;
    int pageBytes = 4096;
};

/// A SQLite file that only its owner can read, and that several programs can use at once.
class Database
{
public:
    /// Creates or upgrades the file if need be. One from a newer version, or a damaged one, is refused and left
    /// as it is.
    Database(const QString& path, const Schema& schema);

    /// `sql` must be a literal: statements are cached by its address.
    template <class... Values>
    Rows query(const char* sql, const Values&... values)
    {
        Rows rows(prepare(sql));
        [[maybe_unused]] int position = 0;
        (rows.bind(++position, values), ...);
        return rows;
    }

    /// Returns how many rows changed.
    template <class... Values>
    qint64 run(const char* sql, const Values&... values)
    {
        query(sql, values...).next();
        return changedRows();
    }

    /// The first column of the first row, or 0.
    template <class... Values>
    qint64 integer(const char* sql, const Values&... values)
    {
        Rows rows = query(sql, values...);
        return rows.next() ? rows.integer(0) : 0;
    }

    /// Runs `work` holding the write lock, and keeps all of its changes or none. Transactions nest.
    void transact(const std::function<void()>& work);
    /// How long to wait for another program's lock before failing with Fault::Busy.
    void setPatience(std::chrono::milliseconds patience);
    QString path() const;
    bool isInTransaction() const;
    /// The id of the row that was inserted last.
    qint64 lastRow() const;
    /// Leaves one file that any tool can read, even in a read-only folder.
    void seal();
    /// Empties the write-ahead log, so that deleted bytes are gone from the disk.
    void scrub();

private:
    sqlite3_stmt* prepare(const char* sql);
    qint64 changedRows() const;
    void execute(const QByteArray& sql);
    void upgrade(const Schema& schema);

    Handle m_handle;
    std::exception_ptr m_innerFailure;
    std::unordered_map<const char*, Statement> m_statements;
};

} // namespace sk::sql
