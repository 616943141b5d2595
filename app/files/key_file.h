#pragma once

#include "app/base/result.h"
#include "app/core/address.h"

#include <QMap>

namespace sk
{

struct KeyFile {
    enum class Holds { Unsaid, Keys, UserIds };

    struct Row {
        qint64 line = 0;
        /// The likeliest first. Tidying a cell may have turned one key into another, which only the store can
        /// tell.
        QList<Address> readings;
    };

    QList<Row> rows;
    Holds holds = Holds::Unsaid; ///< as its heading says
    bool isTable = false;
    bool isExact = false;           ///< it is JSON, so there is no other way to read it
    QStringList remarks;            ///< what was passed over, for people
    QMap<qint64, QString> headings; ///< by line
};

/// One key a line, a table as a spreadsheet saves it, or JSON Lines. `place` gives the store, and the scope
/// unless the file says it. `column` is a heading or a number from 1; without it, an unclear table is refused.
Result<KeyFile> parseKeyFile(const QByteArray& text, const Address& place, const QString& column = {});
/// Each line just as it stands, read in every way that "keys" could have meant it.
QList<KeyFile::Row> literalRows(const QByteArray& text, const Address& place);

} // namespace sk
