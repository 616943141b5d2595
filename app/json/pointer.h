#pragma once

#include "app/json/value.h"

namespace sk::json
{

/// A JSON Pointer (RFC 6901).
class Pointer
{
public:
    Pointer() = default;
    Pointer(std::initializer_list<QString> steps) : m_steps(steps) {}
    explicit Pointer(QStringList steps) : m_steps(std::move(steps)) {}

    static Result<Pointer> parse(const QString& text);
    QString toString() const;
    /// For people: the root has a name.
    QString describe() const;

    const QStringList& steps() const { return m_steps; }
    bool isRoot() const { return m_steps.isEmpty(); }
    Pointer parent() const { return Pointer(m_steps.first(m_steps.size() - 1)); }
    Pointer operator/(const QString& step) const { return Pointer(m_steps + QStringList{step}); }
    Pointer operator/(qsizetype position) const { return *this / QString::number(position); }

    /// Whether `other` is this path or lies below it.
    bool contains(const Pointer& other) const;
    bool overlaps(const Pointer& other) const { return contains(other) || other.contains(*this); }
    bool operator==(const Pointer&) const = default;

    Value find(Value root) const;

private:
    QStringList m_steps;
};

/// Paths as people type them in one field, with commas or semicolons between.
Result<QList<Pointer>> parsePointers(const QString& text);
/// The array position that a step spells.
std::optional<qsizetype> toPosition(const QString& step);
Value child(const Value& parent, const QString& step);

} // namespace sk::json
