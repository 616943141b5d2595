#include "app/search/queries.h"

#include "app/base/tr.h"
#include "app/core/limits.h"
#include "app/sql/reader.h"

namespace sk
{

namespace
{

QString pathLiteral(const json::Pointer& path)
{
    return sql::literal(path.toString());
}

QString pathColumns(const Filter& filter, const QList<json::Pointer>& shownAlready = {})
{
    QList<json::Pointer> paths;
    for (const ValueTest& test : filter.tests)
        paths << test.path;
    QList<json::Pointer> shown = shownAlready + QList{json::Pointer()};
    QString columns;
    for (const json::Pointer& path : paths + filter.columns) {
        if (!shown.contains(path))
            columns += QString(", at(entries.value, %1) AS %1").arg(pathLiteral(path));
        shown << path;
    }
    return columns;
}

} // namespace

QString Filter::toSql() const
{
    QStringList conditions;
    if (!store.isEmpty())
        conditions << "+store = " + sql::literal(store); // a scan beats hopping about by the index
    if (writtenAfter)
        conditions << "julianday(time) >= julianday(" + sql::literal(toRfc3339(*writtenAfter)) + ')';
    if (writtenBefore)
        conditions << "julianday(time) <= julianday(" + sql::literal(toRfc3339(*writtenBefore)) + ')';
    for (const ValueTest& test : tests)
        conditions << "holds(entries.value, " + sql::literal(test.toString()) + ')';
    return conditions.isEmpty() ? "true" : conditions.join("\n  AND ");
}

QString queries::matching(const Filter& filter)
{
    return "SELECT store, scope, key" + pathColumns(filter) + ", time\nFROM entries\nWHERE " + filter.toSql();
}

QString queries::highest(const Filter& filter, const json::Pointer& path, qint64 count)
{
    const QString number = path.steps().contains(u"*")
                               ? "(SELECT max(atom) FROM json_each(all_at(entries.value, " + pathLiteral(path) +
                                     ")) WHERE type IN ('integer', 'real'))"
                               : "at(value, " + pathLiteral(path) + ')';
    return QString(
               "SELECT store, scope, key, %1 AS highest%2\nFROM entries\nWHERE %3 AND typeof(highest) IN ('integer', 'real')\nORDER BY highest DESC LIMIT %4")
        .arg(number, pathColumns(filter, {path}), filter.toSql(), QString::number(count));
}

QString queries::shared(const Filter& filter, const json::Pointer& path)
{
    return QString(
               "WITH repeated AS (\n  SELECT each.atom AS item, json_group_array(entries.rowid) AS found\n"
               "  FROM entries, json_each(all_at(entries.value, %1)) AS each\n  WHERE %2 AND item NOT NULL\n"
               "  GROUP BY item, store HAVING min(entries.rowid) < max(entries.rowid)),\n"
               "held AS (\n  SELECT DISTINCT store, scope, entries.key, item\n"
               "  FROM repeated, json_each(found) AS each CROSS JOIN entries ON entries.rowid = each.atom)\n"
               "SELECT *, count(*) OVER (PARTITION BY store, item) AS holders FROM held\nORDER BY holders DESC, item, key")
        .arg(pathLiteral(path), filter.toSql());
}

QString queries::largest(const Filter& filter, qint64 count)
{
    return QString(
               "SELECT store, scope, key, length(CAST(value AS BLOB)) AS bytes%1\nFROM entries\nWHERE %2\nORDER BY bytes DESC LIMIT %3")
        .arg(pathColumns(filter), filter.toSql(), QString::number(count));
}

QString storageQuery(qint64 lifetimeUsers)
{
    return QString(
               "WITH sizes AS MATERIALIZED (\n  SELECT store, count(*) AS entries, sum(length(CAST(value AS BLOB))) AS bytes,\n"
               "    sum(compressed_size(value)) AS compressed FROM entries GROUP BY store)\n"
               "SELECT *, round(100.0 * compressed / %1, 3) AS \"% of allowance\" FROM (\n"
               "  SELECT * FROM sizes UNION ALL SELECT '(total)', sum(entries), sum(bytes), sum(compressed) FROM sizes)\n"
               "ORDER BY compressed DESC, store")
        .arg(limits::storageBytes(lifetimeUsers));
}

QString describeStorageAllowance(qint64 lifetimeUsers)
{
    return Tr::
        tr("Roblox allows 500 MB + 1 MB × %1 lifetime users = %2. It does not say how it compresses, so these sizes, from zstd, are estimates.")
            .arg(describeCount(lifetimeUsers), describeSize(limits::storageBytes(lifetimeUsers)));
}

QString describeHowPathsMatch()
{
    return Tr::tr(
        "A path must match in letter case, and starts at the root of the stored value. A survey lists the paths.");
}

} // namespace sk
