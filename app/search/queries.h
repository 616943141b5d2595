#pragma once

#include "app/base/instant.h"
#include "app/search/condition.h"
#include "app/search/question.h"

namespace sk
{

/// What the filter builder and the ready-made questions share.
struct Filter {
    QString store; ///< empty for all
    QList<ValueTest> tests;
    std::optional<Instant> writtenAfter;
    std::optional<Instant> writtenBefore;
    QList<json::Path> columns; ///< shown besides the tests' own paths

    /// The WHERE clause's condition.
    QString toSql() const;
};

/// The question, after making sure that the export has the filter's store, and that some entry has each of its
/// paths and `asked`. Otherwise a typing mistake would pass for "no match".
Question checked(const Filter& filter, const QList<json::Path>& asked, Question question);

/// Each gives SQL whose first three columns are store, scope and key.
namespace queries
{

QString matching(const Filter& filter);
QString highest(const Filter& filter, const json::Path& path, qint64 count);
/// Values at the path, such as /Data/Pets/*/Id, that more than one entry of a store holds.
QString shared(const Filter& filter, const json::Path& path);
QString largest(const Filter& filter, qint64 count);

} // namespace queries

/// Each store's size, compressed one value at a time, against Roblox's allowance.
QString storageQuery(qint64 lifetimeUsers);
QString describeStorageAllowance(qint64 lifetimeUsers);
/// For when nothing matches.
QString describeHowPathsMatch();

} // namespace sk
