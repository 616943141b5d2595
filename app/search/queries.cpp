#include "app/search/queries.h"

#include "app/base/tr.h"
#include "app/core/limits.h"
#include "app/core/validation.h"
#include "app/sql/reader.h"

namespace sk
{

namespace
{

QString pathLiteral(const json::Path& path)
{
    return sql::literal(path.toString());
}

QString pathColumns(const Filter& filter, const QList<json::Path>& shownAlready = {})
{
    QList<json::Path> paths;
    for (const ValueTest& test : filter.tests) {
        for (const auto& [path, comparison] : test.comparisons())
            paths << path;
    }
    QList<json::Path> shown = shownAlready + QList{json::Path()};
    QString columns;
    for (const json::Path& path : paths + filter.columns) {
        if (!shown.contains(path))
            columns += QString(", at(entries.value, %1, attributes) AS %1").arg(pathLiteral(path));
        shown << path;
    }
    return columns;
}

QString storeCondition(const QString& store, const QString& column = "+store")
{
    // The + makes it a scan, which beats hopping about by the index.
    return (store.contains("{UserId}") ? "family(store) = " : column + " = ") + sql::literal(store);
}

void checkStore(sql::Reader& file, const QString& store)
{
    if (store.isEmpty() || file.query("SELECT 1 FROM entries WHERE " + storeCondition(store, "store")).next())
        return;
    QStringList names;
    for (sql::Rows row = file.query("SELECT DISTINCT store FROM entries LIMIT 10000"); row.next();)
        names << row.text(0);
    throw sql::Failure{noSuchStore(store, names).value().message, Fault::NotFound};
}

bool anyEntryHas(sql::Reader& file, const QString& store, const json::Path& path)
{
    // Every entry has the empty path, so what counts is whether any is a bare value that could be compared.
    const QString test = path.isRoot() ? QString("not (is table or is list)") : ValueTest{path}.toString();
    const QString where = store.isEmpty() ? "true" : storeCondition(store);
    return !file.query("SELECT 1 FROM entries").next() ||
           file.query("SELECT 1 FROM entries WHERE " + where + " AND holds(value, " + sql::literal(test) +
                      ", attributes)")
               .next();
}

} // namespace

Question checked(const Filter& filter, const QList<json::Path>& asked, Question question)
{
    using enum ValueTest::Comparison;
    QList<std::pair<json::Path, ValueTest::Comparison>> paths;
    for (const ValueTest& test : filter.tests)
        paths += test.comparisons();
    for (const json::Path& path : asked + filter.columns)
        paths.append({path, Above});

    return [store = filter.store, paths, question = std::move(question)](sql::Reader& file,
                                                                         const Answers& answers) {
        checkStore(file, store);
        for (const auto& [path, comparison] : paths) {
            if ((path.isRoot() && comparison > AtMost) || anyEntryHas(file, store, path))
                continue;
            const QString message = path.isRoot()
                                        ? Tr::tr("No entry is a bare value. Give a path, as in /Data/Coins.")
                                        : Tr::tr("No entry has anything at %1.").arg(path.describe()) + ' ' +
                                              describeHowPathsMatch();
            // Whether anyone has it may be the very question.
            if (comparison != Exists && comparison != Missing)
                throw sql::Failure{message, Fault::NoPath};
            if (answers.remark)
                answers.remark(message);
        }
        question(file, answers);
    };
}

QString Filter::toSql() const
{
    QStringList conditions{"(instr(store, '/') = 0 OR is_current(kind, store, scope, entries.key))"};
    if (!store.isEmpty())
        conditions << storeCondition(store);
    if (writtenAfter)
        conditions << "julianday(time) >= julianday(" + sql::literal(toRfc3339(*writtenAfter)) + ')';
    if (writtenBefore)
        conditions << "julianday(time) <= julianday(" + sql::literal(toRfc3339(*writtenBefore)) + ')';
    for (const ValueTest& test : tests)
        conditions << "holds(entries.value, " + sql::literal(test.toString()) + ", attributes)";
    return conditions.join("\n  AND ");
}

QString queries::matching(const Filter& filter)
{
    return "SELECT store, scope, key" + pathColumns(filter) + ", time\nFROM entries\nWHERE " + filter.toSql();
}

QString queries::highest(const Filter& filter, const json::Path& path, qint64 count)
{
    const QString number = "highest_at(entries.value, " + pathLiteral(path) + ", attributes)";
    return QString(
               "SELECT store, scope, key, %1 AS highest%2\nFROM entries\nWHERE %3 AND highest NOT NULL\nORDER BY highest DESC LIMIT %4")
        .arg(number, pathColumns(filter, {path}), filter.toSql(), QString::number(count));
}

QString queries::shared(const Filter& filter, const json::Path& path)
{
    return QString(
               "WITH repeated AS (\n  SELECT each.atom AS item, json_group_array(entries.rowid) AS found\n"
               "  FROM entries, json_each(all_at(entries.value, %1, attributes)) AS each\n  WHERE %2 AND item NOT NULL\n"
               "  GROUP BY item, family(store) HAVING min(entries.rowid) < max(entries.rowid)),\n"
               "held AS (\n  SELECT DISTINCT store, scope, entries.key, item\n"
               "  FROM repeated, json_each(found) AS each CROSS JOIN entries ON entries.rowid = each.atom)\n"
               "SELECT *, count(*) OVER (PARTITION BY family(store), item) AS holders FROM held\nORDER BY holders DESC, item, key")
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
