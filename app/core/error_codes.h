#pragma once

#include <QList>
#include <QString>

namespace sk
{

/// An error that Open Cloud or a game's log can show.
struct ErrorCode {
    enum class Source { Http, Game };

    Source source = Source::Game;
    int number = 0; ///< 0 if it has only a name
    QStringList names;
    QString meaning;
    QString advice;

    /// "HTTP 429 RESOURCE_EXHAUSTED", "301 GetAsyncThrottle".
    QString title() const;
    QString where() const;
};

QList<ErrorCode> errorCodes();
/// The codes that a number, a name or a line pasted from a log refers to.
QList<ErrorCode> explain(const QString& text);

} // namespace sk
