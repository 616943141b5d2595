// Times Storekeeper beside stand-ins for the leading desktop tool. These are measurements, not tests.

#include "app/session/startup.h"
#include "tests/bench/suites.h"

#include <QApplication>
#include <span>

int main(int argc, char** argv)
{
    using namespace sk::bench;
    const QList<std::pair<QString, void (*)(Stage&)>> suites{
        {"jobs", timeJobs},        {"budget", timeBudget},   {"browsing", timeBrowsing}, {"start", timeStart},
        {"large", timeLargeEntry}, {"shapes", timeShapes},   {"commands", timeCommands}, {"search", timeSearch},
        {"lists", timeLongLists},  {"memory", timeJobMemory}};
    // This process serves the sandbox, which runs without GLib's slower event loop in the product too.
    if (std::ranges::none_of(std::span(argv, argc), [](std::string_view word) { return word == "--part"; }))
        qputenv("QT_NO_GLIB", "1");
    QApplication application(argc, argv);
    qunsetenv("QT_NO_GLIB");
    sk::prepareApplication();
    QCommandLineParser parser;
    parser.addOptions(sk::Options::definitions());
    parser.addOption({"part", "Runs one measured part; the benchmark starts these itself.", "KIND"});
    parser.process(application);
    const QStringList wanted = parser.positionalArguments();
    if (parser.isSet("part")) {
        (parser.value("part") == "window" ? runWindow : runBaseline)(sk::Options::from(parser).value(), wanted);
        return 0;
    }
    for (const QString& name : wanted) {
        if (std::ranges::none_of(suites, [&name](const auto& suite) { return suite.first == name; }))
            qFatal("There is no suite “%s”.", qPrintable(name));
    }
    Stage stage;
    for (const auto& [name, time] : suites) {
        if (wanted.isEmpty() || wanted.contains(name))
            time(stage);
    }
}
