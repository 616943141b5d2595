#pragma once

#include "ui/connections/welcome_page.h"
#include "ui/shell/sandbox_menu.h"
#include "ui/shell/workspace.h"

#include <QMainWindow>

namespace sk
{

/// The menus, and one workspace for each open connection.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    explicit MainWindow(Environment& environment);
    ~MainWindow() override;

    /// Opens the connection that the options name, or else the one that was open last, or else the welcome
    /// page.
    void start();
    /// Null while the welcome page is showing.
    Workspace* workspace() const { return qobject_cast<Workspace*>(m_pages->currentWidget()); }
    Actions& commands() { return m_actions; }

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    MainWindow(Environment& environment, theme::Mode mode);

    void openFirstConnection();
    void addConnectionHandlers();
    void addGeneralHandlers();
    void addLanguageMenu();
    const Handler* handler(Command command) const;
    QList<Workspace*> workspaces() const;
    QList<Connection> savedConnections();
    MessageBar* messages() const;
    void fillConnectionsMenu();
    void showCurrent();
    void setTheme(theme::Mode mode);

    Task<> open(Connection connection);
    Task<> goOnIn(Connection connection, std::function<void(Navigator&)> next);
    Task<> edit(Connection connection);
    Task<> removeConnection();
    Task<> closeConnection();
    Task<> resetSandbox();
    Task<> quit();
    Task<bool> mayLeave(QList<Workspace*> leaving);

    Environment& m_environment;
    theme::Mode m_theme;
    Actions m_actions;
    QStackedWidget* m_pages;
    WelcomePage* m_welcome;
    QMenu* m_connections;
    QMenu* m_sandboxMenu;
    SandboxMenu m_switches;
    bool m_mayClose = false;
    Handlers m_handlers;
    TaskGroup m_tasks;
};

} // namespace sk
