#include "tests/support/desk.h"

#include "app/session/startup.h"

#include <QAbstractItemModelTester>
#include <QApplication>

namespace sk::test
{

Desk::Desk(Rig& rig, Connection connection)
{
    prepareApplication(*qApp);
    environment = Environment::create({.connection = "Test", .players = 100'000, .dataDir = rig.dataDir()},
                                      Environment::Program::Window, rig.clock)
                      .value();
    connection.id = connection.name = "Test";
    connection.universe = Rig::universe;
    connection.baseUrl = rig.baseUrl();
    if (!environment->settings().saveConnection(connection))
        qFatal("The connection could not be saved.");
    std::ignore = environment->keepKey(connection, *ApiKey::parse("secret-test-key"));
    window = std::make_unique<MainWindow>(*environment);
    window->show();
    window->start();
    rig.watch(window->workspace()->session());
}

bool Desk::eventually(const std::function<bool()>& condition)
{
    return QTest::qWaitFor(condition, 15'000);
}

QWidget* Desk::findWidget(const QString& name, const QMetaObject& type)
{
    QWidget* found = nullptr;
    const auto look = [&] {
        QWidget* top = QApplication::activeModalWidget() ? QApplication::activeModalWidget() : window.get();
        for (QWidget* widget : top->findChildren<QWidget*>()) {
            const bool named =
                widget->accessibleName() == name || widget->property("text").toString().remove('&') == name;
            if (named && widget->isVisible() && widget->isEnabled() && type.cast(widget))
                found = widget;
        }
        return found != nullptr;
    };
    if (!eventually(look))
        qFatal("The window has no usable “%s”.", qPrintable(name));
    testNewModels();
    return found;
}

/// Every model that the window ever shows goes under Qt's tester.
void Desk::testNewModels()
{
    for (const QAbstractItemView* view : window->findChildren<QAbstractItemView*>()) {
        QAbstractItemModel* model = view->model();
        if (model && model->rowCount() < 1000 && !model->findChild<QAbstractItemModelTester*>())
            new QAbstractItemModelTester(model, model);
    }
}

bool Desk::shows(const QString& words)
{
    return eventually([&] {
        return std::ranges::any_of(window->findChildren<QLabel*>(), [&](const QLabel* text) {
            return text->isVisible() && text->text().contains(words);
        });
    });
}

void Desk::press(const QString& caption)
{
    QTest::mouseClick(find<QAbstractButton>(caption), Qt::LeftButton, {}, {8, 8});
    QCoreApplication::processEvents();
}

void Desk::trigger(Command command)
{
    QAction* action = window->commands()[command];
    QCoreApplication::processEvents();
    if (!eventually([action] { return action->isEnabled(); }))
        qFatal("“%s” is disabled.", qPrintable(action->text()));
    action->trigger();
}

void Desk::pick(const QString& list, const QString& text)
{
    const auto* view = find<QAbstractItemView>(list);
    QModelIndexList rows;
    if (!eventually([&] {
            return !(rows = view->model()->match(view->model()->index(0, 0), Qt::DisplayRole, text, 1,
                                                 Qt::MatchContains))
                        .isEmpty();
        }))
        qFatal("“%s” has no row “%s”.", qPrintable(list), qPrintable(text));
    QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, view->visualRect(rows.first()).center());
}

void Desk::openEntry(const Address& address)
{
    pick("Stores", address.store);
    pick("Keys", address.key);
    if (!eventually([&] { return tab() && tab()->document().base().exists(); }))
        qFatal("The entry did not open.");
}

void Desk::typeInTree(const QString& where, const QString& text)
{
    auto* tree = find<JsonTreeView>("Value as a tree");
    tree->reveal(path(where));
    const QModelIndex cell = tree->currentIndex().siblingAtColumn(JsonTreeModel::Value);
    QTest::mouseClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(cell).center());
    QTest::mouseDClick(tree->viewport(), Qt::LeftButton, {}, tree->visualRect(cell).center());
    QWidget* editor = tree->indexWidget(cell);
    if (!editor)
        qFatal("No editor opened at %s.", qPrintable(where));
    QTest::keyClicks(editor, text);
    QTest::keyClick(editor, Qt::Key_Return);
    QCoreApplication::processEvents();
}

} // namespace sk::test
