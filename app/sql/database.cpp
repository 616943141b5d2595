#include "app/sql/database.h"

#include "app/base/tr.h"

#include <QDir>
#include <QFile>
#include <QLockFile>
#include <sqlite3.h>

namespace sk::sql
{

namespace
{

constexpr int busyTimeoutMs = 15'000;

[[noreturn]] void raise(const QString& path, const QString& cause, Fault fault = Fault::File)
{
    throw Failure{Tr::tr("Cannot use %1: %2.").arg(QDir::toNativeSeparators(path), cause), fault};
}

/// SQLite gives its side files the permissions of the main one.
void createPrivately(const QString& path)
{
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner) && !file.exists())
        raise(path, file.errorString());
}

} // namespace

void raise(sqlite3* handle)
{
    if (sqlite3_errcode(handle) == SQLITE_ERROR &&
        sqlite3_db_readonly(handle, "main")) // a user's own query is at fault
        throw Failure{Tr::tr("SQL: %1.").arg(printable(QString::fromUtf8(sqlite3_errmsg(handle)))),
                      Fault::Invalid};
    raise(QString::fromUtf8(sqlite3_db_filename(handle, "main")), QString::fromUtf8(sqlite3_errmsg(handle)),
          sqlite3_errcode(handle) == SQLITE_BUSY ? Fault::Busy : Fault::File);
}

Handle openHandle(const QString& path, int flags)
{
    // Counting its memory would take a lock for each allocation.
    [[maybe_unused]] static const int configured = sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(QFileInfo(path).absoluteFilePath().toUtf8().constData(), &opened,
                                       flags | SQLITE_OPEN_NOMUTEX, nullptr);
    Handle handle(opened, sqlite3_close);
    if (status != SQLITE_OK)
        raise(path, QString::fromUtf8(sqlite3_errstr(status)));
    sqlite3_busy_timeout(opened, busyTimeoutMs);
    // Keeps values out of the system's temporary folder.
    sqlite3_exec(opened, "PRAGMA temp_store = MEMORY", nullptr, nullptr, nullptr);
    return handle;
}

Datum borrow(sqlite3_value* value)
{
    switch (sqlite3_value_type(value)) {
    case SQLITE_NULL: return {};
    case SQLITE_INTEGER: return qint64(sqlite3_value_int64(value));
    case SQLITE_FLOAT: return sqlite3_value_double(value);
    default: break;
    }
    const auto* data = static_cast<const char*>(sqlite3_value_blob(value));
    return QByteArray::fromRawData(data, sqlite3_value_bytes(value));
}

Rows::~Rows()
{
    if (!m_statement)
        return;
    sqlite3_reset(m_statement);
    sqlite3_clear_bindings(m_statement);
}

bool Rows::next()
{
    const int status = sqlite3_step(m_statement);
    if (status != SQLITE_ROW && status != SQLITE_DONE)
        raise(sqlite3_db_handle(m_statement));
    return status == SQLITE_ROW;
}

qint64 Rows::integer(int column) const
{
    return sqlite3_column_int64(m_statement, column);
}

QByteArray Rows::bytes(int column) const
{
    const auto* data = static_cast<const char*>(sqlite3_column_blob(m_statement, column));
    return {data, sqlite3_column_bytes(m_statement, column)};
}

Datum Rows::datum(int column) const
{
    const Datum borrowed = borrow(sqlite3_column_value(m_statement, column));
    return std::holds_alternative<QByteArray>(borrowed) ? bytes(column) : borrowed;
}

QStringList Rows::columns() const
{
    QStringList names;
    for (int column = 0; column < sqlite3_column_count(m_statement); ++column)
        names << QString::fromUtf8(sqlite3_column_name(m_statement, column));
    return names;
}

void Rows::bindInteger(int position, qint64 value)
{
    sqlite3_bind_int64(m_statement, position, value);
}

void Rows::bindText(int position, const QByteArray& utf8)
{
    if (sqlite3_bind_text64(m_statement, position, utf8.constData(), utf8.size(), SQLITE_TRANSIENT,
                            SQLITE_UTF8) != SQLITE_OK)
        raise(sqlite3_db_handle(m_statement));
}

Database::Database(const QString& path, const Schema& schema) : m_handle(nullptr, sqlite3_close)
{
    createPrivately(path);
    m_handle = openHandle(path, SQLITE_OPEN_READWRITE);
    execute(schema.durability == Durability::Full ? "PRAGMA synchronous = FULL; PRAGMA secure_delete = ON"
                                                  : "PRAGMA synchronous = OFF; PRAGMA secure_delete = OFF");
    // Short checkpoints, since they hold the thread.
    sqlite3_wal_autocheckpoint(m_handle.get(), (4 << 20) / schema.pageBytes);
    if (integer("PRAGMA user_version") == 0) {
        // SQLite does not wait for a change of journal mode, so programs that start together take turns.
        QLockFile creating(path + ".lock");
        creating.tryLock(busyTimeoutMs);
        if (integer("PRAGMA user_version") == 0) {
            if (integer("SELECT count(*) FROM sqlite_master") > 0)
                raise(path, Tr::tr("it was not made by Storekeeper"));
            execute("PRAGMA page_size = " + QByteArray::number(schema.pageBytes) +
                    "; PRAGMA journal_mode = WAL");
            upgrade(schema);
        }
    }
    if (integer("PRAGMA user_version") > schema.steps.size())
        raise(path, Tr::tr("it was made by a newer Storekeeper"));
    if (integer("PRAGMA user_version") < schema.steps.size())
        upgrade(schema);
}

void Database::upgrade(const Schema& schema)
{
    transact([&] {
        for (const char* step : schema.steps.mid(integer("PRAGMA user_version")))
            execute(step);
        execute("PRAGMA user_version = " + QByteArray::number(schema.steps.size()));
    });
}

void Database::transact(const std::function<void()>& work)
{
    const bool isInner = isInTransaction();
    if (!isInner) {
        m_innerFailure = nullptr;
        run("BEGIN IMMEDIATE");
    }
    try {
        work();
        if (!isInner && m_innerFailure) // even one that was caught has left its work half done
            std::rethrow_exception(m_innerFailure);
        if (!isInner)
            run("COMMIT");
    } catch (...) {
        if (isInner)
            m_innerFailure = std::current_exception();
        else
            sqlite3_exec(m_handle.get(), "ROLLBACK", nullptr, nullptr, nullptr);
        throw;
    }
}

qint64 Database::lastRow() const
{
    return sqlite3_last_insert_rowid(m_handle.get());
}

void Database::setPatience(std::chrono::milliseconds patience)
{
    sqlite3_busy_timeout(m_handle.get(), int(patience.count()));
}

QString Database::path() const
{
    return QString::fromUtf8(sqlite3_db_filename(m_handle.get(), "main"));
}

bool Database::isInTransaction() const
{
    return !sqlite3_get_autocommit(m_handle.get());
}

void Database::seal()
{
    execute("PRAGMA journal_mode = DELETE");
}

void Database::scrub()
{
    if (sqlite3_wal_checkpoint_v2(m_handle.get(), nullptr, SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr) !=
        SQLITE_OK)
        raise(m_handle.get());
}

sqlite3_stmt* Database::prepare(const char* sql)
{
    if (const auto cached = m_statements.find(sql); cached != m_statements.end())
        return cached->second.get();
    sqlite3_stmt* statement = nullptr;
    if (sqlite3_prepare_v2(m_handle.get(), sql, -1, &statement, nullptr) != SQLITE_OK)
        raise(m_handle.get());
    m_statements.emplace(sql, Statement(statement, sqlite3_finalize));
    return statement;
}

qint64 Database::changedRows() const
{
    return sqlite3_changes(m_handle.get());
}

void Database::execute(const QByteArray& sql)
{
    if (sqlite3_exec(m_handle.get(), sql.constData(), nullptr, nullptr, nullptr) != SQLITE_OK)
        raise(m_handle.get());
}

} // namespace sk::sql
