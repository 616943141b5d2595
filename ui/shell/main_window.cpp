#include "ui/shell/main_window.h"

#include "app/session/language.h"
#include "ui/connections/connection_dialog.h"
#include "ui/traffic/reference_dialogs.h"

#include <QActionGroup>
#include <QApplication>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>

namespace sk
{

namespace
{

/// Before any widget exists, so that none is styled twice.
theme::Mode startTheme(Settings& settings)
{
    const auto mode = theme::Mode(settings.preference("theme").toInt());
    theme::apply(mode);
    return mode;
}

} // namespace

MainWindow::MainWindow(Environment& environment) : MainWindow(environment, startTheme(environment.settings()))
{
}

MainWindow::MainWindow(Environment& environment, theme::Mode mode)
    : m_environment(environment), m_theme(mode),
      m_actions([this](Command command) { return handler(command); }), m_pages(new QStackedWidget),
      m_welcome(new WelcomePage(m_actions)), m_connections(new QMenu(this)),
      m_sandboxMenu(m_actions.buildMenus(menuBar())), m_switches(m_sandboxMenu, environment)
{
    constexpr QMargins roomForFrame(4, 36, 4, 4);
    Settings& settings = environment.settings();

    setWindowIcon(theme::logo());
    m_pages->addWidget(m_welcome);
    setCentralWidget(m_pages);
    if (!restoreGeometry(QByteArray::fromBase64(settings.preference("geometry"))))
        resize(QSize(1280, 720).boundedTo(screen()->availableSize().shrunkBy(roomForFrame)));
    addConnectionHandlers();
    addGeneralHandlers();
    addLanguageMenu();
    connect(m_pages, &QStackedWidget::currentChanged, this, &MainWindow::showCurrent);
    connect(m_connections, &QMenu::aboutToShow, this, &MainWindow::fillConnectionsMenu);
    connect(m_welcome, &WelcomePage::picked, this,
            [this](const Connection& connection) { m_tasks.add(open(connection)); });
    connect(&m_switches, &SandboxMenu::failed, this, [this](const Error& error) { messages()->post(error); });
    connect(&m_switches, &SandboxMenu::flipped, this,
            [this] { workspace() ? workspace()->session().lookUpPlayersAgain() : void(); });
    connect(qApp, &QApplication::focusChanged, &m_actions, &Actions::refresh);
    create(); // now, while the fonts that the panes need are still being found
}

MainWindow::~MainWindow()
{
    m_tasks.cancel();
    m_pages->disconnect(this);
    qDeleteAll(workspaces());
}

void MainWindow::start()
{
    openFirstConnection();
    showCurrent();
}

void MainWindow::openFirstConnection()
{
    const auto requested = m_environment.requestedConnection();
    if (!requested) {
        messages()->post(requested.error());
        return;
    }
    const QList<Connection> known = m_environment.knownConnections().value_or(QList<Connection>());
    const auto last = std::ranges::find(
        known, QString::fromUtf8(m_environment.settings().preference("connection")), &Connection::id);
    if (*requested || (last != known.end() && m_environment.options().baseUrl.isEmpty()))
        m_tasks.add(open(*requested ? **requested : *last));
}

void MainWindow::addConnectionHandlers()
{
    const auto isSaved = [this] {
        return workspace() && !workspace()->session().connection().isSandbox &&
               !workspace()->session().connection().id.isEmpty();
    };
    const auto editCurrent = [this] {
        // The saved one, without what this run's options have added to it.
        const QList<Connection> saved = savedConnections();
        const auto found = std::ranges::find(saved, workspace()->session().connection().id, &Connection::id);
        m_tasks.add(edit(found == saved.end() ? workspace()->session().connection() : *found));
    };
    m_handlers.insert({
        {Command::NewConnection, {[this] { m_tasks.add(edit({})); }}},
        {Command::EditConnection, {editCurrent, isSaved}},
        {Command::RemoveConnection, {[this] { m_tasks.add(removeConnection()); }, isSaved}},
        {Command::OpenSample, {[this] { m_tasks.add(open(Environment::sandboxConnection())); }}},
        {Command::CloseConnection,
         {[this] { m_tasks.add(closeConnection()); }, [this] { return workspace() != nullptr; }}},
        {Command::ResetSandbox, {[this] { m_tasks.add(resetSandbox()); }}},
    });
}

void MainWindow::addGeneralHandlers()
{
    const auto themed = [this](theme::Mode mode) {
        return Handler{[=, this] { setTheme(mode); }, {}, [=, this] { return m_theme == mode; }};
    };
    const auto showLimits = [this] {
        Network* network = workspace() ? &workspace()->session().network() : nullptr;
        const auto usage = network ? network->usage().value_or(QList<BudgetUsage>()) : QList<BudgetUsage>();
        limitsCalculator(this, usage.value(0).allowance.players,
                         network ? network->budgetSettings() : BudgetSettings())
            ->show();
    };
    const auto showAbout = [this] {
        auto* about = new QMessageBox(
            QMessageBox::NoIcon, tr("About Storekeeper"),
            tr("Storekeeper %1\n\nA browser and editor for Roblox data stores. It is not made or endorsed by Roblox.\n\n"
               "It is built on Qt and on QScintilla, whose GPL version 3 covers this program.")
                .arg(QApplication::applicationVersion()),
            QMessageBox::Close, this);
        about->setAttribute(Qt::WA_DeleteOnClose);
        about->show();
    };
    m_handlers.insert({
        {Command::Quit, {[this] { close(); }}},
        {Command::ThemeSystem, themed(theme::Mode::System)},
        {Command::ThemeLight, themed(theme::Mode::Light)},
        {Command::ThemeDark, themed(theme::Mode::Dark)},
        {Command::ErrorReference, {[this] { errorReference(this)->show(); }}},
        {Command::Limits, {showLimits}},
        {Command::About, {showAbout}},
    });
}

void MainWindow::addLanguageMenu()
{
    QMenu* menu = m_actions.viewMenu()->addMenu(tr("&Language"));
    auto* choices = new QActionGroup(menu);
    Settings& settings = m_environment.settings();
    for (const Language& language : QList<Language>{{{}, tr("Follow the System")}} + languages()) {
        const bool byModel = !language.code.isEmpty() && language.code != "en";
        QAction* choice = menu->addAction(
            byModel ? tr("%1 (model-translated)").arg(language.name) : language.name, this,
            [this, &settings, language] {
                if (const auto saved = settings.setPreference("language", language.code.toLatin1()); saved)
                    messages()->post(Tone::Accent,
                                     tr("The language changes the next time Storekeeper starts."));
                else
                    messages()->post(saved.error());
            });
        choices->addAction(choice)->setCheckable(true);
        choice->setChecked(settings.preference("language") == language.code.toLatin1());
    }
}

const Handler* MainWindow::handler(Command command) const
{
    const Handler* own = handlerIn(m_handlers, command);
    return own || !workspace() ? own : workspace()->handler(command);
}

QList<Workspace*> MainWindow::workspaces() const
{
    return m_pages->findChildren<Workspace*>(Qt::FindDirectChildrenOnly);
}

QList<Connection> MainWindow::savedConnections()
{
    const auto saved = m_environment.settings().connections();
    if (!saved)
        messages()->post(saved.error());
    return saved.value_or(QList<Connection>());
}

MessageBar* MainWindow::messages() const
{
    return workspace() ? workspace()->messages() : m_welcome->messages();
}

void MainWindow::fillConnectionsMenu()
{
    m_connections->clear();
    QList<Connection> known = m_environment.knownConnections().value_or(QList<Connection>());
    for (const Workspace* opened : workspaces()) {
        if (std::ranges::find(known, opened->session().connection().id, &Connection::id) == known.end())
            known.prepend(opened->session().connection());
    }
    for (const Connection& connection : std::as_const(known))
        m_connections->addAction(theme::swatch(QColor(connection.colour)), plainCaption(connection.name), this,
                                 [=, this] { m_tasks.add(open(connection)); });
    m_connections->addSeparator();
    for (const Command command : {Command::NewConnection, Command::EditConnection, Command::CloseConnection})
        m_connections->addAction(m_actions[command]);
}

void MainWindow::showCurrent()
{
    const Connection* connection = workspace() ? &workspace()->session().connection() : nullptr;
    // Qt reads "[*]" in a title as a placeholder.
    setWindowTitle(connection ? tr("%1 – Storekeeper").arg(printable(connection->name).replace("[*]", "[*][*]"))
                              : tr("Storekeeper"));
    m_sandboxMenu->menuAction()->setVisible(connection && connection->isSandbox);
    if (!workspace())
        m_welcome->setConnections(savedConnections());
    m_pages->currentWidget()->setFocus();
    m_actions.refresh();
}

void MainWindow::setTheme(theme::Mode mode)
{
    m_theme = mode;
    theme::apply(mode);
    m_environment.settings().setPreference("theme", QByteArray::number(int(mode)));
}

Task<> MainWindow::open(Connection connection)
{
    const auto showIfOpen = [&] {
        for (Workspace* opened : workspaces()) {
            if (opened->session().connection().id == connection.id)
                m_pages->setCurrentWidget(opened);
        }
        return workspace() && workspace()->session().connection().id == connection.id;
    };
    if (showIfOpen())
        co_return;
    auto opening = m_environment.open(connection);
    if (opening.isPending())
        messages()->post(Tone::Accent, tr("Opening %1…").arg(printable(connection.name)));
    auto session = co_await opening;
    messages()->clear();
    if (session && !showIfOpen()) {
        const auto goOn = [this](const Connection& other, const std::function<void(Navigator&)>& next) {
            m_tasks.add(goOnIn(other, next));
        };
        m_pages->setCurrentIndex(m_pages->addWidget(
            new Workspace(m_environment, std::move(*session), m_actions, m_connections, goOn)));
    } else if (!session) {
        QList<Offer> offers;
        if (!connection.isSandbox && !connection.id.isEmpty())
            offers.append({tr("Edit…"), [this, connection] { m_tasks.add(edit(connection)); }});
        messages()->post(session.error(), offers);
    }
}

Task<> MainWindow::goOnIn(Connection connection, std::function<void(Navigator&)> next)
{
    co_await open(connection);
    if (workspace() && workspace()->session().connection().id == connection.id)
        next(*workspace());
}

Task<> MainWindow::edit(Connection connection)
{
    ConnectionDialog dialog(this, m_environment, connection);
    if (const int answer = co_await ask(&dialog); answer != QDialog::Accepted)
        co_return;
    // Its unsaved edits are drafts, and come back when it opens again.
    if (workspace() && workspace()->session().connection().id == dialog.connection().id)
        delete workspace();
    co_await open(dialog.connection());
    if (!dialog.warning().isEmpty())
        messages()->post(Tone::Warning, dialog.warning());
}

Task<> MainWindow::removeConnection()
{
    const Connection connection = workspace()->session().connection();
    const QStringList answers{tr("Remove")};
    const auto answer = co_await choose(
        this, tr("Remove “%1”?").arg(printable(connection.name)),
        tr("Its key is taken out of the keychain. The game's data, the journal and unsaved edits stay."),
        answers);
    if (!answer)
        co_return;
    delete workspace();
    if (const auto forgotten = co_await m_environment.forget(connection); !forgotten)
        messages()->post(forgotten.error());
    showCurrent();
}

Task<> MainWindow::closeConnection()
{
    const QList<Workspace*> leaving{workspace()};
    if (const bool may = co_await mayLeave(leaving); may)
        delete leaving.first();
}

Task<> MainWindow::resetSandbox()
{
    const QStringList answers{tr("Reset")};
    const auto answer = co_await choose(this, tr("Reset the sample game?"),
                                        tr("Every change to it is lost, and its switches go off."), answers);
    if (!answer)
        co_return;
    messages()->post(Tone::Accent, tr("Generating the sample game…"));
    const auto host = co_await m_environment.sandbox();
    Result<> done = host.map([](sandbox::Host*) {});
    if (host)
        done = co_await (*host)->reset();
    if (done && workspace() && workspace()->session().connection().isSandbox) {
        const Connection connection = workspace()->session().connection();
        delete workspace();
        co_await open(connection);
    } else if (!done) {
        messages()->post(done.error());
    }
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_mayClose)
        m_tasks.add(quit());
    event->setAccepted(m_mayClose);
}

Task<> MainWindow::quit()
{
    m_mayClose = co_await mayLeave(workspaces());
    if (!m_mayClose)
        co_return;
    Settings& settings = m_environment.settings();
    settings.setPreference("geometry", saveGeometry().toBase64());
    settings.setPreference("connection",
                           workspace() ? workspace()->session().connection().id.toUtf8() : QByteArray("none"));
    QMetaObject::invokeMethod(this, &QWidget::close, Qt::QueuedConnection);
}

Task<bool> MainWindow::mayLeave(QList<Workspace*> leaving)
{
    QStringList loose;
    for (Workspace* each : std::as_const(leaving))
        loose += each->looseEnds();
    if (loose.isEmpty())
        co_return true;
    const QStringList answers{tr("Close")};
    const auto answer = co_await choose(this, tr("Close with unfinished work?"), loose.join('\n'), answers);
    co_return answer.has_value();
}

} // namespace sk
