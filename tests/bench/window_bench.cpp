// Times the window on the sample game's largest things. It is a measurement, not a test.

#include "app/session/startup.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>
#include <QTest>

using namespace sk;

namespace
{

/// Runs `act`, then the event loop until `done`, and reports the longest time for which the loop was held.
void measure(
    const char* name, const std::function<void()>& act, const std::function<bool()>& done = [] { return true; })
{
    QElapsedTimer total;
    QElapsedTimer turn;
    total.start();
    turn.start();
    act();
    qint64 stall = 0;
    for (int settling = 0; settling < 2; settling += done() ? 1 : 0) {
        QCoreApplication::processEvents();
        stall = std::max(stall, turn.restart());
        if (total.hasExpired(120'000))
            qFatal("%s never ended.", name);
    }
    qInfo("%-44s %6lld ms, longest stall %4lld ms", name, total.elapsed(), stall);
}

template <class Widget>
Widget* named(const QWidget& parent, const QString& name)
{
    const auto all = parent.findChildren<Widget*>();
    return *std::ranges::find(all, name, &QWidget::accessibleName);
}

} // namespace

int main(int argc, char** argv)
{
    QApplication application(argc, argv);
    prepareApplication(application);
    const QTemporaryDir folder;
    SystemClock clock;
    const auto environment = Environment::create({.sandbox = true, .share = 100, .dataDir = folder.path()},
                                                 Environment::Program::Window, clock);
    MainWindow window(**environment);
    window.show();
    measure("Generate and open the sample game", [&] { window.start(); }, [&] { return window.workspace(); });

    EntryTabs* entries = window.workspace()->entries();
    const auto opening = [&](const char* name, const Address& address) {
        measure(
            name, [&] { entries->open(address); },
            [&] { return entries->current()->document().base().exists(); });
    };
    opening("Open a small entry", {"PlayerData", defaultScope, "Player_1001"});
    opening("Open a 4 MB entry", {"Plots", defaultScope, "Plot_1001"});
    EntryTab* tab = entries->current();
    auto* tree = named<JsonTreeView>(*tab, "Value as a tree");
    measure("Expand its largest array", [&] { tree->reveal({"Parts", "5", "Id"}); });
    measure("Edit a value in the tree",
            [&] { tree->model()->setData(tree->currentIndex().siblingAtColumn(JsonTreeModel::Value), "7"); });
    measure("Show it as text", [&] { tab->showPage(EntryTab::Page::Text); });
    measure("A key press near the top", [&] { QTest::keyClick(named<QWidget>(*tab, "Value as text"), ' '); });
    measure(
        "Compare it with an earlier revision", [&] { named<QTableView>(*tab, "Versions")->selectRow(1); },
        [&] { return named<QTableView>(*tab, "Changes by path")->model()->rowCount() > 0; });

    auto* keys = named<QTableView>(window, "Keys");
    measure(
        "First keys of 100,000", [&] { window.findChild<KeysPane*>()->showStore("PromoCodes", false); },
        [&] { return keys->model()->rowCount() > 0; });
    measure(
        "Scroll until all 100,000 are loaded", [] {},
        [&] {
            keys->scrollToBottom();
            return keys->model()->rowCount() == 100'000;
        });
}
