#pragma once

#include "app/json/path.h"

#include <array>

namespace sk
{

/// A test of a value. Types are never converted: "5" is not 5, and only numbers have an order.
struct ValueTest {
    enum class Comparison {
        Above,
        AtLeast,
        Below,
        AtMost,
        Equal,
        Unequal,
        Contains,
        Exists,
        Missing,
        Is,
        Any,
        And,
        Or,
        Not
    };
    static constexpr std::array spellings{">",      ">=",      "<",  "<=",  "=",   "!=", "contains",
                                          "exists", "missing", "is", "any", "and", "or", "not"};

    json::Path path;
    Comparison comparison = Comparison::Exists;
    json::Value operand;
    std::vector<ValueTest> parts; ///< of Any, And, Or and Not

    /// One comparison, from a form's fields. An operand that is not JSON is a string.
    static Result<ValueTest> make(const QString& path, Comparison comparison, const QString& operand);
    /// "/Data/Version != 3 and not (/Data/Level > 100)". All of the text must be understood.
    static Result<ValueTest> parse(const QString& text);
    QString toString() const;

    bool holdsFor(const json::Value& value) const;
    /// A look at the bare text that rules most values out, for a fraction of the cost of parsing them.
    bool mightHoldFor(std::string_view text) const;

    /// Each comparison in it, with its path from the root.
    QList<std::pair<json::Path, Comparison>> comparisons() const;
};

} // namespace sk
