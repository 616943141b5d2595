#include "app/editing/changes.h"
#include "app/session/language.h"
#include "tests/support/desk.h"
#include "ui/theme/theme.h"

#include <QAccessible>
#include <QCheckBox>
#include <QDialog>

#include <ranges>

using namespace sk;
using namespace sk::test;

namespace
{

double luminance(const QColor& colour)
{
    const auto linear = [](double channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
}

double contrast(const QColor& one, const QColor& other)
{
    return (std::max(luminance(one), luminance(other)) + 0.05) /
           (std::min(luminance(one), luminance(other)) + 0.05);
}

QColor laidOver(const QColor& wash, const QColor& ground)
{
    const auto mix = [&](float (QColor::*channel)() const) {
        return (wash.*channel)() * wash.alphaF() + (ground.*channel)() * (1 - wash.alphaF());
    };
    return QColor::fromRgbF(mix(&QColor::redF), mix(&QColor::greenF), mix(&QColor::blueF));
}

QWidget* topWindow(Desk& desk)
{
    for (QDialog* dialog : desk.window->findChildren<QDialog*>() | std::views::reverse) {
        if (dialog->isVisible())
            return dialog;
    }
    return desk.window.get();
}

/// Two buttons with one caption, where a person has to choose between them.
QStringList alikeButtonsIn(const QWidget* top)
{
    QStringList captions;
    QStringList faults;
    for (const QPushButton* choice : top->findChildren<QPushButton*>()) {
        if (!choice->isVisible() || choice->window() != top)
            continue;
        const QString caption = choice->text().remove('&').remove(u'…').toLower();
        if (captions.contains(caption))
            faults << "two buttons say " + caption;
        captions << caption;
    }
    return faults;
}

/// What is wrong with the window that is on top, going round its Tab chain as a keyboard does.
QStringList faultsOf(QWidget* top)
{
    QStringList faults = alikeButtonsIn(top);
    top->activateWindow();
    if (!QTest::qWaitForWindowActive(top))
        return {"it does not become active"};
    QSet<QWidget*> reached;
    for (int presses = 0; presses < 200; ++presses) {
        QTest::keyClick(top->focusWidget() ? top->focusWidget() : top, Qt::Key_Backtab, Qt::ShiftModifier);
        QWidget* control = top->focusWidget();
        if (!control || reached.contains(control))
            break;
        reached.insert(control);
        // On some systems, Qt names a box after its current item.
        if (qobject_cast<QComboBox*>(control)
                ? control->accessibleName().isEmpty()
                : QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name).isEmpty())
            faults << QString("%1 has no name").arg(control->metaObject()->className());
    }
    for (QWidget* control : top->findChildren<QWidget*>()) {
        if (!control->isVisible() || control->window() != top)
            continue;
        const QString name = control->metaObject()->className() +
                             (' ' + control->accessibleName() + control->property("text").toString());
        const auto* choice = qobject_cast<QAbstractButton*>(control);
        const bool byArrows = choice && (choice->group() || choice->autoExclusive());
        if (control->isEnabled() && (control->focusPolicy() & Qt::TabFocus) && !control->focusProxy() &&
            !byArrows && !reached.contains(control))
            faults << name + " cannot be reached";
        const auto* text = qobject_cast<QLabel*>(control);
        const bool mustFit =
            qobject_cast<QPushButton*>(control) || qobject_cast<QCheckBox*>(control) ||
            (text && !text->wordWrap() && text->sizePolicy().horizontalPolicy() != QSizePolicy::Ignored);
        if (mustFit && control->width() < control->minimumSizeHint().width())
            faults << name + " is clipped";
    }
    if (const QSize least = top->minimumSizeHint(); least.width() > 1280 || least.height() > 720)
        faults << QString("it needs %1 × %2").arg(least.width()).arg(least.height());
    // For a person to look at.
    static int number = 0;
    if (const QString folder = qEnvironmentVariable("PANE_IMAGES"); !folder.isEmpty())
        top->grab().save(
            QString("%1/%2-%3.png").arg(folder, QTest::currentDataTag()).arg(++number, 3, 10, QChar('0')));
    return faults;
}

} // namespace

class AccessTest : public QObject
{
    Q_OBJECT

private slots:
    void cleanup() { useLanguage("en"); }

    void everyControlHasANameCanBeReachedAndFits_data()
    {
        QTest::addColumn<QString>("language");
        for (const Language& language : languages())
            QTest::newRow(qPrintable(language.code)) << language.code;
    }

    void everyControlHasANameCanBeReachedAndFits()
    {
        QFETCH(QString, language);
        Rig rig;
        const Address save{"Saves", defaultScope, "Player_1001"};
        rig.putSave(save, sandbox::GameLibrary::ProfileStore, R"({"Coins":9})", false);
        rig.runFor(2h);
        rig.putSave(save, sandbox::GameLibrary::ProfileStore, R"({"Coins":5})", false);
        const Address score{"Top", defaultScope, "1001", StoreKind::Ordered};
        rig.world().setScore(score, 5);
        const QString file = rig.folder.filePath("saves.sqlite");
        const JobId exported = rig.runJob({.file = file})->id();
        const JobId plan =
            rig.runJob({.kind = JobKind::Rollback, .stores = {"Saves"}, .time = rig.clock.now() - 1h}, {},
                       Jobs::Start::WithPlan)
                ->id();
        Desk desk(rig, {.production = true}, language);
        Workspace& workspace = *desk.window->workspace();
        QStringList faults;
        const auto inspect = [&](const QString& where) {
            rig.runFor(1s);
            QWidget* top = topWindow(desk);
            for (const QString& fault : faultsOf(top))
                faults << where + ": " + fault;
            for (; (top = topWindow(desk)) != desk.window.get(); rig.runFor(1s))
                static_cast<QDialog*>(top)->reject();
        };
        const auto inspectEach = [&](std::initializer_list<Command> commands) {
            for (const Command command : commands) {
                desk.trigger(command);
                inspect(desk.window->commands()[command]->text());
            }
        };
        using enum Command;
        workspace.open(wholeStore("Saves"));
        workspace.open(save);
        inspect("entry");
        inspectEach({FieldHistory, ShowText, Find, ShowTree, ValueAtTime, CopyEntry, CompareEntry, Delete,
                     Health, NewEntry, StoreRules});

        const TableView* versions = desk.tab()->findChild<SidePanel*>()->versionsView();
        versions->selectionModel()->select(versions->model()->index(1, 0),
                                           QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
        inspect("versions");
        inspectEach({RollBack, ShowQueue,  ShowRequests, ShowChanges,     ShowJobs,
                     ShowJobs, GoTo,       ShowPlayer,   CopyPlayer,      EditTemplates,
                     Export,   Import,     BulkChange,   AddOrderedStore, DeleteStore,
                     Snapshot, ShowBudget, Limits,       ErrorReference,  NewConnection});
        CHECK_OK(workspace.session().players().save({{{"Saves", defaultScope, "Player_{UserId}"}}}));
        inspectEach({ErasePlayers});
        workspace.open(score);
        inspect("leaderboard");
        inspectEach({SetScore});
        MessageBar messages;
        ChangeFlow flow(workspace.session(), desk.window.get(), &messages);
        flow.undo(*rig.run(rig.writer().write(changes::increment(score, value("1"))))->record);
        rig.runUntil([&] { return topWindow(desk) != desk.window.get(); });
        inspect("undo");
        workspace.openJob(exported);
        inspect("export");
        workspace.openJob(plan);
        inspect("plan");
        desk.press(QCoreApplication::translate("sk::JobPage", "&Apply…").remove('&'));
        inspect("apply");
        workspace.openSearch(file);
        inspect("search");
        desk.trigger(CloseConnection);
        inspect("welcome");
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join('\n')));
    }

    void labelsKeepTheirToneInAnotherTheme()
    {
        theme::apply(theme::Mode::Light);
        const std::unique_ptr<QLabel> warning(label("Careful", Tone::Warning));
        theme::apply(theme::Mode::Dark);
        QCOMPARE(warning->palette().color(warning->foregroundRole()), theme::colour(Tone::Warning));
        setTone(warning.get(), Tone::Plain);
        theme::apply(theme::Mode::Light);
        QCOMPARE(warning->palette().color(warning->foregroundRole()), theme::colours().text);
    }

    void contrastMeetsWcagAaInBothThemes()
    {
        for (const theme::Mode mode : {theme::Mode::Dark, theme::Mode::Light}) {
            theme::apply(mode);
            const theme::Colours& colours = theme::colours();
            QList<QColor> grounds{colours.window, colours.surface, colours.hover, colours.selection};
            for (const Tone tone : {Tone::Muted, Tone::Accent, Tone::Good, Tone::Warning, Tone::Bad})
                grounds << laidOver(theme::wash(tone), colours.surface)
                        << laidOver(theme::wash(tone), colours.window);
            for (const QColor& ground : std::as_const(grounds)) {
                for (int tone = 0; tone <= int(Tone::Keyword); ++tone) {
                    const QColor ink = theme::colour(Tone(tone));
                    QVERIFY2(contrast(ink, ground) >= 4.5, qPrintable(ink.name() + " on " + ground.name()));
                }
            }
            QVERIFY(contrast(colours.onAccent, colours.accent) >= 4.5);
            QVERIFY(contrast(colours.faint, colours.window) >= 3 &&
                    contrast(colours.faint, colours.surface) >= 3); // a field's outline
        }
    }
};

QTEST_MAIN(AccessTest)
#include "access_test.moc"
