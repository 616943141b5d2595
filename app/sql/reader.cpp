#include "app/sql/reader.h"

#include "app/base/tr.h"

#include <QDir>
#include <QFile>

#include <sqlite3.h>

namespace sk::sql
{

namespace
{

constexpr int longestValue = 64 * 1024 * 1024;

int allowOnlyReading(void*, int action, const char*, const char*, const char*, const char*)
{
    const bool reads = action == SQLITE_SELECT || action == SQLITE_READ || action == SQLITE_FUNCTION ||
                       action == SQLITE_RECURSIVE;
    return reads ? SQLITE_OK : SQLITE_DENY;
}

void giveResult(sqlite3_context* call, const Datum& result)
{
    if (const auto* integer = std::get_if<qint64>(&result))
        sqlite3_result_int64(call, *integer);
    else if (const auto* real = std::get_if<double>(&result))
        sqlite3_result_double(call, *real);
    else if (const auto* text = std::get_if<QByteArray>(&result))
        sqlite3_result_text64(call, text->constData(), text->size(), SQLITE_TRANSIENT, SQLITE_UTF8);
}

void callFunction(sqlite3_context* call, int count, sqlite3_value** values)
{
    QVarLengthArray<Datum, 4> arguments;
    for (sqlite3_value* value : std::span(values, count))
        arguments.append(borrow(value));
    try {
        giveResult(call, (*static_cast<Reader::Function*>(sqlite3_user_data(call)))(
                             {arguments.data(), size_t(count)}));
    } catch (const Failure& failure) {
        sqlite3_result_error(call, failure.message.toUtf8().constData(), -1);
    }
}

} // namespace

Reader::Reader(const QString& path, const std::atomic<bool>* stop)
    : m_handle(openHandle(path, SQLITE_OPEN_READONLY))
{
    sqlite3* handle = m_handle.get();
    sqlite3_limit(handle, SQLITE_LIMIT_LENGTH, longestValue);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(handle, SQLITE_DBCONFIG_DQS_DML, 0, nullptr); // a misspelt "column" is no string
    query("PRAGMA temp_store = FILE").next();                       // a sort may not fit in memory
    query("PRAGMA threads = 2").next();
    // A scan reads no page twice, and is quicker through a few pages that stay in the processor's cache.
    query("PRAGMA cache_size = 16").next();
    Rows version = query("PRAGMA user_version");
    m_version = version.next() ? int(version.integer(0)) : 0;
    // SQLite sets these tables up on first use, with steps that the authorizer would refuse.
    query("SELECT * FROM json_each('1'), json_tree('1')").next();
    sqlite3_set_authorizer(handle, allowOnlyReading, nullptr);
    if (stop) {
        const auto isStopped = [](void* flag) { return int(static_cast<std::atomic<bool>*>(flag)->load()); };
        sqlite3_progress_handler(handle, 200, isStopped, const_cast<std::atomic<bool>*>(stop));
    }
}

bool Reader::recognises(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

Rows Reader::query(const QString& sql)
{
    if (const auto known = m_statements.find(sql); known != m_statements.end())
        return Rows(known->second.get());
    const QByteArray text = sql.toUtf8();
    const char* rest = text.constData();
    const auto prepareNext = [&] {
        sqlite3_stmt* prepared = nullptr;
        const int status = sqlite3_prepare_v2(m_handle.get(), rest, -1, &prepared, &rest);
        Statement statement(prepared, sqlite3_finalize);
        if (status == SQLITE_AUTH || (prepared && !sqlite3_stmt_readonly(prepared)))
            throw Failure{Tr::tr("Only a query that reads is allowed."), Fault::Invalid};
        if (status != SQLITE_OK)
            raise(m_handle.get());
        return statement;
    };
    Statement statement = prepareNext();
    if (!statement || prepareNext())
        throw Failure{Tr::tr("Give exactly one SQL statement."), Fault::Invalid};
    return Rows(m_statements.emplace(sql, std::move(statement)).first->second.get());
}

QStringList Reader::columnsOf(const QString& table)
{
    if (!query("SELECT 1 FROM sqlite_master WHERE type = 'table' AND name = " + literal(table)).next())
        return {};
    return query("SELECT * FROM " + literal(table)).columns();
}

void Reader::define(const char* name, int arguments, Function function)
{
    sqlite3_create_function(m_handle.get(), name, arguments, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                            &m_functions.emplace_back(std::move(function)), callFunction, nullptr, nullptr);
}

QString literal(QString text)
{
    return '\'' + text.replace('\'', "''") + '\'';
}

} // namespace sk::sql
