#include "tests/support/desk.h"

#include "app/session/language.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QComboBox>

namespace sk::test
{

Desk::Desk(Rig& rig, Connection connection, const QString& language) : m_rig(rig)
{
    useLanguage(language);
    if (language == "en")
        QLocale::setDefault(QLocale::c());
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
    window->resize(1280, 720);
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

bool Desk::isShowing(const QString& words) const
{
    return std::ranges::any_of(window->findChildren<QLabel*>(), [&](const QLabel* text) {
        return text->isVisible() && text->text().contains(words);
    });
}

bool Desk::shows(const QString& words)
{
    return eventually([&] { return isShowing(words); });
}

bool Desk::comesToShow(const QString& words)
{
    const Instant limit = m_rig.clock.now() + 10min;
    m_rig.runUntil([&] { return isShowing(words) || m_rig.clock.now() >= limit; }, limit);
    return isShowing(words);
}

void Desk::goTo(const QString& text)
{
    trigger(Command::GoTo);
    QTest::keyClicks(find<QLineEdit>("A player's name or id, a store, a key or a command"), text + '\r');
    QCoreApplication::processEvents();
}

void Desk::type(const QString& field, const QString& text)
{
    auto* line = find<QLineEdit>(field);
    line->selectAll();
    QTest::keyClicks(line, text);
}

void Desk::choose(const QString& box, const QString& item)
{
    auto* choices = find<QComboBox>(box);
    const int index = choices->findText(item, Qt::MatchContains);
    if (index < 0)
        qFatal("“%s” does not offer “%s”.", qPrintable(box), qPrintable(item));
    choices->setCurrentIndex(index);
    emit choices->activated(index);
}

QString Desk::cell(const QString& list, const QString& row, int column)
{
    pick(list, row);
    return find<QAbstractItemView>(list)->currentIndex().siblingAtColumn(column).data().toString();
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
