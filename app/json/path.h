#pragma once

#include "app/json/items.h"
#include "app/json/pointer.h"

namespace sk::json
{

/// One step of a Path.
class Step
{
public:
    /// "*".
    Step() = default;
    explicit Step(const QString& name);

    bool isWildcard() const { return !m_name; }
    /// A member's name, a position or a selector.
    const QString& name() const { return *m_name; }
    const std::optional<qsizetype>& position() const { return m_position; }
    bool isSelector() const { return m_selector.has_value(); }

    /// Whether it stands for any number of this table's children, and not for one.
    bool selectsIn(const Value& table) const { return isWildcard() || (m_selector && table.is(Kind::Array)); }
    bool matches(const Value& child, qsizetype position) const;
    bool operator==(const Step& other) const { return m_name == other.m_name; }

private:
    std::optional<QString> m_name;
    std::optional<qsizetype> m_position;
    std::optional<Selector> m_selector;
};

using Steps = std::span<const Step>;

/// The one path language of edits, tests, columns, kept paths and rollbacks: JSON Pointer, with * for every
/// item or member and [Id:pet-7] for the items with that member. It always leads into encoded JSON.
class Path
{
public:
    Path() = default;
    Path(const Pointer& place);
    explicit Path(Steps steps) : m_steps(steps.begin(), steps.end()) {}

    static Result<Path> parse(const QString& text);
    /// Paths as people type them in one field, with commas or semicolons between.
    static Result<QList<Path>> parseList(const QString& text);
    QString toString() const;
    QString describe() const;

    Steps steps() const { return m_steps; }
    bool isRoot() const { return m_steps.empty(); }
    bool hasWildcard() const;
    bool hasPosition() const;
    /// Nothing if it has a wildcard. A selector then leads to its first match.
    std::optional<Pointer> toPointer() const;

    /// Whether all that `other` names lies in what this names.
    bool contains(const Path& other) const;
    /// False only if the two cannot meet in any value.
    bool mayOverlap(const Path& other) const;
    bool operator==(const Path&) const = default;

    /// Hands over each match until `use` returns true, and says whether it did.
    bool anyMatch(const Value& root, const std::function<bool(const Value&)>& use) const;
    /// The one match or, where the path selects, a list of them all. Absent if there is none.
    Value find(const Value& root) const;

private:
    std::vector<Step> m_steps;
};

} // namespace sk::json
