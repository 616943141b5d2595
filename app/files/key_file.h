#pragma once

#include "app/base/result.h"
#include "app/core/address.h"

namespace sk
{

struct KeyFile {
    QList<Address> keys;   ///< without repeats, in the file's order
    bool saysKeys = false; ///< its heading says that these are keys, and not user ids
    QStringList remarks;   ///< what was passed over, for people
};

/// One key a line, or a table as a spreadsheet saves it. `place` gives the store, and the scope unless the file
/// has a column for it. `column` is a heading or a number from 1; without it, an unclear table is refused.
Result<KeyFile> parseKeyFile(const QByteArray& text, const Address& place, const QString& column = {});
Result<KeyFile> readKeyFile(const QString& path, const Address& place, const QString& column = {});

} // namespace sk
