#pragma once

#include "app/session/environment.h"

namespace sk::cli
{

struct Streams {
    QIODevice& in;
    QIODevice& out;
    QIODevice& err;
    bool errIsTerminal = false;
};

/// What a command works with.
struct Context {
    Streams streams;
    const QCommandLineParser& parser;
    QStringList arguments;
    Environment* environment = nullptr;
    Session* session = nullptr; ///< null for a command that needs no universe

    QStringList words; ///< the whole command line

    bool has(const QString& option) const { return parser.isSet(option); }
    QString value(const QString& option) const { return values(option).value(values(option).size() - 1); }
    QStringList values(const QString& option) const;
    /// The first two arguments, in the scope that --scope names.
    Address address(StoreKind kind = StoreKind::Standard) const;
    /// What --revision or --at names.
    Result<Version> version() const;
    Result<QList<json::Path>> paths(const QString& option) const;
    Result<std::optional<qint64>> integer(const QString& option, qint64 min, qint64 max) const;

    /// --at, --after and the like.
    Result<std::optional<Instant>> time(const QString& option) const;

    /// A file's text; "-" is standard input.
    Result<QByteArray> readInput(const QString& path) const;
    static QString nameOfInput(const QString& path);

    /// Results go to standard output, and messages to standard error.
    void print(const QByteArray& line) const;
    void print(const QString& line) const { print(line.toUtf8()); }
    void say(const QString& message) const;
    /// Prints the first with --json, and otherwise the second.
    void print(const QByteArray& json, const QString& plain) const
    {
        print(has("json") ? json : plain.toUtf8());
    }
    /// Aligns the columns.
    void printTable(const QList<QStringList>& rows) const;
};

/// QCommandLineParser takes -5 for an option, so negative numbers are disguised while it runs.
QString disguiseNumber(const QString& argument);
QString undisguise(QString argument);

} // namespace sk::cli
