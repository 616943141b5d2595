#pragma once

#include "app/json/value.h"

namespace sk::json
{

/// One place in a value, spelt as a JSON Pointer (RFC 6901). What people type is a Path, which can name many.
/// Pointers share their parents, so that many deep ones take little memory.
class Pointer
{
public:
    Pointer() = default;
    Pointer(std::initializer_list<QString> steps) : Pointer(QStringList(steps)) {}
    explicit Pointer(const QStringList& steps);

    static Result<Pointer> parse(const QString& text);
    QString toString() const;
    /// For people: the root has a name.
    QString describe() const;

    QStringList steps() const;
    qsizetype depth() const { return m_last ? m_last->depth : 0; }
    bool isRoot() const { return !m_last; }
    const QString& lastStep() const { return m_last->step; }
    Pointer parent() const;
    Pointer operator/(const QString& step) const;
    Pointer operator/(qsizetype position) const { return *this / QString::number(position); }

    /// Whether `other` is this place or lies below it.
    bool contains(Pointer other) const;
    bool operator==(const Pointer& other) const { return depth() == other.depth() && contains(other); }

    /// It leads into JSON that is held in a string or a buffer, too.
    Value find(Value root) const;

private:
    struct Link {
        std::shared_ptr<const Link> parent;
        QString step;
        qsizetype depth = 0;
    };

    std::shared_ptr<const Link> m_last;
};

/// The array position that a step spells.
std::optional<qsizetype> toPosition(const QString& step);
/// A member by its name, or an item by its position or as [Id:pet-7]. The parent is not decoded.
Value child(const Value& parent, const QString& step);

} // namespace sk::json
