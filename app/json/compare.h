#pragma once

#include "app/json/value.h"

#include <unordered_map>

namespace sk::json
{

/// A hash of meaning: member order, white space, escapes and the spelling of numbers do not count.
size_t fingerprint(const Value& value);

/// Equal in meaning. Two absent values are equal.
bool equal(const Value& left, const Value& right);
/// The same text, but for white space.
bool sameSpelling(const Value& left, const Value& right);
/// Equal to a game, whose numbers are doubles.
bool equalAsDoubles(const Value& left, const Value& right);

/// How the largest number anywhere in the value compares with 2^53.
struct NumberRange {
    bool atSafeLimit = false;
    bool pastSafeLimit = false;
    bool pastDouble = false; ///< a game would read it as infinity, or not at all
};
NumberRange numberRange(const Value& value);

/// An object's members by name, for when many are looked up.
class Members
{
public:
    explicit Members(const Value& object);
    /// The member that has the same name as `member` of another object.
    Value matching(const Value& member) const;

private:
    Value m_object;
    std::unordered_map<std::string, Value> m_byName;
};

} // namespace sk::json
