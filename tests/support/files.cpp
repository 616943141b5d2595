#include "tests/support/files.h"

#include "app/base/text.h"

#include <QDirIterator>

namespace sk::test
{

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString saved(const QString& path, const QByteArray& bytes)
{
    if (!writeFile(path, bytes))
        qFatal("%s could not be written.", qPrintable(path));
    return path;
}

QStringList filesHolding(const QString& folder, const QByteArray& bytes)
{
    QStringList found;
    for (QDirIterator files(folder, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         files.hasNext();) {
        if (const QString path = files.next(); bytesOf(path).contains(bytes))
            found << path;
    }
    return found;
}

} // namespace sk::test
