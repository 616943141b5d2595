#include "app/files/export_file.h"
#include "app/json/parse.h"
#include "tests/bench/suites.h"

#include <QFile>
#include <QStandardPaths>
#include <QTest>

namespace sk::bench
{

namespace
{

void must(const Result<>& done)
{
    if (!done)
        qFatal("%s", qPrintable(done.error().message));
}

template <class T>
Result<> await(Task<Result<T>> task)
{
    if (!QTest::qWaitFor([&task] { return !task.isPending(); }, 600'000))
        qFatal("The export was not written.");
    return task.take().map([](const auto&...) {});
}

QString makeExport(Stage& stage, qint64 count)
{
    const QString path = stage.path(QString("search-%1.sqlite").arg(count));
    const auto file = ExportFile::open(path, "bench").value();
    for (qint64 number = 0; number < count; ++number) {
        file->add({{"Players", defaultScope, playerKey(number)}, {json::read(playerValue(number))}});
        if (number % 20'000 == 19'999 || number + 1 == count)
            must(await(file->flush()));
    }
    must(await(file->finish({})));
    return path;
}

} // namespace

void timeSearch(Stage& stage)
{
    const QString sql = "SELECT key FROM entries WHERE json_extract(value, '$.Data.Coins') < 10";
    stage.fill("Small", 100); // the window waits for its stores
    const QString tenth = makeExport(stage, 100'000);
    const QString file = makeExport(stage, 1'000'000);
    const QString program = besideThisProgram("storekeeper-cli");
    const auto ours = [&](const QStringList& arguments) {
        return stage.run(program, stage.options() + arguments).figure;
    };
    std::array<std::vector<Figure>, 2> runs;
    for (int round = 0; round < 5; ++round) {
        runs[0].push_back(stage.run(QStandardPaths::findExecutable("sqlite3"), {file, sql}).figure);
        runs[1].push_back(ours({"query", file, sql}));
    }
    const Figure shell = median(runs[0]);
    const Figures window = stage.part({"window", "search", file, sql});
    Figure whole = window["rest"];
    whole.seconds += window["first rows"].seconds;
    printGoalHeading(
        "Searching 1,000,000 exported entries, of which 1 in 100 match, against the sqlite3 shell");
    printSpeedUp("`query`, the same SQL", median(runs[1]), shell, 1);
    printSpeedUp("`search --where`", ours({"search", file, "--where", "/Data/Coins < 10"}), shell, 1);
    printSpeedUp("In the window", whole, shell, 1);
    printSpeedUp("Its first rows", window["first rows"], shell, 100);

    printHeading("Other questions", {"Command", "100,000 entries", "1,000,000 entries"});
    for (const QStringList& question : QList<QStringList>{{"survey"},
                                                          {"storage"},
                                                          {"search", "--highest", "/Data/Coins"},
                                                          {"search", "--largest"},
                                                          {"search", "--contains", "kraken"},
                                                          {"search", "--shared", "/Data/Pets/*/Id"}}) {
        QStringList cells{'`' + question.join(' ') + '`'};
        for (const QString& path : {tenth, file}) {
            const Figure figure = ours(question + QStringList{path});
            cells << timeText(figure.seconds) + ", " + megabytes(figure.peakBytes);
        }
        printRow(cells);
    }
    printRow({"Sorting 10,000 results in the window", "", timeText(window["sort"].seconds)});
    printRow({"The survey's longest stall of the window", "", timeText(window["survey"].stall)});
    QFile::remove(file);
}

void timeCommands(Stage& stage)
{
    stage.setDelay(0);
    stage.fill("Small", 100);
    stage.world().setScore({"Top", defaultScope, "100000001"}, 5);
    const QString entry = " Small " + playerKey(1);
    const QString file = stage.path("small.sqlite");
    const QString templates = stage.path("templates.json");
    must(writeFile(
        templates,
        R"({"user_data_templates":[{"key_template":{"data_store_type":"STANDARD","data_store_name":"Small","key_pattern":"Player_{UserId}"}}]})"));
    const QString value = stage.path("value.json");
    must(writeFile(value, "1"));
    const QString revision =
        stage.world().versionAt({"Small", defaultScope, playerKey(1)}, Instant::max())->revision;
    const QStringList lines{"--version",
                            "explain 429",
                            "limits",
                            "connections",
                            "sandbox --switches",
                            "stores",
                            "keys Small",
                            "get" + entry,
                            "history" + entry,
                            "health" + entry,
                            "rules Small",
                            "edit" + entry + " --add /Data/Coins=1",
                            "diff" + entry + ' ' + revision,
                            "undo",
                            "changes",
                            "rollback" + entry + " --at \"1d ago\"",
                            "copy" + entry + " --to-key Copy --overwrite",
                            "compare" + entry + " --to-key Copy",
                            "set Counters Visits --create " + value,
                            "increment Counters Visits 1",
                            "delete Counters Visits",
                            "undelete Counters Visits",
                            "store delete Counters --apply",
                            "store undelete Counters",
                            "snapshot",
                            "ordered list Top",
                            "ordered get Top 100000001",
                            "ordered set Top 2 7",
                            "ordered increment Top 2 1",
                            "ordered delete Top 2",
                            "templates " + templates,
                            "player 100000001 --templates " + templates,
                            "copy-player 100000001 100000002 --overwrite --templates " + templates,
                            "erase 100000001 --templates " + templates,
                            "export Small --overwrite --to " + file,
                            "import " + file,
                            "bulk edit Small --add /Data/Coins=1",
                            "bulk rollback Small --at \"1d ago\"",
                            "bulk delete Small",
                            "bulk undelete Small",
                            "bulk copy Small --to-store Copies",
                            "jobs",
                            "query " + file + " \"SELECT key FROM entries\"",
                            "search " + file,
                            "survey " + file,
                            "storage " + file};
    // In rounds, since some commands need what the one before them did.
    QHash<QString, std::vector<Figure>> runs;
    for (int round = 0; round < 5; ++round) {
        for (const QString& line : lines)
            runs[line].push_back(stage.command(line, "commands"));
    }
    printHeading("Commands, from start to exit: a store of 100 entries, no delay", {"Command", "Time"});
    for (const QString& line : lines) {
        const QStringList words = line.split(' ');
        const bool hasTwoWords = QStringList{"ordered", "store", "bulk"}.contains(words.first());
        printRow(
            {'`' + words.mid(0, hasTwoWords ? 2 : 1).join(' ') + '`', timeText(median(runs[line]).seconds)});
    }
}

} // namespace sk::bench
