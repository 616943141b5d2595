#pragma once

#include "app/storage/record.h"

namespace sk
{

/// One --set, --add, --remove or --move.
struct PathEdit {
    enum class Kind { Set, Add, Remove, Move };

    Kind kind = Kind::Set;
    json::Path path;
    json::Value value;
    json::Path destination;

    /// Reads PATH=JSON, PATH=NUMBER, PATH or PATH=PATH.
    static Result<PathEdit> parse(Kind kind, const QString& text);
    static QString optionName(Kind kind);
    /// As it would be typed in a POSIX shell.
    QString toArguments() const;
};

/// What a * or a [Id:…] means when it matches nothing.
enum class NoMatch {
    IsError,
    IsHarmless ///< a * has nothing to do, and an entry without the named item is left as it is
};

Result<json::Value> applyEdits(const json::Value& root, const QList<PathEdit>& edits,
                               NoMatch noMatch = NoMatch::IsError);
/// The path with each position replaced by the id of the item that stands there in `root`, where it has one.
json::Path pinnedToItems(const json::Path& path, json::Value root);
/// The additions that no other edit overrides, and that can therefore be made again on another value.
QList<Addition> additionsIn(const QList<PathEdit>& edits);
/// Edits that turn one value into the other. An array that grew or shrank is set whole. A number is added to
/// where `additions` say so.
QList<PathEdit> editsBetween(const json::Value& before, const json::Value& after, qsizetype most = -1,
                             const QList<Addition>& additions = {});
QString toArguments(const QList<PathEdit>& edits);
QString shellQuoted(QString word);

} // namespace sk
