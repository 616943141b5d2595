#pragma once

#include "app/base/task.h"
#include "app/core/entry.h"
#include "app/json/path.h"
#include "app/sql/reader.h"

#include <QLockFile>

namespace sk
{

enum class ExportFormat { Sqlite, JsonLines, Csv };

/// By the file name's ending.
Result<ExportFormat> exportFormatOf(const QString& path);
QString partialPathOf(const QString& path);

/// An export in the making. Whatever its format, it gathers in FILE.partial as SQLite, which can take the same
/// entry twice and survives a kill.
class ExportFile
{
public:
    /// Carries on with the partial file if that has the same `identity`, and otherwise starts afresh.
    static Result<std::unique_ptr<ExportFile>> open(const QString& path, const QString& identity);
    static void abandon(const QString& path);
    /// Throws sql::Failure; use open().
    ExportFile(const QString& path, const QString& identity);

    bool isFresh() const { return m_isFresh; }
    void add(Entry entry) { m_unwritten.append(std::move(entry)); }
    /// Puts what was added on disk. Until it ends, only add() may be called.
    Task<Result<>> flush();
    /// Takes out the entries that `isUnwanted` picks, which it sees without their values.
    Result<> drop(const std::function<bool(const Entry&)>& isUnwanted);
    /// Gives the file its format and its name. In CSV, `columns` stand in for the whole value. Returns those of
    /// them that no entry has.
    Task<Result<QList<json::Path>>> finish(QList<json::Path> columns);

private:
    Result<> write(const QList<Entry>& entries);
    Task<Result<>> convert(ExportFormat format, QList<json::Path> columns);

    QString m_path;
    QLockFile m_lock;
    std::optional<sql::Database> m_database;
    QList<Entry> m_unwritten;
    QList<json::Path> m_emptyColumns;
    bool m_isFresh = false;
};

/// Refuses what is not one of our SQLite exports, or is from a newer version. Throws sql::Failure.
void checkIsExport(sql::Reader& reader, const QString& path);
/// The columns of `entries`, in order, as a record.
QByteArray recordIn(const sql::Rows& row);

} // namespace sk
