#pragma once

#include "app/base/instant.h"
#include "app/search/condition.h"

namespace sk
{

/// What the filter builder and the ready-made questions share.
struct Filter {
    QString store; ///< empty for all
    QList<ValueTest> tests;
    std::optional<Instant> writtenAfter;
    std::optional<Instant> writtenBefore;
    QList<json::Pointer> columns; ///< shown besides the tests' own paths

    /// The WHERE clause's condition.
    QString toSql() const;
};

/// Each gives SQL whose first three columns are store, scope and key.
namespace queries
{

QString matching(const Filter& filter);
QString highest(const Filter& filter, const json::Pointer& path, qint64 count);
/// Values at the path, such as /Data/Pets/*/Id, that more than one entry of a store holds.
QString shared(const Filter& filter, const json::Pointer& path);
QString largest(const Filter& filter, qint64 count);

} // namespace queries

/// Each store's size, compressed one value at a time, against Roblox's allowance.
QString storageQuery(qint64 lifetimeUsers);
QString describeStorageAllowance(qint64 lifetimeUsers);
/// For when nothing matches.
QString describeHowPathsMatch();

} // namespace sk
