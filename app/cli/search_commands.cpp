#include "app/base/tr.h"
#include "app/cli/command.h"
#include "app/files/csv.h"
#include "app/json/print.h"
#include "app/search/survey.h"

#include <QDeadlineTimer>

namespace sk::cli
{

namespace
{

constexpr qint64 usualCount = 100;

/// Rows of keys start with the store, the scope and the key, and are read back by --keys.
enum class Rows { Plain, Keys };

/// Rows are printed in bunches, since a flush for each would take longer than the search.
Result<> printAnswer(const Context& context, const Question& question, bool withHeading,
                     Rows rows = Rows::Plain)
{
    constexpr qsizetype addressColumns = 3;
    const bool isKeyFile = rows == Rows::Keys;
    const bool asJson = context.has("json");
    QStringList names;
    QByteArrayList lines;
    QDeadlineTimer due;
    const auto flush = [&] {
        if (!lines.isEmpty())
            context.print(std::exchange(lines, {}).join('\n'));
        due.setRemainingTime(20ms);
    };
    const auto takeColumns = [&](const QStringList& columns) {
        names = columns;
        QStringList heading = names;
        std::ranges::transform(heading, heading.begin(), printable);
        if (withHeading && !asJson)
            lines << heading.join('\t').toUtf8();
    };
    bool isEmpty = true;
    const auto takeRow = [&](const ResultRow& row) {
        isEmpty = false;
        json::Builder object;
        QStringList cells;
        for (qsizetype i = 0; i < names.size(); ++i) {
            if (asJson)
                object.raw(names[i], toJson(row[i]));
            else
                cells << printable(plainText(row[i]));
            if (!asJson && isKeyFile && i < addressColumns)
                cells.last() = csv::exactCell(cells.last());
        }
        lines << (asJson ? object.build() : cells.join('\t').toUtf8());
        if (due.hasExpired())
            flush();
    };
    Result<> done =
        askExport(context.arguments.first(), question,
                  {takeColumns, takeRow, [&context](const QString& remark) { context.say(remark); }});
    flush();
    if (done && isEmpty && isKeyFile)
        context.say(Tr::tr("No entry matches."));
    return done;
}

Result<Filter> filterIn(const Context& context)
{
    Filter filter{context.value("store")};
    QList<Result<ValueTest>> tests;
    for (const QString& text : context.values("where"))
        tests << ValueTest::parse(text);
    for (const QString& text : context.values("contains"))
        tests << ValueTest::make({}, ValueTest::Comparison::Contains, toText(toView(json::quote(text))));
    for (const Result<ValueTest>& test : std::as_const(tests)) {
        if (!test)
            return fail(test);
        filter.tests << *test;
    }
    return context.time("after")
        .and_then([&](std::optional<Instant> after) {
            filter.writtenAfter = after;
            return context.time("before");
        })
        .map([&](std::optional<Instant> before) {
            filter.writtenBefore = before;
            return filter;
        });
}

Result<Question> searchQuestion(const Context& context)
{
    auto filter = filterIn(context);
    const auto columns = context.paths("column");
    const auto limit = context.integer("limit", 1, 1'000'000);
    if (!filter || !columns || !limit)
        return filter ? (columns ? fail(limit) : fail(columns)) : fail(filter);
    filter->columns = *columns;
    const auto asking = [&filter](const QString& sql, const QList<json::Path>& paths = {}) {
        return checked(*filter, paths, sqlQuestion(sql));
    };
    const qint64 count = limit->value_or(usualCount);
    if (int(context.has("highest")) + int(context.has("shared")) + int(context.has("largest")) > 1)
        return fail(Fault::Invalid, Tr::tr("Give one of --highest, --shared and --largest."));
    if (context.has("highest"))
        return json::Path::parse(context.value("highest")).map([&](const json::Path& path) {
            return asking(queries::highest(*filter, path, count), {path});
        });
    if (context.has("largest"))
        return asking(queries::largest(*filter, count));
    const QString ending = *limit ? " LIMIT " + QString::number(count) : QString();
    if (context.has("shared"))
        return json::Path::parse(context.value("shared")).map([&](const json::Path& path) {
            return asking(queries::shared(*filter, path) + ending, {path});
        });
    return asking(queries::matching(*filter) + ending);
}

Task<Result<>> runQuery(const Context* context)
{
    co_return printAnswer(*context, sqlQuestion(context->arguments[1]), context->has("heading"));
}

Task<Result<>> search(const Context* context)
{
    co_return searchQuestion(*context).and_then(
        [context](const Question& question) { return printAnswer(*context, question, true, Rows::Keys); });
}

Task<Result<>> takeSurvey(const Context* context)
{
    const auto paths = context->paths("path");
    if (!paths)
        co_return fail(paths);
    co_return filterIn(*context).and_then([&](const Filter& filter) {
        return printAnswer(
            *context,
            checked(filter, *paths, paths->isEmpty() ? survey(filter) : histogram(filter, paths->last())),
            true);
    });
}

Task<Result<>> reportStorage(const Context* context)
{
    co_return context->integer("lifetime-users", 0, 100'000'000'000)
        .and_then([context](std::optional<qint64> users) {
            context->say(describeStorageAllowance(users.value_or(0)));
            return printAnswer(*context, sqlQuestion(storageQuery(users.value_or(0))), true);
        });
}

} // namespace

QList<Command> searchCommands()
{
    const QList<QCommandLineOption> filtering{
        {"store", Tr::tr("Only this store."), "NAME"},
        {"where",
         Tr::tr("A test, such as \"/Data/Coins > 1000 and /Data/Pets any (/Level > 55)\". It can be repeated."),
         "TEST"},
        {"contains", Tr::tr("Only values that hold this text, in any letter case."), "TEXT"},
        {"after", Tr::tr("Only entries last written at or after this time."), "TIME"},
        {"before", Tr::tr("Only entries last written at or before this time."), "TIME"}};
    const QList<QCommandLineOption> asking{
        {"column", Tr::tr("A path to show as a column. It can be repeated."), "PATH"},
        {"highest", Tr::tr("The entries with the highest numbers at this path."), "PATH"},
        {"shared", Tr::tr("Values at this path that more than one entry holds."), "PATH"},
        {"largest", Tr::tr("The largest entries.")},
        {"limit", Tr::tr("Stop after this many."), "N"}};
    constexpr auto offline = Command::Needs::Nothing;
    return {
        {"query",
         "FILE SQL",
         Tr::tr("Run read-only SQL on a .sqlite export."),
         "query guilds.sqlite \"SELECT key, at(value, '/Name') FROM entries\"",
         {{"heading", Tr::tr("Print the columns' names first.")}},
         runQuery,
         offline},
        {"search", "FILE",
         Tr::tr("Find entries in a .sqlite export by value. The output serves as a key file."),
         "search guilds.sqlite --where \"/Treasury > 80000\"", filtering + asking, search, offline},
        {"survey", "FILE", Tr::tr("List each path's types, frequency and range in a .sqlite export."),
         "survey guilds.sqlite --path /Treasury",
         filtering + QList<QCommandLineOption>{{"path", Tr::tr("Show this path's histogram instead."), "PATH"}},
         takeSurvey, offline},
        {"storage",
         "FILE",
         Tr::tr("Estimate each store's compressed size against Roblox's allowance."),
         "storage guilds.sqlite --lifetime-users 3000",
         {{"lifetime-users", Tr::tr("How many users have ever played."), "N"}},
         reportStorage,
         offline},
    };
}

} // namespace sk::cli
