#include "tests/bench/suites.h"

#include <QGuiApplication>
#include <QPixmap>
#include <QScreen>
#include <QTest>

namespace sk::bench
{

namespace
{

constexpr qsizetype large = 4'000'000;

/// The middle one of the figures "NAME 0" to "NAME 4".
Figure middleOf(const Figures& figures, const QString& name)
{
    int run = 0;
    return median(5, [&] { return figures[name + ' ' + QString::number(run++)]; });
}

QByteArray repeatedUpTo(qsizetype size, const std::function<QByteArray(qsizetype)>& item)
{
    QByteArray text;
    for (qsizetype number = 0; text.size() < size; ++number)
        text += (number > 0 ? "," : "") + item(number);
    return text;
}

struct Shape {
    QString name;
    std::function<QByteArray(qsizetype size)> body;
};

QList<Shape> shapes()
{
    const auto part = [](qsizetype i) {
        return QString(R"({"Id":%1,"Model":"Plank","Position":[%2.5,%3,%4.25],"Rotation":90})")
            .arg(i)
            .arg(i % 977)
            .arg(i % 60)
            .arg(i % 991)
            .toLatin1();
    };
    const auto sibling = [](qsizetype i) {
        return "\"item_" + QByteArray::number(i * 7919 % 1'000'003) + "\":" + QByteArray::number(100'000 + i);
    };
    const auto tower = [](qsizetype i) {
        return QByteArray(R"({"a":)").repeated(900) + QByteArray::number(i) + QByteArray(900, '}');
    };
    const auto foreign = [](qsizetype i) {
        return "{\"名前\":\"プレイヤー🐙é" + QByteArray::number(i) + "\"}";
    };
    return {{"Records", [=](qsizetype size) { return '[' + repeatedUpTo(size, part) + ']'; }},
            {"One string", [](qsizetype size) { return '"' + QByteArray(size, 'x') + '"'; }},
            {"Siblings", [=](qsizetype size) { return '{' + repeatedUpTo(size, sibling) + '}'; }},
            {"900 levels", [=](qsizetype size) { return '[' + repeatedUpTo(size, tower) + ']'; }},
            {"Non-ASCII", [=](qsizetype size) { return '[' + repeatedUpTo(size, foreign) + ']'; }}};
}

/// Two revisions, which differ at both ends.
void putShape(Stage& stage, const QString& key, const QByteArray& body)
{
    for (const int age : {48, 2}) {
        const QByteArray mark = QByteArray::number(age);
        stage.put({"Shapes", defaultScope, key},
                  R"({"Leaf":1,"Day":)" + mark + R"(,"Body":)" + body + R"(,"Last":"needle )" + mark + "\"}",
                  1h * age);
    }
}

void printMemory(const QString& work, const Figure& ours, const Figure& baseline,
                 std::optional<double> goal = {})
{
    printGoal(work, megabytes(ours.peakBytes), megabytes(baseline.peakBytes),
              double(baseline.peakBytes) / double(ours.peakBytes), goal, {});
}

/// The screen is black, and with no window manager a window lies in its top left corner.
bool isWindowPainted()
{
    return QGuiApplication::primaryScreen()->grabWindow(0, 640, 700, 1, 1).toImage().pixelColor(0, 0) !=
           Qt::black;
}

Figure firstPaint(Stage& stage, const QString& program, const QStringList& arguments)
{
    if (!QTest::qWaitFor([] { return !isWindowPainted(); }))
        qFatal("The screen is not empty.");
    return stage.run(besideThisProgram(program), arguments, isWindowPainted).figure;
}

} // namespace

void timeBrowsing(Stage& stage)
{
    stage.fill("Five", 5000);
    stage.setDelay(100);
    const Figures peer = stage.part({"baseline", "list", "Five"});
    const Figures ours = stage.part({"window", "browse", "Five"}, "browsing");
    printGoalHeading("Browsing");
    printSpeedUp("First keys of 5,000, 100 ms", ours["keys"], peer["keys"], 30);
    printWithin("Click a key, 100 ms", middleOf(ours, "click"), peer["round trip"], 1.5);
    printWithin("The first click after a start", ours["click 0"], peer["round trip"], 1.5);
}

void timeStart(Stage& stage)
{
    stage.fill("Five", 5000);
    stage.setDelay(100);
    // They take turns, so that a busy moment of the machine's slows all three alike.
    std::array<std::vector<Figure>, 3> runs;
    for (int round = 0; round < 31; ++round) {
        stage.command("jobs", "start"); // closes the databases that the killed window left open
        runs[0].push_back(firstPaint(stage, "empty-window", {}));
        runs[1].push_back(firstPaint(stage, "empty-window", {"Storekeeper"}));
        runs[2].push_back(firstPaint(stage, "storekeeper", stage.options("start")));
    }
    const Figure empty = median(runs[0]);
    const Figure worded = median(runs[1]);
    const Figure started = median(runs[2]);
    printGoalHeading("Starting");
    printWithin("Start to a painted workspace", started, empty, 2);

    printGoal("Its memory", megabytes(started.peakBytes), megabytes(empty.peakBytes),
              double(started.peakBytes) / double(empty.peakBytes), 2, {}, true);
    printGoal("For scale: a window with one word in it", timeText(worded.seconds), timeText(empty.seconds),
              worded.seconds / empty.seconds, {}, worded);
}

void timeLargeEntry(Stage& stage)
{
    stage.setDelay(0);
    putShape(stage, "large", shapes().first().body(large));
    const Figures peer = stage.part({"baseline", "text", "Shapes", "large"});
    const Figures ours = stage.part({"window", "type", "Shapes", "large"}, "large");
    Figure asText = ours["text"];
    asText.seconds += ours["open"].seconds;
    printGoalHeading("A 4 MB entry, no delay");
    printSpeedUp("Open it for editing", ours["open"], peer["open"], 20);
    printSpeedUp("Open it, then switch to the text", asText, peer["open"], 20);
    printRow({"The rest of that text arrives", timeText(ours["rest of the text"].seconds), "", "", "", "",
              timeText(ours["rest of the text"].stall)});
    printMemory("Memory, once open", ours["open"], peer["laid out"], 5);
    printMemory("Memory, as text, after typing", ours["key press 100"], peer["key press"]);
    printSpeedUp("A key press in the first quarter", ours["key press 20"], peer["key press"], 20);
    printSpeedUp("A key press at the end", ours["key press 100"], peer["key press"], 6);
    printWithin("Compare two revisions", ours["Compare"], peer["parse both"], 5);
    printRow({"Validating and keeping a draft, when typing pauses", "", "", "", "", "",
              timeText(ours["pause"].stall)});
}

void timeShapes(Stage& stage)
{
    const QStringList steps{"Open",         "Find",          "Edit in the tree", "Undo",   "Remove a row",
                            "Expand all",   "Show as text",  "Key press",        "Format", "Compare",
                            "Side by side", "Field history", "Merge and review", "Save"};
    stage.setDelay(0);
    QStringList columns{"Step"};
    QList<std::array<Figures, 2>> results;
    for (const Shape& shape : shapes()) {
        columns << shape.name;
        auto& sizes = results.emplace_back();
        for (const int tenths : {1, 10}) {
            const QString key = QString("shape-%1-%2").arg(results.size()).arg(tenths);
            putShape(stage, key, shape.body(large * tenths / 10));
            sizes[tenths / 10] = stage.part({"window", "edit", "Shapes", key, "/Leaf"}, key);
        }
    }
    printHeading("Other shapes: milliseconds at 400 KB → at 4 MB (longest stall at 4 MB)", columns);
    for (const QString& step : steps) {
        QStringList cells{step};
        for (const auto& [small, big] : std::as_const(results))
            cells << QString::asprintf("%.0f → %.0f (%.0f)", small[step].seconds * 1000,
                                       big[step].seconds * 1000, big[step].stall * 1000);
        printRow(cells);
    }
    QStringList memory{"Peak memory, MB"};
    for (const auto& [small, big] : std::as_const(results))
        memory << QString("%1 → %2")
                      .arg(small[steps.last()].peakBytes >> 20)
                      .arg(big[steps.last()].peakBytes >> 20);
    printRow(memory);
}

void timeLongLists(Stage& stage)
{
    constexpr qint64 many = 1'000'000;
    stage.setDelay(0);
    const auto listed = [&](qint64 count) {
        const QString store = "Keys" + QString::number(count);
        stage.fill(store, count, [](qint64) { return "1"; });
        return stage.part({"window", "keys", store, QString::number(count)}, "list" + store);
    };
    const Figures few = listed(1000);
    const Figures all = listed(many);
    printGoalHeading("Among 1,000,000 keys, against 1,000");
    for (const QString step : {"Scroll", "End", "Select all"})
        printWithin(step, middleOf(all, step), middleOf(few, step), 2);
    const double bytesEach = double(all["load"].bytes - few["load"].bytes) / many;
    printGoal("Bytes a key", QString::number(bytesEach, 'f', 0), "150", bytesEach / 150, 1, {}, true);

    printHeading("Long lists", {"Work", "Time", "Longest stall"});
    const auto print = [](const QString& work, const Figure& figure) {
        printRow({work, timeText(figure.seconds), timeText(figure.stall)});
    };
    print("Scroll until 1,000,000 keys are loaded", all["load"]);
    print("A key press in Ctrl+K, beside them", all["Key press in Ctrl+K"]);
    Stage other; // so that no other suite meets these stores
    qint64 made = 0;
    for (const qint64 count : {10'000, 100'000}) {
        other.world().database().transact([&] {
            for (; made < count; ++made)
                other.put({"DATA/" + QString::number(100'000'000 + made), defaultScope, "1"}, "1", 48h);
        });
        const Figures stores =
            other.part({"window", "stores", QString::number(count)}, "stores" + QString::number(count));
        print("Scroll until " + describeCount(count) + " stores are loaded", stores["load"]);
        print("Filter them", stores["Filter stores"]);
        print("Open Ctrl+K beside them", stores["Open Ctrl+K"]);
        print("A key press in it", stores["Key press in Ctrl+K"]);
    }
}

} // namespace sk::bench
