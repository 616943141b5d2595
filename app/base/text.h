#pragma once

#include "app/base/result.h"

#include <QByteArray>
#include <QStringDecoder>
#include <string_view>

class QIODevice;

namespace sk
{

inline QByteArray toBytes(std::string_view text)
{
    return {text.data(), qsizetype(text.size())};
}

inline std::string_view toView(const QByteArray& bytes)
{
    return {bytes.constData(), size_t(bytes.size())};
}

constexpr bool startsCharacter(char utf8)
{
    return (uchar(utf8) & 0xC0) != 0x80;
}

/// QString::fromUtf8 would drop a leading U+FEFF, and so turn one name into another.
inline QString toText(std::string_view utf8)
{
    QStringDecoder decode(QStringDecoder::Utf8,
                          QStringDecoder::Flag::Stateless | QStringDecoder::Flag::ConvertInitialBom);
    return decode(QByteArrayView(utf8.data(), qsizetype(utf8.size())));
}

/// "2.1 KB", counting in 1,024s as Roblox does.
QString describeSize(qint64 bytes);
/// "1,200", in the user's locale.
QString describeCount(qint64 count);
/// "1,000,000", or "1 000 000", as "1000000". Any other text, or one that could be a fraction, stays as it is.
QString withoutGrouping(const QString& number);

/// Control characters spelled as escapes, so that a name can neither break a line nor steer a terminal.
QString printable(const QString& text);

/// The one of `names` that takes the fewest keystrokes to reach from a misspelt name. Empty if there are none.
QString nearestName(const QString& typed, const QStringList& names);

/// Room for the largest value, indented and saved as UTF-16.
constexpr qint64 maxTextFileBytes = qint64(64) * 1024 * 1024;

/// Text as UTF-8. A byte order mark names any other encoding.
Result<QByteArray> readText(QIODevice& device, const QString& name);
Result<QByteArray> readTextFile(const QString& path);
/// Replaces the file whole, or not at all.
Result<> writeFile(const QString& path, const QByteArray& bytes);

} // namespace sk
