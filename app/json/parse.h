#pragma once

#include "app/json/value.h"

namespace sk::json
{

constexpr int maxDepth = 1000;
/// Twice what the largest entry can hold. It bounds the memory that any text can cost.
constexpr size_t maxValues = size_t(4) * 1024 * 1024;

struct ParseError {
    qsizetype offset = 0; ///< in bytes
    qsizetype line = 1;
    qsizetype column = 1; ///< in characters
    QString cause;

    static ParseError at(const QByteArray& text, qsizetype offset, QString cause);
    QString describe() const;
};

using Parsed = tl::expected<Value, ParseError>;

/// Strict JSON, with no repeated member names and at most maxDepth levels.
Parsed parse(const QByteArray& text);
/// Holds a value that read() gave to the rules of parse().
Parsed checkStrict(const Value& value);

/// For text that a service sent or that this program built: repeated names pass, so that a damaged value can
/// be opened and mended, and an envelope may add a few levels. Absent if the text is not JSON.
Value read(const QByteArray& text);

} // namespace sk::json
