#include "ui/shell/workspace.h"

#include "app/editing/waiting.h"
#include "app/json/print.h"
#include "ui/bulk/jobs_pane.h"
#include "ui/review/connection_badge.h"
#include "ui/theme/style.h"
#include "ui/traffic/budget_meter.h"
#include "ui/traffic/queue_pane.h"
#include "ui/traffic/requests_pane.h"

namespace sk
{

Workspace::Workspace(Environment& environment, std::unique_ptr<Session> session, Actions& actions,
                     QMenu* connections, GoOn goOn)
    : m_environment(environment), m_session(std::move(session)), m_goOn(std::move(goOn)), m_actions(actions),
      m_monitor(m_session->network()), m_messages(new MessageBar), m_flow(*m_session, this, m_messages),
      m_stores(new StoresPane(*this, actions)), m_keys(new KeysPane(*this, actions)),
      m_entries(new EntryTabs(*m_session, actions)), m_jobs(*this)
{
    QSplitter* across = splitter(Qt::Horizontal, {m_stores, m_keys, m_entries}, {190, 230, 860}, 2);
    m_rows = splitter(Qt::Vertical, {across}, {}, 0);
    rememberSizes(across, m_session->settings(), "browser-panes");
    auto* meter = new BudgetMeter(m_monitor);
    QWidget* statusBar = strip({Grow{meter}}, Rule::Above);
    statusBar->layout()->setContentsMargins(0, 1, theme::halfGap, 0);
    for (const Command command :
         {Command::ShowQueue, Command::ShowRequests, Command::ShowChanges, Command::ShowJobs})
        statusBar->layout()->addWidget(toolButton(actions[command]));
    setLayout(column({buildTopBar(connections), m_messages, Grow{m_rows}, statusBar}));
    addHandlers();
    addNavigationHandlers();
    reportTraffic();

    connect(meter, &BudgetMeter::clicked, actions[Command::ShowBudget], &QAction::trigger);
    connect(m_stores, &StoresPane::picked, this, [this](const QString& store) {
        m_keys->showStore(store, m_showsDeleted);
        m_actions.refresh();
    });
    connect(m_keys, &KeysPane::previewed, m_entries, &EntryTabs::preview);
    connect(m_keys, &KeysPane::opened, m_entries, &EntryTabs::open);
    restorePlace();
    m_tasks.add(recover());
}

/// The panes go before the session that they use.
Workspace::~Workspace()
{
    rememberPlace();
    m_tasks.cancel();
    m_flow.cancel();
    m_jobs.cancel();
    if (m_dock)
        m_dock->disconnect(this);
    // A dialog may belong to one of a pane's tasks, and then goes with that pane.
    QWidgetList panes = findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    panes.removeIf([](const QWidget* child) { return child->isWindow(); });
    qDeleteAll(panes);
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

QWidget* Workspace::buildTopBar(QMenu* connections)
{
    const Connection& connection = m_session->connection();
    auto* switcher = new QToolButton;
    switcher->setAccessibleName(tr("Connection: %1").arg(connection.name));
    switcher->setIcon(theme::swatch(QColor(connection.colour)));
    switcher->setText(plainCaption(connection.name) + " ▾");
    switcher->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    switcher->setPopupMode(QToolButton::InstantPopup);
    switcher->setMenu(connections);
    QWidget* band = new QWidget;
    band->setFixedHeight(3);
    band->setPalette(QColor(connection.colour));
    band->setAutoFillBackground(true);
    QToolButton* goTo = toolButton(m_actions[Command::GoTo]);
    goTo->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    theme::setLook(goTo, theme::Look::Field);
    const auto caption = [=, this] {
        goTo->setText(tr("Go to a player, key or command (%1)")
                          .arg(m_actions[Command::GoTo]->shortcut().toString(QKeySequence::NativeText)));
    };
    caption();
    connect(m_actions[Command::GoTo], &QAction::changed, goTo, caption, Qt::QueuedConnection);
    return wrap(column({band, strip({switcher, connectionMarks(connection), Stretch(), goTo, Stretch(),
                                     label(tr("Universe %1").arg(idText(connection.universe)), Tone::Muted)},
                                    Rule::Below)}));
}

void Workspace::buildDock()
{
    if (m_dock)
        return;
    m_changes = new ChangesPane(*m_session, m_actions);
    m_dock = new QTabWidget;
    m_dock->addTab(new QueuePane(m_session->network(), m_monitor, m_actions), tr("Queue"));
    m_dock->addTab(new RequestsPane(m_session->network().log(), m_monitor), tr("Requests"));
    m_dock->addTab(m_changes, tr("Changes"));
    m_dock->addTab(new JobsPane(*this, m_actions), tr("Jobs"));
    m_dock->tabBar()->setAccessibleName(tr("Dock"));
    m_dock->setCornerWidget(
        toolButton("close", tr("Close the dock"), [this] { showDock(Dock(m_dock->currentIndex()), false); }));
    m_rows->addWidget(m_dock);
    m_rows->setSizes({480, 260});
    rememberSizes(m_rows, m_session->settings(), "dock-panes");
    m_dock->hide();
    connect(m_dock, &QTabWidget::currentChanged, this, [this] { m_actions.refresh(); });
    connect(m_changes, &ChangesPane::opened, this, &Workspace::open);
    connect(m_changes, &ChangesPane::wantsAttention, this, [this] { showDock(Dock::Changes, true); });
}

void Workspace::addHandlers()
{
    const auto dockPage = [this](Dock page) {
        const auto isShown = [this, page] {
            return m_dock && !m_dock->isHidden() && m_dock->currentIndex() == int(page);
        };
        return Handler{[=, this] { showDock(page, !isShown()); }, {}, isShown};
    };
    RequestQueue& queue = m_session->network().queue();
    m_handlers = {
        {Command::ShowQueue, dockPage(Dock::Queue)},
        {Command::ShowRequests, dockPage(Dock::Requests)},
        {Command::ShowChanges, dockPage(Dock::Changes)},
        {Command::ShowJobs, dockPage(Dock::Jobs)},
        {Command::ExportChanges, {[this] {
             buildDock();
             m_changes->offerExport();
         }}},
        {Command::PauseAll,
         {[&queue] { queue.setPaused(!queue.isPaused()); }, {}, [&queue] { return queue.isPaused(); }}},
        {Command::Refresh, {[this] { refresh(); }}},
        {Command::ShowDeleted,
         {[this] {
              m_showsDeleted = !m_showsDeleted;
              refresh();
          },
          {},
          [this] { return m_showsDeleted; }}},
        {Command::NewEntry,
         {[this] { m_tasks.add(m_entries->createEntry(m_keys->place())); },
          [this] { return !m_session->connection().readOnly; }}},
        {Command::ShowBudget, {[this] {
             if (!m_budget)
                 m_budget = new BudgetDialog(this, *m_session, m_monitor);
             m_budget->show();
             m_budget->raise();
         }}},
    };
}

const Handler* Workspace::handler(Command command) const
{
    const TabPage* page = m_entries->currentPage();
    for (const Handlers* handlers : {page ? &page->handlers() : &m_handlers, &m_handlers, &m_stores->handlers(),
                                     &m_keys->handlers(), &m_jobs.handlers()}) {
        if (const Handler* found = handlerIn(*handlers, command))
            return found;
    }
    return m_entries->handler(command);
}

QStringList Workspace::looseEnds()
{
    QStringList lines;
    for (EntryTab* tab : m_entries->tabs()) {
        tab->commitOpenEdit();
        if (!tab->document().isModified())
            continue;
        const auto kept = tab->draft().flush();
        lines << (kept ? tr("%1 has unsaved edits. They will be here next time.").arg(tab->address().describe())
                       : tr("%1 has unsaved edits, which will be LOST. %2")
                             .arg(tab->address().describe(), kept.error().message));
    }
    for (const Record& record : m_session->journal().unfinished().value_or(QList<Record>())) {
        lines << (record.outcome == Outcome::Waiting
                      ? tr("An edit to %1 waits for the player to leave. It goes on waiting next time.")
                      : tr("A change to %1 is being sent. Its outcome will be found out next time."))
                     .arg(record.address().describe());
    }
    for (const Job& job : m_session->jobs().list().value_or(QList<Job>())) {
        if (job.pace)
            lines
                << tr("Job %1 is running. It can be resumed next time, but pausing it first leaves no write in doubt.")
                       .arg(idText(job.id()));
    }
    return lines;
}

void Workspace::refresh()
{
    m_stores->load(m_stores->current(), m_showsDeleted);
    m_keys->showStore(m_stores->current(), m_showsDeleted);
}

void Workspace::showDock(Dock page, bool shown)
{
    buildDock();
    m_dock->setCurrentIndex(int(page));
    m_dock->setVisible(shown);
    if (shown)
        m_dock->currentWidget()->setFocus();
    m_actions.refresh();
}

/// What concerns no one pane goes in the bar across the top.
void Workspace::reportTraffic()
{
    const Offer seeChanges{tr("See Changes"), [this] { showDock(Dock::Changes, true); }};
    const QString offline = tr("The network is down. Requests wait, and carry on when it returns.");
    connect(&m_session->network().queue(), &RequestQueue::offlineChanged, this,
            [this, offline](bool isOffline) {
                if (isOffline)
                    m_messages->post(Tone::Warning, offline);
                else if (m_messages->text() == offline)
                    m_messages->clear();
            });
    connect(m_session.get(), &Session::waitingEditApplied, this, [=, this](const Receipt& receipt) {
        m_messages->post(
            Tone::Good,
            tr("The player left, and the waiting edit to %1 is applied.").arg(receipt.entry.address.describe()),
            {seeChanges});
    });
    connect(m_session.get(), &Session::waitingEditStopped, this, [=, this](const Error& error) {
        m_messages->post(Tone::Bad, tr("A waiting edit has stopped. %1").arg(error.message), {seeChanges});
    });
    connect(&m_session->jobs(), &Jobs::stopped, this, &Workspace::reportJob, Qt::QueuedConnection);
    connect(&m_session->writer(), &Writer::written, this, [this](const Receipt& receipt) {
        if (receipt.entry.address.isWholeStore()) {
            m_showsDeleted |= !receipt.entry.exists() && receipt.plan.change.action != Action::Erase;
            refresh();
            return;
        }
        const bool mayBeOverwritten =
            receipt.plan.presence.state == Presence::State::Unseen || receipt.plan.presence.isOnline();
        if (mayBeOverwritten && receipt.plan.before.exists() && receipt.plan.change.priority == Priority::User)
            m_tasks.add(watchEdit(receipt));
    });
}

void Workspace::reportJob(JobId id)
{
    const auto job = m_session->jobs().find(id);
    if (!job)
        return;
    if (!job->isPlan() && job->spec.writes() && job->spec.kind != JobKind::Edit)
        refresh();
    const TabPage* page = m_entries->currentPage();
    if (!page || page->objectName() != idText(id))
        m_messages->post(statusCell(*job).tone,
                         tr("Job %1: %2. %3").arg(idText(id), job->describeStatus(), job->describeCounts()),
                         {{tr("Open it"), [this, id] { openJob(id); }}});
}

Task<> Workspace::watchEdit(Receipt receipt)
{
    const QString warning = co_await watchForOverwrite(&m_session->writer(), receipt);
    if (!warning.isEmpty())
        m_messages->post(Tone::Warning, warning, {{tr("Open it"), [this, address = receipt.entry.address] {
                                                       m_entries->open(address);
                                                   }}});
}

Task<> Workspace::recover()
{
    const auto settled = co_await m_session->writer().recover();
    m_session->resumeWaitingEdits();
    if (!settled) {
        m_messages->post(settled.error());
    } else if (!settled->isEmpty()) {
        m_messages->post(Tone::Warning,
                         tr("%n change(s) had been interrupted. Changes shows what became of each.", nullptr,
                            int(settled->size())),
                         {{tr("See Changes"), [this] { showDock(Dock::Changes, true); }}});
    }
}

void Workspace::restorePlace()
{
    const json::Value place = json::read(m_session->settings().preference("place", m_session->realm()));
    m_stores->load(place["store"].toString(), m_showsDeleted);
    m_keys->showStore(m_stores->current(), m_showsDeleted);
    if (const auto restored = m_entries->restoreDrafts(); !restored)
        m_messages->post(restored.error());
    if (place["entry"] && !m_entries->current())
        m_entries->preview(Entry::fromRecord(place["entry"]).address);
}

void Workspace::rememberPlace()
{
    json::Builder place;
    place.text("store", m_stores->current());
    if (const EntryTab* tab = m_entries->current())
        place.raw("entry", Entry{tab->address()}.toRecord());
    m_session->settings().setPreference("place", place.build(), m_session->realm());
}

} // namespace sk
