#include "app/net/limit_headers.h"

namespace sk
{

namespace
{

constexpr std::chrono::seconds longestWait = 24h;

std::optional<double> toNumber(const QByteArray& text)
{
    bool ok = false;
    const double number = text.trimmed().toDouble(&ok);
    return ok && number >= 0 && number < 1e15 ? std::optional(number) : std::nullopt;
}

/// A header can hold one number for each window.
QList<double> toNumbers(const QByteArray& header)
{
    QList<double> numbers;
    for (const QByteArray& part : header.split(',')) {
        if (const auto number = toNumber(part))
            numbers.append(*number);
    }
    return numbers;
}

std::optional<Duration> longestOf(const QByteArray& header)
{
    const QList<double> seconds = toNumbers(header);
    if (seconds.isEmpty())
        return {};
    return ceil<Duration>(
        std::chrono::duration<double>(std::min<double>(std::ranges::max(seconds), longestWait.count())));
}

} // namespace

QList<QuotaWindow> parseQuotaWindows(const QByteArray& header)
{
    constexpr qsizetype maxWindows = 8;
    // Where windows are named, the bare first number only repeats the one that is closest to running out.
    const bool named = header.contains("w=");
    QList<QuotaWindow> windows;
    for (const QByteArray& part : header.split(',')) {
        const QList<QByteArray> fields = part.split(';');
        const auto limit = toNumber(fields.first());
        std::optional<double> seconds = named ? std::nullopt : std::optional(60.0);
        for (const QByteArray& field : fields) {
            if (field.trimmed().startsWith("w="))
                seconds = toNumber(field.trimmed().mid(2));
        }
        if (limit < 1 || seconds < 1 || *seconds > double(longestWait.count()))
            continue;
        const QuotaWindow window{qint64(*limit), std::chrono::seconds(qint64(*seconds))};
        const auto same = std::ranges::find(windows, window.length, &QuotaWindow::length);
        if (same != windows.end())
            same->limit = std::min(same->limit, window.limit);
        else if (windows.size() < maxWindows)
            windows.append(window);
    }
    return windows;
}

LimitHeaders LimitHeaders::of(const Response& response)
{
    LimitHeaders headers{.reset = longestOf(response.header("x-ratelimit-reset"))};
    if (const auto remaining = toNumbers(response.header("x-ratelimit-remaining")); !remaining.isEmpty())
        headers.remaining = qint64(std::ranges::min(remaining));
    const QByteArray retryAfter = response.header("retry-after");
    if (const auto date = retryAfter.contains(':') ? fromHttpDate(retryAfter) : std::nullopt)
        headers.retryAfter = std::clamp<Duration>(*date - response.date, 0s, longestWait);
    else
        headers.retryAfter = longestOf(retryAfter);
    return headers;
}

} // namespace sk
