#include "app/base/instant.h"

#include "app/base/tr.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTimeZone>

namespace sk
{

namespace
{

constexpr int lastYear = 2200; // nanoseconds in 64 bits end in 2262
const auto httpDateFormat = QStringLiteral("ddd, dd MMM yyyy HH:mm:ss 'GMT'");

std::optional<Duration> parseAgo(const QString& text)
{
    static const QRegularExpression pattern(
        R"(^(\d{1,7}(?:\.\d+)?)\s*(s|sec|second|m|min|minute|h|hr|hour|d|day|w|week)s?\s+ago$)",
        QRegularExpression::CaseInsensitiveOption);
    static const QHash<QChar, double> unitSeconds{
        {'s', 1}, {'m', 60}, {'h', 3600}, {'d', 86400}, {'w', 604800}};
    const auto match = pattern.match(text);
    if (!match.hasMatch() || text.contains(QRegularExpression(R"(\d\s*ms\s)")))
        return {};
    const std::chrono::duration<double> span(match.captured(1).toDouble() *
                                             unitSeconds[match.captured(2).at(0).toLower()]);
    if (span > std::chrono::years(50))
        return {};
    return std::chrono::duration_cast<Duration>(span);
}

QString localFormat()
{
    static const QRegularExpression year("y+");
    const QLocale locale;
    return locale.dateFormat(QLocale::ShortFormat).replace(year, "yyyy") + ' ' +
           locale.timeFormat(QLocale::ShortFormat).replace("mm", "mm:ss");
}

QString dayFormat()
{
    return QLocale().dateFormat(QLocale::ShortFormat).startsWith('M') ? "MMM d" : "d MMM";
}

/// What stands for %1 if the text is that sentence, in English or in the user's language.
std::optional<QString> filling(const QString& text, const char* sentence)
{
    for (const QString& words : {QString(sentence), Tr::tr(sentence)}) {
        const QString start = words.section("%1", 0, 0);
        const QString end = words.section("%1", 1);
        if (text.size() > start.size() + end.size() && text.startsWith(start, Qt::CaseInsensitive) &&
            text.endsWith(end, Qt::CaseInsensitive))
            return text.mid(start.size()).chopped(end.size());
    }
    return {};
}

QTime parseClock(const QString& text)
{
    const QString own = QLocale().timeFormat(QLocale::ShortFormat).simplified();
    for (const QString& format : QStringList{"H:mm", "H:mm:ss", "h:mm AP", "h:mmAP", own}) {
        if (const QTime time = QLocale().toTime(text.toUpper(), format); time.isValid())
            return time;
    }
    return {};
}

/// The reverse of relativeTime().
std::optional<Instant> parseRelative(const QString& text, Instant now)
{
    if (const auto ago = parseAgo(text))
        return now - *ago;
    if (const auto minutes = filling(text, "%1 min ago"); minutes && parseAgo(*minutes + "m ago"))
        return now - *parseAgo(*minutes + "m ago");
    if (QStringList{"just now", Tr::tr("just now")}.contains(text, Qt::CaseInsensitive))
        return now;

    const QDate today = toDateTime(now).date();
    QDate day = today;
    auto clock = filling(text, "today %1");
    if (const auto earlier = filling(text, "yesterday %1")) {
        clock = earlier;
        day = today.addDays(-1);
    } else if (!clock) {
        clock = text.section(' ', 2);
        const auto inYear = [&](int year) {
            return QLocale().toDate(text.section(' ', 0, 1) + QString(" %1").arg(year), dayFormat() + " yyyy");
        };
        day = inYear(today.year());
        if (!day.isValid() || day > today)
            day = inYear(today.year() - 1);
    }

    const QTime time = parseClock(*clock);
    return day.isValid() && time.isValid() ? std::optional(fromDateTime(QDateTime(day, time))) : std::nullopt;
}

std::optional<Instant> parseLocal(const QString& text)
{
    for (const QString& format : {localFormat().simplified(), dayFormat() + " yyyy"}) {
        const QDateTime time = QLocale().toDateTime(text, format);
        if (time.isValid() && time.date().year() >= 1900 && time.date().year() <= lastYear)
            return fromDateTime(time);
    }
    return {};
}

} // namespace

QDateTime toDateTime(Instant time)
{
    return QDateTime::fromMSecsSinceEpoch(floor<std::chrono::milliseconds>(time).time_since_epoch().count());
}

Instant fromDateTime(const QDateTime& time)
{
    return Instant(std::chrono::milliseconds(time.toMSecsSinceEpoch()));
}

qint64 unixSeconds(Instant time)
{
    return floor<std::chrono::seconds>(time).time_since_epoch().count();
}

Instant fromUnixSeconds(qint64 seconds)
{
    constexpr qint64 latest = 7'000'000'000;
    return Instant(std::chrono::seconds(std::clamp<qint64>(seconds, 0, latest)));
}

QString toRfc3339(Instant time)
{
    const auto day = floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    QString text =
        QString::asprintf("%04d-%02u-%02uT%02d:%02d:%02d.%09d", int(date.year()), unsigned(date.month()),
                          unsigned(date.day()), int(clock.hours().count()), int(clock.minutes().count()),
                          int(clock.seconds().count()), int(clock.subseconds().count()));
    for (int group = 0; group < 2 && text.endsWith(u"000"); ++group)
        text.chop(3);
    return text + 'Z';
}

std::optional<Instant> fromRfc3339(const QString& text)
{
    static const QRegularExpression pattern(
        R"(^(\d{4}-\d\d-\d\d)(?:[T ](\d\d?:\d\d(?::\d\d)?)(?:\.(\d{1,9}))? ?(Z|UTC|[+-]\d\d:?\d\d)?)?$)");
    const auto match = pattern.match(text.toUpper());
    if (!match.hasMatch())
        return {};
    QString clock = match.hasCaptured(2) ? match.captured(2) : "00:00";
    if (clock[1] == ':')
        clock.prepend('0');
    const QString zone = match.captured(4).replace("UTC", "Z");
    const auto whole = QDateTime::fromString(match.captured(1) + 'T' + clock + zone, Qt::ISODate);
    if (!whole.isValid() || whole.date().year() < 1900 || whole.date().year() > lastYear)
        return {};
    return fromDateTime(whole) + Duration(match.captured(3).leftJustified(9, '0').toLongLong());
}

QByteArray toHttpDate(Instant time)
{
    const auto seconds = floor<std::chrono::seconds>(time.time_since_epoch());
    return QLocale::c()
        .toString(QDateTime::fromSecsSinceEpoch(seconds.count(), QTimeZone::utc()), httpDateFormat)
        .toLatin1();
}

std::optional<Instant> fromHttpDate(const QByteArray& text)
{
    // Qt's RFC 2822 reader wants a numeric zone.
    const auto time = QDateTime::fromString(QString::fromLatin1(text).replace("GMT", "+0000"), Qt::RFC2822Date);
    if (!time.isValid() || time.date().year() < 1970 || time.date().year() > lastYear)
        return {};
    return fromDateTime(time);
}

Result<Instant> parseTime(const QString& text, Instant now)
{
    constexpr qsizetype longestTime = 40;
    const QString typed = text.simplified();
    auto time = fromRfc3339(typed);
    if (!time)
        time = parseLocal(typed);
    if (!time)
        time = parseRelative(typed, now);

    // Longer text is not repeated: it may be an API key, pasted into the wrong place.
    if (!time) {
        return fail(Fault::Invalid, Tr::tr("“%1” is not a time. Write 2027-01-02 14:30 (local), "
                                           "2027-01-02T14:30:00Z or 3h ago.")
                                        .arg(typed.size() > longestTime ? "…" : typed));
    }
    if (*time < Instant() || *time > now + 10min)
        return fail(Fault::Invalid, Tr::tr("“%1” is in the future, or before 1970.").arg(text));
    return *time;
}

bool isRelativeTime(const QString& text)
{
    return !fromRfc3339(text.simplified()) && !parseLocal(text.simplified());
}

QString describe(Duration span)
{
    const auto seconds = std::max<qint64>(0, ceil<std::chrono::seconds>(span).count());
    if (span < 100s)
        return Tr::tr("%1 s").arg(seconds);
    if (span < 100min)
        return Tr::tr("%1 min").arg((seconds + 30) / 60);
    if (span < 48h)
        return Tr::tr("%1 h").arg((seconds + 1800) / 3600);
    return Tr::tr("%n day(s)", nullptr, int(seconds / 86400));
}

QString relativeTime(Instant time, Instant now)
{
    const Duration age = now - time;
    if (abs(age) < 1min)
        return Tr::tr("just now");
    if (age > 0s && age < 1h)
        return Tr::tr("%1 min ago").arg(age / 1min);
    const QDateTime local = toDateTime(time);
    const QDate today = toDateTime(now).date();
    const QString clock = QLocale().language() == QLocale::C
                              ? local.toString("HH:mm")
                              : QLocale().toString(local.time(), QLocale::ShortFormat);
    if (local.date() == today)
        return Tr::tr("today %1").arg(clock);
    if (local.date().daysTo(today) == 1)
        return Tr::tr("yesterday %1").arg(clock);
    return QLocale().toString(local, dayFormat()) + ' ' +
           (abs(age) < std::chrono::days(300) ? clock : local.toString("yyyy"));
}

QString typedTime(Instant time)
{
    return toDateTime(time).toString("yyyy-MM-dd HH:mm:ss");
}

QString localTime(Instant time)
{
    const QLocale locale;
    return locale.language() == QLocale::C ? typedTime(time) : locale.toString(toDateTime(time), localFormat());
}

QString exactTime(Instant time)
{
    return Tr::tr("%1 local\n%2").arg(localTime(time), toRfc3339(time));
}

} // namespace sk
