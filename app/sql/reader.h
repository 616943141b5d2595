#pragma once

#include "app/sql/database.h"

#include <atomic>
#include <list>
#include <span>

namespace sk::sql
{

/// Someone else's SQLite file, or an export. No statement can change it, or reach any other file.
class Reader
{
public:
    using Function = std::function<Datum(std::span<const Datum> arguments)>;

    /// Setting `stop`, from any thread, makes the running query fail.
    explicit Reader(const QString& path, const std::atomic<bool>* stop = nullptr);

    static bool recognises(const QString& path);

    /// Exactly one statement. Asking for the same text again starts it over.
    Rows query(const QString& sql);
    /// Empty if there is no such table.
    QStringList columnsOf(const QString& table);
    int formatVersion() const { return m_version; }
    /// The function may throw Failure. Its arguments last only for the call.
    void define(const char* name, int arguments, Function function);

private:
    std::list<Function> m_functions;
    Handle m_handle;
    std::map<QString, Statement> m_statements;
    int m_version = 0;
};

/// A string literal that stands for exactly the text.
QString literal(QString text);

} // namespace sk::sql
