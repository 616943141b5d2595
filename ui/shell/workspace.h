#pragma once

#include "ui/browser/keys_pane.h"
#include "ui/browser/stores_pane.h"
#include "ui/changes/changes_pane.h"
#include "ui/entry/entry_tabs.h"
#include "ui/traffic/budget_dialog.h"

namespace sk
{

/// One open connection's panes, and the wiring between them.
class Workspace : public QWidget
{
    Q_OBJECT

public:
    Workspace(std::unique_ptr<Session> session, Actions& actions, QMenu* connections);
    ~Workspace() override;

    Session& session() const { return *m_session; }
    EntryTabs* entries() const { return m_entries; }
    MessageBar* messages() const { return m_messages; }
    const Handler* handler(Command command) const;
    /// What closing now would leave unfinished, and what becomes of each, in words.
    QStringList looseEnds();

private:
    enum class Dock { Queue, Requests, Changes };

    QWidget* buildTopBar(QMenu* connections);
    void buildDock();
    void addHandlers();
    void refresh();
    void reportTraffic();
    void showDock(Dock page, bool shown);
    void restorePlace();
    void rememberPlace();
    Task<> recover();
    Task<> watchEdit(Receipt receipt);

    std::unique_ptr<Session> m_session;
    Actions& m_actions;
    TrafficMonitor m_monitor;
    bool m_showsDeleted = false;
    MessageBar* m_messages;
    StoresPane* m_stores;
    KeysPane* m_keys;
    EntryTabs* m_entries;
    ChangesPane* m_changes;
    QTabWidget* m_dock;
    QPointer<BudgetDialog> m_budget;
    Handlers m_handlers;
    TaskGroup m_tasks;
};

} // namespace sk
