#pragma once

#include "app/base/result.h"

#include <QByteArrayList>

#include <functional>

namespace sk::csv
{

/// What becomes of those around a cell that is not quoted.
enum class Spaces { Trimmed, Kept };

/// Hands over each row that has anything in it, with the line that it starts on. Returning false stops it.
void read(const QByteArray& text, char separator,
          const std::function<bool(const QStringList& cells, qint64 line)>& use,
          Spaces spaces = Spaces::Trimmed);
/// In quotation marks, if read() would otherwise change it.
QString exactCell(QString text);

/// One row, with its line break. No cell can run as a formula: one that might gets an apostrophe in front.
QByteArray row(const QByteArrayList& cells);
/// Takes that apostrophe off again.
QString unguarded(const QString& cell);

} // namespace sk::csv
