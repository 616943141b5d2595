#include "ui/widgets/actions.h"

#include "ui/theme/icons.h"

#include <QMenuBar>

namespace sk
{

namespace
{

struct Definition {
    Command command;
    QString text;
    QKeySequence shortcut;
    const char* icon = nullptr;
};

QList<Definition> definitions()
{
    using enum Command;
    using Key = QKeySequence;
    return {
        {NewConnection, Actions::tr("&New Connection…"), Key("Ctrl+Shift+N")},
        {EditConnection, Actions::tr("&Edit Connection…")},
        {RemoveConnection, Actions::tr("&Remove Connection…")},
        {OpenSample, Actions::tr("Open the Sample &Game")},
        {CloseConnection, Actions::tr("Close Connection")},
        {LoadValue, Actions::tr("&Load Value from File…"), Key::Open},
        {SaveValue, Actions::tr("Save Value to &File…"), Key("Ctrl+Shift+S")},
        {ExportChanges, Actions::tr("Export &Audit Trail…")},
        {CloseTab, Actions::tr("&Close Tab"), Key("Ctrl+W")},
        {Quit, Actions::tr("&Quit"), Key("Ctrl+Q")},
        {Undo, Actions::tr("&Undo"), Key::Undo, "undo"},
        {Redo, Actions::tr("&Redo"), Key::Redo, "redo"},
        {Find, Actions::tr("&Find and Replace…"), Key::Find, "search"},
        {FindNext, Actions::tr("Find Next"), Key::FindNext, "down"},
        {FindPrevious, Actions::tr("Find Previous"), Key::FindPrevious, "up"},
        {Format, Actions::tr("F&ormat"), Key("Ctrl+Shift+F"), "format"},
        {EditValue, Actions::tr("&Edit Value"), {}, "edit"},
        {Rename, Actions::tr("Re&name"), Key("F2")},
        {AddSibling, Actions::tr("&Add"), Key("Ins"), "plus"},
        {AddChild, Actions::tr("Add &Inside"), Key("Shift+Ins")},
        {DuplicateRow, Actions::tr("&Duplicate"), Key("Ctrl+D"), "copy"},
        {RemoveRow, Actions::tr("Re&move"), Key::Delete, "minus"},
        {MoveUp, Actions::tr("Move Up"), Key("Alt+Up"), "up"},
        {MoveDown, Actions::tr("Move Down"), Key("Alt+Down"), "down"},
        {CopyPath, Actions::tr("Copy &Path"), Key("Ctrl+Shift+C")},
        {CopyValue, Actions::tr("&Copy Value"), Key::Copy},
        {PasteValue, Actions::tr("Paste &Value"), Key::Paste},
        {ToString, Actions::tr("Change to String")},
        {ToNumber, Actions::tr("Change to Number")},
        {ToBoolean, Actions::tr("Change to Boolean")},
        {ToArray, Actions::tr("Change to Array")},
        {ToObject, Actions::tr("Change to Object")},
        {ToNull, Actions::tr("Change to Null")},
        {ExpandAll, Actions::tr("Expand All")},
        {CollapseAll, Actions::tr("Collapse All")},
        {NewEntry, Actions::tr("&New Entry…"), Key::New, "plus"},
        {Save, Actions::tr("&Save…"), Key::Save},
        {Revert, Actions::tr("Discard Edits")},
        {Reload, Actions::tr("&Reload"), Key("Ctrl+R"), "refresh"},
        {CopyAsCommand, Actions::tr("Copy Edits as a &Command")},
        {CopyEntry, Actions::tr("C&opy Entry To…"), {}, "copy"},
        {CompareEntry, Actions::tr("Co&mpare With…")},
        {Pin, Actions::tr("&Pin"), Key("Ctrl+P"), "pin"},
        {SetScore, Actions::tr("Set &Value…"), {}, "edit"},
        {Increment, Actions::tr("&Increment…")},
        {Delete, Actions::tr("&Delete Entry…"), {}, "trash"},
        {Undelete, Actions::tr("Undelete Entry…")},
        {ValueAtTime, Actions::tr("Value at a &Time…"), Key("Ctrl+T"), "history"},
        {RollBack, Actions::tr("Roll &Back…"), Key("Ctrl+B"), "undo"},
        {FieldHistory, Actions::tr("&Field History"), Key("Ctrl+H"), "chart"},
        {Health, Actions::tr("&Health Check…")},
        {StoreRules, Actions::tr("Store Settings…")},
        {AddOrderedStore, Actions::tr("Add an &Ordered Store…"), {}, "plus"},
        {ForgetOrderedStore, Actions::tr("&Forget the Ordered Store")},
        {DeleteStore, Actions::tr("&Delete Store…"), {}, "trash"},
        {UndeleteStore, Actions::tr("&Undelete Store…")},
        {Snapshot, Actions::tr("Take a S&napshot…")},
        {Export, Actions::tr("&Export…"), Key("Ctrl+Shift+X")},
        {Import, Actions::tr("&Import…")},
        {BulkChange, Actions::tr("Change &Many Entries…"), Key("Ctrl+Shift+E")},
        {SearchExport, Actions::tr("&Search an Export…"), {}, "search"},
        {GoTo, Actions::tr("&Go to Anything…"), Key("Ctrl+K"), "search"},
        {ShowPlayer, Actions::tr("&Show Player"), Key("Ctrl+Shift+P"), "user"},
        {CopyPlayer, Actions::tr("&Copy Player…"), {}, "copy"},
        {EditTemplates, Actions::tr("&Templates…")},
        {ErasePlayers, Actions::tr("Right to &Erasure…")},
        {ShowTree, Actions::tr("&Tree"), Key("Ctrl+1")},
        {ShowText, Actions::tr("Te&xt"), Key("Ctrl+2")},
        {ShowHistory, Actions::tr("&Versions"), Key("Ctrl+3")},
        {FocusStores, Actions::tr("Go to &Stores"), Key("Ctrl+Shift+L")},
        {FocusKeys, Actions::tr("Go to &Keys"), Key("Ctrl+L")},
        {ShowDeleted, Actions::tr("Show &Deleted"), {}, "eye"},
        {Refresh, Actions::tr("&Refresh Lists"), Key("F5"), "refresh"},
        {NextTab, Actions::tr("Next Tab"), Key("Ctrl+PgDown")},
        {PreviousTab, Actions::tr("Previous Tab"), Key("Ctrl+PgUp")},
        {ShowBudget, Actions::tr("&Budget…"), Key("Ctrl+Shift+B")},
        {ShowQueue, Actions::tr("&Queue"), Key("Ctrl+Shift+Q")},
        {ShowRequests, Actions::tr("Re&quests"), Key("Ctrl+Shift+R")},
        {ShowChanges, Actions::tr("&Changes"), Key("Ctrl+J")},
        {ShowJobs, Actions::tr("&Jobs"), Key("Ctrl+Shift+J")},
        {PauseAll, Actions::tr("&Pause All Requests")},
        {ThemeSystem, Actions::tr("Follow the System's Theme")},
        {ThemeLight, Actions::tr("Light Theme")},
        {ThemeDark, Actions::tr("Dark Theme")},
        {ResetSandbox, Actions::tr("&Reset the Sample Game…")},
        {ErrorReference, Actions::tr("&Error Reference"), Key::HelpContents},
        {Limits, Actions::tr("&Limits Calculator")},
        {About, Actions::tr("&About Storekeeper")},
    };
}

} // namespace

Actions::Actions(Resolver resolver) : m_resolver(std::move(resolver))
{
    for (const Definition& definition : definitions()) {
        const Command command = definition.command;
        auto* action = new QAction(theme::icon(definition.icon), definition.text, this);
        action->setShortcut(definition.shortcut);
        action->setToolTip(
            (action->iconText() + "  " + definition.shortcut.toString(QKeySequence::NativeText)).trimmed());
        // Keys such as Del and Ctrl+C belong to the tree only while it has the focus.
        if (command >= Command::EditValue && command <= Command::CollapseAll)
            action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, [this, command] {
            if (const Handler* handler = m_resolver(command);
                handler && (!handler->isEnabled || handler->isEnabled()))
                std::function(handler->run)(); // a copy, since running may destroy the handler's owner
            refresh();
        });
        m_actions[command] = action;
    }
}

QMenu* Actions::buildMenus(QMenuBar* bar)
{
    using enum Command;
    const auto add = [&](const QString& title, const QList<std::optional<Command>>& items) {
        QMenu* made = menu(bar, items);
        made->setTitle(title);
        bar->addMenu(made);
        return made;
    };
    add(tr("&File"), {NewConnection,
                      EditConnection,
                      RemoveConnection,
                      OpenSample,
                      CloseConnection,
                      {},
                      LoadValue,
                      SaveValue,
                      ExportChanges,
                      {},
                      CloseTab,
                      Quit});
    add(tr("&Edit"),
        {Undo,      Redo,       {},       Find,         FindNext,  FindPrevious, Format,   {},       EditValue,
         Rename,    AddSibling, AddChild, DuplicateRow, RemoveRow, MoveUp,       MoveDown, {},       CopyPath,
         CopyValue, PasteValue, {},       ToString,     ToNumber,  ToBoolean,    ToArray,  ToObject, ToNull});
    add(tr("E&ntry"), {NewEntry,
                       Save,
                       Revert,
                       Reload,
                       CopyAsCommand,
                       {},
                       CopyEntry,
                       CompareEntry,
                       Pin,
                       SetScore,
                       Increment,
                       Delete,
                       Undelete,
                       {},
                       ValueAtTime,
                       RollBack,
                       FieldHistory,
                       {},
                       Health});
    add(tr("&Player"), {GoTo, ShowPlayer, CopyPlayer, {}, EditTemplates, ErasePlayers});
    add(tr("S&tore"), {Export,
                       SearchExport,
                       Import,
                       BulkChange,
                       {},
                       AddOrderedStore,
                       ForgetOrderedStore,
                       {},
                       Snapshot,
                       StoreRules,
                       DeleteStore,
                       UndeleteStore});
    m_viewMenu = add(tr("&View"), {ShowTree,    ShowText,   ShowHistory, ExpandAll,    CollapseAll, {},
                                   FocusStores, FocusKeys,  NextTab,     PreviousTab,  ShowDeleted, Refresh,
                                   {},          ShowBudget, ShowQueue,   ShowRequests, ShowChanges, ShowJobs,
                                   PauseAll,    {},         ThemeSystem, ThemeLight,   ThemeDark});
    QMenu* sandbox = add(tr("&Sandbox"), {ResetSandbox});
    add(tr("&Help"), {ErrorReference, Limits, {}, About});
    return sandbox;
}

QMenu* Actions::menu(QWidget* parent, const QList<std::optional<Command>>& items) const
{
    auto* made = new QMenu(parent);
    for (const auto& item : items) {
        if (item)
            made->addAction((*this)[*item]);
        else
            made->addSeparator();
    }
    return made;
}

QList<QAction*> Actions::usable()
{
    update();
    QList<QAction*> all;
    for (const auto& [command, action] : m_actions) {
        if (action->isEnabled() && command != Command::GoTo && command != Command::ResetSandbox)
            all << action;
    }
    return all;
}

void Actions::refresh()
{
    if (!std::exchange(m_refreshPending, true))
        QMetaObject::invokeMethod(this, &Actions::update, Qt::QueuedConnection);
}

void Actions::update()
{
    m_refreshPending = false;
    for (const auto& [command, action] : m_actions) {
        const Handler* handler = m_resolver(command);
        action->setEnabled(handler && (!handler->isEnabled || handler->isEnabled()));
        action->setCheckable(handler && handler->isChecked);
        action->setChecked(action->isCheckable() && handler->isChecked());
    }
}

void addContextMenu(QWidget* widget, Actions& actions, const QList<std::optional<Command>>& items,
                    const std::function<Handlers()>& forTarget)
{
    widget->setContextMenuPolicy(Qt::CustomContextMenu);
    QObject::connect(widget, &QWidget::customContextMenuRequested, widget, [=, &actions](QPoint at) {
        QMenu* menu = actions.menu(widget, items);
        for (const auto& [command, handler] : forTarget ? forTarget() : Handlers()) {
            QAction* shared = actions[command];
            if (!menu->actions().contains(shared))
                continue;
            auto* own = new QAction(shared->icon(), shared->text(), menu);
            own->setEnabled(!handler.isEnabled || handler.isEnabled());
            QObject::connect(own, &QAction::triggered, widget, handler.run);
            menu->insertAction(shared, own);
            menu->removeAction(shared);
        }
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->popup(widget->mapToGlobal(at));
    });
}

const Handler* handlerIn(const Handlers& handlers, Command command)
{
    const auto found = handlers.find(command);
    return found == handlers.end() ? nullptr : &found->second;
}

} // namespace sk
