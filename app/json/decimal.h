#pragma once

#include <QByteArray>
#include <optional>
#include <string>
#include <string_view>

namespace sk::json
{

/// The exact meaning of a JSON number: 1.0, 1 and 10e-1 are one Decimal, and 2^53 + 1 is not 2^53.
struct Decimal {
    explicit Decimal(std::string_view number);

    bool negative = false;
    std::string digits; ///< without leading or trailing zeros, so empty for zero
    qint64 exponent = 0;

    bool isInteger() const { return exponent >= 0; }
    std::optional<qint64> toInteger() const;
    /// Compares the magnitude with 2^53, past which a double no longer holds every integer.
    std::strong_ordering compareWithSafeLimit() const;
    /// A game would read it as infinity.
    bool isPastDouble() const;
};

/// The exact sum, as JSON. Nothing if that would run to hundreds of digits.
std::optional<QByteArray> add(std::string_view left, std::string_view right);
QByteArray negate(std::string_view number);

} // namespace sk::json
