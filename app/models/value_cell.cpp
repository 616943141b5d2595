#include "app/models/value_cell.h"

#include "app/base/instant.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

/// Seconds or milliseconds between 2015 and 2040. User ids reach that range too, so a name that says "id" wins.
std::optional<Instant> unixTimeIn(const json::Value& value)
{
    constexpr double earliest = 1.42e9;
    constexpr double latest = 2.21e9;
    const double number = value.toDouble().value_or(0);
    for (const double seconds : {number, number / 1000}) {
        if (seconds >= earliest && seconds <= latest && !value.name().endsWith("id", Qt::CaseInsensitive))
            return fromUnixSeconds(qint64(seconds));
    }
    return {};
}

} // namespace

Cell valueCell(const json::Value& value)
{
    if (!value)
        return {};
    constexpr std::array tones{Tone::Keyword, Tone::Keyword, Tone::Number,
                               Tone::String,  Tone::Plain,   Tone::Plain};
    Cell cell{json::preview(value, 200), tones[size_t(value.kind())], true};
    if (const auto time = unixTimeIn(value)) {
        cell.hint = localTime(*time);
        cell.tip = exactTime(*time);
    }
    return cell;
}

} // namespace sk
