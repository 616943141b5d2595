#include "app/base/text.h"

#include "app/base/tr.h"

#include <QFile>
#include <QLocale>
#include <QRegularExpression>
#include <QSaveFile>
#include <QStringDecoder>
#include <numeric>

namespace sk
{

QString describeSize(qint64 bytes)
{
    if (bytes < 1024)
        return Tr::tr("%1 B").arg(bytes);
    return QLocale()
        .formattedDataSize(bytes, bytes % 1024 == 0 && bytes % (1 << 20) == 0 && bytes < (1 << 30) ? 0 : 1,
                           QLocale::DataSizeTraditionalFormat)
        .replace("kB", "KB");
}

QString describeCount(qint64 count)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale.toString(count);
}

QString withoutGrouping(const QString& number)
{
    static const QRegularExpression grouped(
        R"(^[+-]?[1-9]\d{0,2}([,.'’ \x{a0}\x{202f}])\d{3}(\1\d{3})*(\.\d+)?$)");
    const auto match = grouped.match(number);
    const QString mark = match.captured(1);
    const bool mayBeFraction = (mark == "." || mark == QLocale().decimalPoint()) && !match.hasCaptured(2);
    if (!match.hasMatch() || mayBeFraction || (mark == "." && match.hasCaptured(3)))
        return number;
    return QString(number).remove(mark);
}

QString printable(const QString& text)
{
    const auto isUnsafe = [](QChar c) {
        const bool overridesDirection =
            (c >= u'\u202a' && c <= u'\u202e') || (c >= u'\u2066' && c <= u'\u2069');
        return c.category() == QChar::Other_Control || c == QChar::LineSeparator ||
               c == QChar::ParagraphSeparator || overridesDirection;
    };
    if (std::ranges::none_of(text, isUnsafe))
        return text;
    QString shown;
    for (const QChar c : text)
        shown += isUnsafe(c) ? QString::asprintf("\\u%04x", c.unicode()) : QString(c);
    return shown;
}

QString nearestName(const QString& typed, const QStringList& names)
{
    const QString wanted = typed.left(100).toCaseFolded();
    const auto editDistance = [&wanted](const QString& name) {
        std::vector<qsizetype> row(wanted.size() + 1);
        std::iota(row.begin(), row.end(), 0);
        for (const QChar letter : name.toCaseFolded()) {
            qsizetype diagonal = row[0]++;
            for (qsizetype i = 0; i < wanted.size(); ++i)
                diagonal = std::exchange(row[i + 1], std::min({row[i] + 1, row[i + 1] + 1,
                                                               diagonal + (letter == wanted[i] ? 0 : 1)}));
        }
        return row.back();
    };
    return names.isEmpty() ? QString() : std::ranges::min(names, {}, editDistance);
}

Result<QByteArray> readText(QIODevice& device, const QString& name)
{
    QByteArray bytes;
    for (QByteArray block; !(block = device.read(1 << 20)).isEmpty();) {
        bytes += block;
        if (bytes.size() > maxTextFileBytes)
            return fail(Fault::Invalid,
                        Tr::tr("%1 is larger than %2.").arg(name, describeSize(maxTextFileBytes)));
    }
    QStringDecoder decode(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless);
    const QString text = decode(bytes);
    if (decode.hasError() || !text.isValidUtf16())
        return fail(Fault::Invalid, Tr::tr("%1 is not UTF-8 or UTF-16 text. Save it as UTF-8.").arg(name));
    return text.toUtf8();
}

Result<QByteArray> readTextFile(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fail(Fault::File, Tr::tr("Cannot read %1: %2.").arg(path, file.errorString()));
    return readText(file, path);
}

Result<> writeFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.commit())
        return fail(Fault::File, Tr::tr("Cannot write %1: %2.").arg(path, file.errorString()));
    return {};
}

} // namespace sk
