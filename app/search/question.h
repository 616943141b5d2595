#pragma once

#include "app/sql/reader.h"

namespace sk
{

using ResultRow = std::vector<sql::Datum>;

/// Where a question's answer goes, as it is found.
struct Answers {
    std::function<void(const QStringList& names)> columns;
    std::function<void(ResultRow row)> row;
    std::function<void(const QString& sentence)> remark;
};

/// Something to find out from an export. It throws sql::Failure.
using Question = std::function<void(sql::Reader& file, const Answers& answers)>;

/// One read-only statement. It can use the functions that docs/bulk.md lists.
Question sqlQuestion(const QString& sql);

/// This blocks until it has the whole answer, or `stop` is set.
Result<> askExport(const QString& path, const Question& question, const Answers& answers,
                   const std::atomic<bool>* stop = nullptr);

/// As a script wants it, whatever the locale. NULL is empty.
QString plainText(const sql::Datum& datum);
QByteArray toJson(const sql::Datum& datum);

} // namespace sk
