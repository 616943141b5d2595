#include "tests/bench/suites.h"

#include <QFile>

namespace sk::bench
{

namespace
{

constexpr qint64 entries = 20'000;

QString rateText(double seconds, qint64 count)
{
    const double rate = double(count) / seconds;
    return QString::number(rate, 'f', rate < 100 ? 1 : 0) + "/s";
}

void printRates(const QString& work, const Figure& ours, double baselineSecondsEach, double goal,
                qint64 count = entries)
{
    printGoal(work, rateText(ours.seconds, count), rateText(baselineSecondsEach, 1),
              baselineSecondsEach * double(count) / ours.seconds, goal, ours);
}

} // namespace

void timeJobs(Stage& stage)
{
    stage.fill("Players", entries);
    stage.fill("Peer", 20);
    stage.setDelay(100);
    const Figures peer = stage.part({"baseline", "sequential", "Peer"});
    const QString file = stage.path("players.sqlite");
    printGoalHeading("Whole stores: 20,000 entries");
    int pages = 0;
    stage.server.observe = [&pages](const sandbox::HttpRequest& request, const sandbox::HttpResponse&) {
        pages += request.target.contains("/entries?") ? 1 : 0;
    };
    printRates("Export, 100 ms", stage.command("export Players --to " + file), peer["export"].seconds, 200);
    stage.server.observe = {};
    // Each page needs the one before it, and the last page's entries are read after it.
    const double least = (pages + 1) * peer["export"].seconds;
    printRow({QString("The most that its %1 pages of keys allow").arg(pages), rateText(least, entries), "",
              QString::number(double(entries) / (pages + 1), 'f', 0) + "×", "", "", ""});
    printRates("Export to JSON Lines, 100 ms", stage.command("export Players --to " + file + ".jsonl"),
               peer["export"].seconds, 200);
    printRates("Export in the window, 100 ms",
               stage.part({"window", "export", "Players", stage.path("window.sqlite")})["job"],
               peer["export"].seconds, 200);
    stage.fill("Many", 5 * entries);
    printRates("Export of 100,000, 100 ms", stage.command("export Many --to " + stage.path("many.sqlite")),
               peer["export"].seconds, 200, 5 * entries);
    printRates("Import, 100 ms", stage.command("import --apply --store Imported " + file),
               peer["import"].seconds, 150);
    printRates("Bulk edit, 100 ms", stage.command("bulk edit Players --add /Data/Coins=10 --apply"),
               peer["edit"].seconds, 150);
    printRates("Bulk rollback, 100 ms", stage.command("bulk rollback Players --at \"1d ago\" --apply"),
               peer["rollback"].seconds, 150);
    const Figures window = stage.part({"window", "bulk", "Players"});
    printRates("Bulk edit in the window, 100 ms", window["job"], peer["edit"].seconds, 150);
    printRates("Undo of that job, 100 ms", stage.command("undo --apply"), peer["edit"].seconds, 150);
    stage.setDelay(0);
    const Figure bare = stage.part({"baseline", "bare", "Players", QString::number(entries)})["bare"];
    printRates("Export, no delay", stage.command("export Players --overwrite --to " + file),
               bare.seconds / double(entries), 0.5);

    printHeading("With 80,000 changes in the journal", {"Work", "Time"});
    printRow({"Show the Changes pane", timeText(window["Changes"].seconds)});
    printRow({"A key press in its search, with no match", timeText(window["Search changes"].seconds)});
    printRow({"Export the audit trail", timeText(window["Audit trail"].seconds) + ", longest stall " +
                                            timeText(window["Audit trail"].stall)});
    printRow({"Show the Requests pane, full", timeText(window["Requests"].seconds)});
    stage.command("bulk edit Players --add /Data/Coins=1 --apply --trial 1");
    printRow({"`resume --trial 1`", timeText(stage.command("resume --trial 1").seconds)});
    printRow({"`get`", timeText(stage.command("get Players " + playerKey(1)).seconds)});
}

void timeBudget(Stage& stage)
{
    constexpr qint64 players = 100;
    constexpr int count = 1700;
    const auto allowance = double(limits::experience(RequestClass::Write).at(players)) / 2;
    stage.fill("Paced", count);
    stage.setDelay(100);
    stage.world().setSwitch(sandbox::Switch::Players, players);
    const SystemClock clock;
    const Instant start = clock.now();
    qint64 requests = 0;
    qint64 listings = 0;
    qint64 refusals = 0;
    qint64 steadyWrites = 0;
    stage.server.observe = [&](const sandbox::HttpRequest& request, const sandbox::HttpResponse& response) {
        requests += request.target.contains("/entries/") ? 1 : 0;
        listings += request.target.contains("/entries?") ? 1 : 0;
        refusals += response.status == 429 ? 1 : 0;
        steadyWrites +=
            request.method == "PATCH" && clock.now() >= start + 30s && clock.now() < start + 90s ? 1 : 0;
    };
    QFile::remove(stage.path("cache/storekeeper/budget.sqlite")); // what the other suites spent
    stage.server.forgetSpending();
    stage.command("bulk edit Paced --add /Data/Coins=10 --apply --players " + QString::number(players),
                  "paced");
    stage.server.observe = {};
    stage.world().setSwitch(sandbox::Switch::Players, amplePlayers);
    printHeading("When the budget is the limit: a bulk edit of 1,700 entries, 100 players online, 100 ms",
                 {"Measure", "Result", "Goal"});
    printRow({"Write allowance used, from 30 to 90 s",
              QString::asprintf("%.1f%%", 100 * double(steadyWrites) / allowance), "≥ 95%"});
    printRow({"429s", QString::number(refusals), "0"});
    printRow({"Requests beyond a read and a write each, and " + QString::number(listings) + " listings",
              QString::number(requests - qint64(2) * count), "0"});
}

void timeJobMemory(Stage& stage)
{
    stage.setDelay(0);
    printHeading("A job's memory: exports of one-byte entries, no delay", {"Entries", "Time", "Peak memory"});
    for (const qint64 count : {100'000, 1'000'000}) {
        const QString store = "Keys" + QString::number(count);
        stage.fill(store, count, [](qint64) { return "1"; });
        const Figure figure = stage.command("export " + store + " --to " + stage.path(store + ".jsonl"), store);
        printRow({describeCount(count), timeText(figure.seconds), megabytes(figure.peakBytes)});
    }
}

} // namespace sk::bench
