#pragma once

#include "app/base/result.h"
#include "app/core/entry.h"

#include <memory>

namespace sk
{

/// One of our SQLite or JSON Lines exports, or an OpenCloudTools dump, read one record at a time.
class ImportFile
{
public:
    struct Line {
        qint64 position = 0; ///< for at()
        qint64 number = 0;   ///< of the line or row, for people
        QByteArray record;
    };

    /// What it is goes by its contents, not its name.
    static Result<std::unique_ptr<ImportFile>> open(const QString& path);
    virtual ~ImportFile() = default;

    /// Nothing at the end.
    virtual Result<std::optional<Line>> next() = 0;
    virtual Result<QByteArray> at(qint64 position) = 0;
    /// Whether the export or dump that made it was cut short.
    virtual bool isIncomplete() const = 0;
};

/// Room for the largest value with every character escaped.
constexpr qint64 longestRecord = qint64(32) * 1024 * 1024;

/// Refuses a record that could not be written. It may lack its store if `otherStore` is to take it.
Result<Entry> parseRecord(const QByteArray& text, const QString& otherStore = {});

} // namespace sk
