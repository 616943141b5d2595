#pragma once

#include <QAction>
#include <map>

class QMenu;
class QMenuBar;

namespace sk
{

/// Everything that the user can ask for. Each has a menu entry.
enum class Command {
    NewConnection,
    EditConnection,
    RemoveConnection,
    OpenSample,
    CloseConnection,
    LoadValue,
    SaveValue,
    ExportChanges,
    CloseTab,
    Quit,
    Undo,
    Redo,
    Find,
    FindNext,
    FindPrevious,
    Format,
    EditValue,
    Rename,
    AddSibling,
    AddChild,
    DuplicateRow,
    RemoveRow,
    MoveUp,
    MoveDown,
    CopyPath,
    CopyValue,
    PasteValue,
    ToString,
    ToNumber,
    ToBoolean,
    ToArray,
    ToObject,
    ToNull,
    ExpandAll,
    CollapseAll,
    NewEntry,
    Save,
    Revert,
    Reload,
    CopyAsCommand,
    CopyEntry,
    CompareEntry,
    Pin,
    SetScore,
    Increment,
    Delete,
    Undelete,
    ValueAtTime,
    RollBack,
    FieldHistory,
    Health,
    StoreRules,
    AddOrderedStore,
    ForgetOrderedStore,
    DeleteStore,
    UndeleteStore,
    Snapshot,
    Export,
    Import,
    BulkChange,
    SearchExport,
    GoTo,
    ShowPlayer,
    CopyPlayer,
    EditTemplates,
    ErasePlayers,
    ShowTree,
    ShowText,
    ShowHistory,
    FocusStores,
    FocusKeys,
    ShowDeleted,
    Refresh,
    NextTab,
    PreviousTab,
    ShowBudget,
    ShowQueue,
    ShowRequests,
    ShowChanges,
    ShowJobs,
    PauseAll,
    ThemeSystem,
    ThemeLight,
    ThemeDark,
    ResetSandbox,
    ErrorReference,
    Limits,
    About,
};

struct Handler {
    std::function<void()> run;
    std::function<bool()> isEnabled; ///< null means always
    std::function<bool()> isChecked; ///< for a toggle
};

using Handlers = std::map<Command, Handler>;

/// The window's actions. Features offer handlers for them, and the one nearest to the user's work answers.
class Actions : public QObject
{
    Q_OBJECT

public:
    using Resolver = std::function<const Handler*(Command)>;

    explicit Actions(Resolver resolver);

    QAction* operator[](Command command) const { return m_actions.at(command); }
    /// Makes the menus, and returns the Sandbox menu, whose switches the window adds.
    QMenu* buildMenus(QMenuBar* bar);
    QMenu* viewMenu() const { return m_viewMenu; }
    /// An empty item is a separator.
    QMenu* menu(QWidget* parent, const QList<std::optional<Command>>& items) const;
    /// Those that can be used just now, but for the one that offers them.
    QList<QAction*> usable();
    /// Asks the handlers again what is possible, soon.
    void refresh();

private:
    void update();

    Resolver m_resolver;
    QMenu* m_viewMenu = nullptr;
    std::map<Command, QAction*> m_actions;
    bool m_refreshPending = false;
};

/// `forTarget` gives handlers that act on what was clicked. They stand in for the window's own, which act on
/// the tab in front.
void addContextMenu(QWidget* widget, Actions& actions, const QList<std::optional<Command>>& items,
                    const std::function<Handlers()>& forTarget = {});
const Handler* handlerIn(const Handlers& handlers, Command command);

} // namespace sk
