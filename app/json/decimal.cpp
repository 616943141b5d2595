#include "app/json/decimal.h"

#include "app/base/text.h"

#include <boost/multiprecision/cpp_int.hpp>

namespace sk::json
{

Decimal::Decimal(std::string_view number) : negative(number.starts_with('-'))
{
    const size_t mark = std::min(number.find_first_of("eE"), number.size());
    if (mark < number.size())
        exponent = toBytes(number.substr(mark + 1)).toInt();
    bool inFraction = false;
    for (const char c : number.substr(0, mark)) {
        if (c == '.') {
            inFraction = true;
        } else if (c != '-') {
            exponent -= inFraction ? 1 : 0;
            if (c != '0' || !digits.empty())
                digits += c;
        }
    }
    for (; digits.ends_with('0'); ++exponent)
        digits.pop_back();
    if (digits.empty()) {
        negative = false;
        exponent = 0;
    }
}

std::optional<qint64> Decimal::toInteger() const
{
    if (!isInteger() || std::ssize(digits) + exponent > 19)
        return {};
    bool fits = false;
    const qint64 value =
        toBytes((negative ? "-0" : "0") + digits + std::string(exponent, '0')).toLongLong(&fits);
    return fits ? std::optional(value) : std::nullopt;
}

std::strong_ordering Decimal::compareWithSafeLimit() const
{
    constexpr std::string_view limit = "9007199254740992";
    const auto byLength = std::ssize(digits) + exponent <=> std::ssize(limit);
    return std::is_neq(byLength) ? byLength : std::string_view(digits) <=> limit;
}

bool Decimal::isPastDouble() const
{
    // The largest double is 1.797693134862315708e308, and up to half a step more rounds down to it.
    constexpr qint64 length = 309;
    const qint64 own = std::ssize(digits) + exponent;
    return own > length || (own == length && digits >= "179769313486231580794");
}

std::optional<QByteArray> add(std::string_view left, std::string_view right)
{
    using boost::multiprecision::cpp_int;
    constexpr qint64 maxDigits = 400; // more than the range of a double
    const Decimal a(left);
    const Decimal b(right);
    const qint64 decimals = -std::min({a.exponent, b.exponent, qint64(0)});
    if (decimals > maxDigits ||
        std::max(std::ssize(a.digits) + a.exponent, std::ssize(b.digits) + b.exponent) > maxDigits)
        return {};

    const auto scaled = [decimals](const Decimal& number) {
        if (number.digits.empty())
            return cpp_int(0);
        return cpp_int((number.negative ? "-" : "") + number.digits +
                       std::string(number.exponent + decimals, '0'));
    };
    const cpp_int sum = scaled(a) + scaled(b);
    QByteArray text = toBytes(cpp_int(abs(sum)).str()).rightJustified(decimals + 1, '0');
    if (decimals > 0) {
        text.insert(text.size() - decimals, '.');
        while (text.endsWith('0'))
            text.chop(1);
        if (text.endsWith('.'))
            text.chop(1);
    }
    return sum < 0 ? text.prepend('-') : text;
}

QByteArray negate(std::string_view number)
{
    return number.starts_with('-') ? toBytes(number.substr(1)) : toBytes(number).prepend('-');
}

} // namespace sk::json
