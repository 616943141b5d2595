#pragma once

#include "app/base/result.h"
#include "app/core/limits.h"

#include <QCommandLineParser>
#include <QMap>

namespace sk
{

/// The options that both programs take.
struct Options {
    bool sandbox = false;
    QString connection;
    std::optional<UniverseId> universe;
    QString baseUrl;
    std::optional<qint64> players;
    std::optional<int> share;
    QMap<RequestClass, qint64> rates;
    bool readOnly = false;
    QString dataDir;

    static QList<QCommandLineOption> definitions();
    static Result<Options> from(const QCommandLineParser& parser);
};

QString dataDirIn(const QCommandLineParser& parser);

/// A whole number within a range, with `what` naming it in the error.
Result<qint64> parseInteger(const QString& text, const QString& what, qint64 min, qint64 max);

} // namespace sk
