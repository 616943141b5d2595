#pragma once

#include "app/storage/record.h"

namespace sk
{

/// One --set, --add, --remove or --move.
struct PathEdit {
    enum class Kind { Set, Add, Remove, Move };

    Kind kind = Kind::Set;
    json::Pointer path;
    json::Value value;
    json::Pointer destination;

    /// Reads PATH=JSON, PATH=NUMBER, PATH or PATH=PATH.
    static Result<PathEdit> parse(Kind kind, const QString& text);
    static QString optionName(Kind kind);
    /// As it would be typed in a POSIX shell.
    QString toArguments() const;
};

/// Paths lead into JSON that is held in a string or a buffer, too.
Result<json::Value> applyEdits(json::Value root, const QList<PathEdit>& edits);
/// The additions that no other edit overrides, and that can therefore be made again on another value.
QList<Addition> additionsIn(const QList<PathEdit>& edits);
/// Edits that turn one value into the other. An array that grew or shrank is set whole.
QList<PathEdit> editsBetween(const json::Value& before, const json::Value& after);
QString toArguments(const QList<PathEdit>& edits);
QString shellQuoted(QString word);

} // namespace sk
