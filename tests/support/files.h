#pragma once

#include <QByteArray>
#include <QStringList>

namespace sk::test
{

QByteArray bytesOf(const QString& path);
/// Returns the path.
QString saved(const QString& path, const QByteArray& bytes);
/// The files anywhere in the folder that hold the bytes.
QStringList filesHolding(const QString& folder, const QByteArray& bytes);

} // namespace sk::test
