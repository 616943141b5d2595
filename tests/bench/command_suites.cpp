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

Result<> await(Task<Result<>> task)
{
    if (!QTest::qWaitFor([&task] { return !task.isPending(); }, 600'000))
        qFatal("The export was not written.");
    return task.take();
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
    printHeading("Commands, from start to exit: a store of 100 entries, no delay", {"Command", "Time"});
    for (const QString& line : QStringList{"--version",
                                           "explain 429",
                                           "limits",
                                           "stores",
                                           "keys Small",
                                           "get" + entry,
                                           "history" + entry,
                                           "health" + entry,
                                           "edit" + entry + " --add /Data/Coins=1",
                                           "undo",
                                           "changes",
                                           "rollback" + entry + " --at \"1d ago\"",
                                           "copy" + entry + " --to-key Copy --overwrite",
                                           "ordered list Top",
                                           "ordered increment Top 100000001 1",
                                           "player 100000001 --templates " + templates,
                                           "erase 100000001 --templates " + templates,
                                           "export Small --overwrite --to " + file,
                                           "import " + file,
                                           "bulk edit Small --add /Data/Coins=1",
                                           "jobs",
                                           "search " + file,
                                           "survey " + file}) {
        const QStringList words = line.split(' ');
        const bool hasTwoWords = words.first() == "ordered" || words.first() == "bulk";
        printRow({'`' + words.mid(0, hasTwoWords ? 2 : 1).join(' ') + '`',
                  timeText(median(5, [&] { return stage.command(line, "commands"); }).seconds)});
    }
}

} // namespace sk::bench
