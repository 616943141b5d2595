#include "app/base/text.h"

#include "app/base/tr.h"

#include <QFile>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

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
