#pragma once

#include "app/base/result.h"

#include <QDateTime>
#include <chrono>
#include <optional>

namespace sk
{

using namespace std::chrono_literals;

/// Nanoseconds, because Roblox's revision times have up to nine decimals and must name their revision.
using Duration = std::chrono::nanoseconds;
using Instant = std::chrono::sys_time<Duration>;

QDateTime toDateTime(Instant time);
Instant fromDateTime(const QDateTime& time);
qint64 unixSeconds(Instant time);
Instant fromUnixSeconds(qint64 seconds);

/// UTC, with three, six or nine decimals.
QString toRfc3339(Instant time);
/// Without a zone, the time is local.
std::optional<Instant> fromRfc3339(const QString& text);
QByteArray toHttpDate(Instant time);
std::optional<Instant> fromHttpDate(const QByteArray& text);

/// A time as people type it: RFC 3339, a local "2027-01-02 14:30", "3h ago", or as relativeTime() and
/// localTime() print it.
Result<Instant> parseTime(const QString& text, Instant now);

/// Whether the text names another time when it is read later.
bool isRelativeTime(const QString& text);

/// "40 s", "5 min", "3 h", "2 days".
QString describe(Duration span);
/// "2 min ago", "today 13:58", "yesterday 21:40", or a date.
QString relativeTime(Instant time, Instant now);
/// As parseTime() reads it, whatever the locale.
QString typedTime(Instant time);
/// In the user's locale.
QString localTime(Instant time);
/// Local time and UTC, on two lines.
QString exactTime(Instant time);

} // namespace sk
