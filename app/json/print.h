#pragma once

#include "app/json/value.h"

namespace sk::json
{

// Printing changes white space alone: every name, string and number keeps its spelling.

QByteArray compact(const Value& value);
qsizetype compactSize(const Value& value);
/// Indented by two spaces a level, for a value that stands `depth` levels in.
QByteArray pretty(const Value& value, int depth = 0);
/// As parsing pretty() would give it. The value must not be absent.
Value indented(const Value& value);
/// One short line for people, cut with an ellipsis.
QString preview(const Value& value, qsizetype maxLength = 120);

QByteArray quote(const QString& text);

/// Builds the text of an object or array from the text of its parts.
class Builder
{
public:
    explicit Builder(Kind kind = Kind::Object) : m_text(kind == Kind::Object ? "{" : "[") {}

    /// `rawName` is a quoted name, or empty in an array.
    Builder& append(std::string_view rawName, std::string_view rawValue);
    Builder& item(const QByteArray& rawValue) { return append({}, toView(rawValue)); }

    Builder& raw(const QString& name, const QByteArray& rawValue);
    Builder& text(const QString& name, const QString& value) { return raw(name, quote(value)); }
    Builder& number(const QString& name, qint64 value) { return raw(name, QByteArray::number(value)); }
    Builder& flag(const QString& name, bool value) { return raw(name, value ? "true" : "false"); }
    /// Leaves an absent value out.
    Builder& value(const QString& name, const Value& value)
    {
        return value ? raw(name, compact(value)) : *this;
    }

    QByteArray build() const { return m_text + (m_text.startsWith('{') ? '}' : ']'); }

private:
    QByteArray m_text;
};

} // namespace sk::json
