#pragma once

#include "app/base/result.h"
#include "app/json/pointer.h"

namespace sk
{

/// Hands over everything that the path matches. A step "*" matches every item or member, and a path leads into
/// JSON that is held in a string or a buffer. Returning true stops it, and makes the result true.
bool anyAt(const json::Value& root, const json::Pointer& path,
           const std::function<bool(const json::Value&)>& use);

/// One test of a value. Types are never converted: "5" is not 5, and only numbers have an order.
struct ValueTest {
    enum class Comparison { Above, AtLeast, Below, AtMost, Equal, Unequal, Contains, Exists, Missing };
    static constexpr std::array spellings{">", ">=", "<", "<=", "=", "!=", "contains", "exists", "missing"};

    json::Pointer path;
    Comparison comparison = Comparison::Exists;
    json::Value operand;

    /// An operand that is not JSON is a string.
    static Result<ValueTest> make(const QString& path, Comparison comparison, const QString& operand);
    /// "/Data/Coins > 1000000".
    static Result<ValueTest> parse(const QString& text);
    QString toString() const;

    bool holdsFor(const json::Value& value) const;
    /// A look at the bare text that rules most values out, for a fraction of the cost of parsing them.
    bool mightHoldFor(std::string_view text) const;
};

} // namespace sk
