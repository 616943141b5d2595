#pragma once

#include "app/net/request.h"

namespace sk
{

struct QuotaWindow {
    qint64 limit = 0;
    std::chrono::seconds length = 60s;

    bool operator==(const QuotaWindow&) const = default;
};

/// The API key owner's quota for one endpoint, and a 429's request to wait. Nonsense is left out.
struct LimitHeaders {

    std::optional<qint64> remaining;
    std::optional<Duration> reset;
    std::optional<Duration> retryAfter;

    static LimitHeaders of(const Response& response);
};

/// Reads an x-ratelimit-limit header, keeping the lowest limit for each length of window.
QList<QuotaWindow> parseQuotaWindows(const QByteArray& header);

} // namespace sk
