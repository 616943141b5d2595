#pragma once

#include "app/json/value.h"

#include <span>

namespace sk::json
{

/// The step [Id:pet-7]: the items of a list whose member Id is that string or number.
struct Selector {
    QByteArray member;
    QString wanted;

    static std::optional<Selector> parse(const QString& step);
    bool matches(const Value& item) const;
};

/// The member that tells a list's objects apart, so that they can be matched however the list has moved.
class ItemId
{
public:
    /// A member called uuid, guid, uid or id that every object has, and that is unique in each of these
    /// versions of the list.
    static std::optional<ItemId> of(std::initializer_list<Value> versions);

    bool isIn(const Value& item) const { return bool(item[m_member]); }
    /// The same for the same item in any version.
    size_t keyOf(const Value& item) const;
    /// The selector that names the item.
    QString stepTo(const Value& item) const;

private:
    explicit ItemId(std::string member) : m_member(std::move(member)) {}
    bool tellsApart(const Value& list) const;

    std::string m_member;
};

} // namespace sk::json
