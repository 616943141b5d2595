#pragma once

#include "app/models/destinations.h"
#include "ui/browser/keys_pane.h"
#include "ui/browser/stores_pane.h"
#include "ui/bulk/job_commands.h"
#include "ui/changes/changes_pane.h"
#include "ui/entry/entry_tabs.h"
#include "ui/traffic/budget_dialog.h"

namespace sk
{

/// One open connection's panes, and the wiring between them.
class Workspace : public QWidget, public Navigator
{
    Q_OBJECT

public:
    using GoOn = std::function<void(const Connection&, const std::function<void(Navigator&)>&)>;

    Workspace(Environment& environment, std::unique_ptr<Session> session, Actions& actions, QMenu* connections,
              GoOn goOn);
    ~Workspace() override;

    Environment& environment() const override { return m_environment; }
    Session& session() const override { return *m_session; }
    QWidget* pane() override { return this; }
    ChangeFlow& flow() override { return m_flow; }
    MessageBar* messages() const override { return m_messages; }
    void open(const Address& address) override;
    void openPlayer(const QString& who) override;
    void openJob(JobId job) override;
    void openSearch(const QString& path) override;
    void offerBulkChange(const ChosenKeys& chosen) override { m_jobs.offerBulkChange(chosen); }
    void goOnIn(const Connection& connection, const std::function<void(Navigator&)>& next) override
    {
        m_goOn(connection, next);
    }
    Handlers handlersFor(const ChosenKeys& chosen) override;
    ChosenKeys chosenKeys() const override { return m_keys->chosenKeys(); }

    EntryTabs* entries() const { return m_entries; }

    const Handler* handler(Command command) const;
    /// What closing now would leave unfinished, and what becomes of each, in words.
    QStringList looseEnds();

private:
    enum class Dock { Queue, Requests, Changes, Jobs };

    QWidget* buildTopBar(QMenu* connections);
    void buildDock();
    void addHandlers();
    void addNavigationHandlers();
    const Entry* currentEntry() const;
    Surroundings surroundings() const;
    void reportJob(JobId id);
    void refresh();
    void reportTraffic();
    void showDock(Dock page, bool shown);
    void restorePlace();
    void rememberPlace();
    Task<> recover();
    Task<Result<>> undelete(Address address);
    Task<> copy(Address address);
    Task<> watchEdit(Receipt receipt);

    Environment& m_environment;
    std::unique_ptr<Session> m_session;
    GoOn m_goOn;
    Actions& m_actions;
    TrafficMonitor m_monitor;
    bool m_showsDeleted = false;
    MessageBar* m_messages;
    ChangeFlow m_flow;
    StoresPane* m_stores;
    KeysPane* m_keys;
    EntryTabs* m_entries;
    JobCommands m_jobs;
    QSplitter* m_rows;
    QTabWidget* m_dock = nullptr; ///< built when it is first needed, like its panes
    ChangesPane* m_changes = nullptr;
    QPointer<BudgetDialog> m_budget;
    Handlers m_handlers;
    TaskGroup m_tasks;
};

} // namespace sk
