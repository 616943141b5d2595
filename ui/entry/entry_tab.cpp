#include "ui/entry/entry_tab.h"

#include "app/editing/waiting.h"
#include "app/models/player_model.h"
#include "app/saves/numbered_saves.h"
#include "ui/entry/field_view.h"
#include "ui/entry/revision_view.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QMenu>

namespace sk
{

EntryTab::EntryTab(Session& session, Actions& actions, const Address& address)
    : m_session(session), m_actions(actions), m_address(address), m_history(session.writer(), address),
      m_draft(m_document, session.drafts(), session.clock()), m_messages(new MessageBar),
      m_commands(session, address, m_document, this, m_messages), m_pageBar(new QTabBar),
      m_presence(new QToolButton), m_pages(new QStackedWidget),
      m_editor(new ValueEditor(m_document, actions, !session.connection().readOnly)),
      m_side(new SidePanel(m_history, m_document, actions, session.clock(), !session.connection().readOnly)),
      m_state(new Placeholder(m_editor))
{
    m_pages->addWidget(m_editor);
    QWidget* main = wrap(column({buildHeader(), m_waiting, m_messages, Grow{m_pages}}));
    fillWithSurface(main);
    QSplitter* panes = splitter(Qt::Horizontal, {main, m_side}, {600, 240}, 0);
    rememberSizes(panes, session.settings(), "entry-panes");
    setLayout(column({Grow{panes}}));
    setFocusProxy(m_editor);
    addHandlers();

    connect(m_pageBar, &QTabBar::currentChanged, this, [this](int index) { showPage(Page(index)); });
    connect(m_editor, &ValueEditor::viewChanged, this,
            [this] { m_pageBar->setCurrentIndex(int(m_editor->view())); });
    connect(m_side->versionsView(), &TableView::selected, this, &EntryTab::showSelectedVersions);
    connect(&m_side->versions(), &PagedModel::stateChanged, this, &EntryTab::showState);
    connect(&m_document, &Document::changed, this, &EntryTab::showState);
    connect(&m_draft, &DraftKeeper::failed, this, [this](const Error& error) {
        m_messages->post(Tone::Warning, tr("These edits would not survive a crash. %1").arg(error.message));
    });
    connect(&session.writer(), &Writer::written, this, &EntryTab::followWrite);
    connect(&session.journal(), &Journal::changed, this, &EntryTab::showWaiting, Qt::QueuedConnection);
    m_state->sayLoading();
}

/// The views go before the document that they show.
EntryTab::~EntryTab()
{
    m_document.disconnect(this);
    m_side->versions().disconnect(this);
    m_side->versionsView()->disconnect(this);
    delete m_pages;
    delete m_side;
}

QWidget* EntryTab::buildHeader()
{
    for (const QString& name : {tr("Tree"), tr("Text"), tr("Compare"), tr("Field history")})
        m_pageBar->addTab(name);
    m_pageBar->setAccessibleName(tr("View"));
    m_pageBar->setExpanding(false);
    m_presence->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_presence->setFocusPolicy(Qt::TabFocus);
    connect(m_presence, &QToolButton::clicked, m_actions[Command::Health], &QAction::trigger);
    using enum Command;
    QToolButton* more = toolButton("more", tr("More"), [] {});
    more->setMenu(m_actions.menu(more, {Reload,
                                        Revert,
                                        {},
                                        ShowPlayer,
                                        Pin,
                                        CopyEntry,
                                        CompareEntry,
                                        Increment,
                                        Delete,
                                        Undelete,
                                        {},
                                        LoadValue,
                                        SaveValue,
                                        CopyAsCommand,
                                        {},
                                        Health}));
    more->setPopupMode(QToolButton::InstantPopup);
    QWidget* header = strip({m_pageBar, Stretch(), m_presence, toolButton(m_actions[Undo]),
                             toolButton(m_actions[Redo]), toolButton(m_actions[Find]), more},
                            Rule::Below);
    header->layout()->setContentsMargins(0, 0, theme::halfGap, 1);
    m_presence->hide();
    return header;
}

void EntryTab::addHandlers()
{
    const auto going = [this](Page page) {
        return [this, page] {
            showPage(page);
            m_pages->currentWidget()->setFocus();
        };
    };
    m_handlers = {
        {Command::Save,
         {[this] { save(); }, [this] { return m_document.isModified() || isCellEditor(focusWidget()); }}},
        {Command::Reload, {[this] { load(); }}},
        {Command::ShowTree, {going(Page::Tree)}},
        {Command::ShowText, {going(Page::Text)}},
        {Command::ShowHistory, {[this] { m_side->versionsView()->setFocus(); }}},
        {Command::ValueAtTime, {[this] { m_dialog = askForTime(); }}},
        {Command::FieldHistory,
         {going(Page::Field), [this] { return page() == Page::Tree && m_editor->tree()->current(); }}},
        {Command::RollBack,
         {[this] { m_commands.rollBack(*m_revision->revision()); },
          [this] {
              return page() == Page::Compare && m_revision->revision() && m_session.writer().checkWritable();
          }}},
    };
}

const Handler* EntryTab::handler(Command command) const
{
    for (const Handlers* handlers : {&m_handlers, &m_commands.handlers()}) {
        if (const Handler* found = handlerIn(*handlers, command))
            return found;
    }
    if (page() == Page::Compare)
        return m_revision->handler(command);
    return page() == Page::Field ? nullptr : m_editor->handler(command);
}

void EntryTab::load()
{
    m_reading = read();
    m_side->versions().load();
}

void EntryTab::startNew()
{
    m_document.open({m_address});
    m_document.replaceText("{}");
    m_side->versions().load();
}

void EntryTab::restore(const Draft& draft)
{
    m_draft.takeOver(draft);
    m_messages->post(Tone::Accent, tr("These unsaved edits were kept from last time."),
                     {{tr("Discard them"), [this] {
                           m_document.revert();
                           load();
                       }}});
    load();
}

Task<> EntryTab::read()
{
    if (m_document.text().isEmpty())
        m_state->sayLoading();
    const auto entry = co_await m_session.writer().reader().read(m_address, Priority::User);
    const json::Value stored = entry ? readable(entry->content).value : json::Value();
    const Indented value = co_await Indented::onWorker(stored);
    showWaiting();
    if (entry) {
        m_lastRead = *entry;
        if (m_document.isModified())
            showState();
    }
    if (!entry && m_document.text().isEmpty())
        m_state->sayFailed(entry.error(), [this] { load(); });
    else if (!entry)
        m_messages->post(entry.error(), {{tr("Retry"), [this] { load(); }}});
    else if (!m_document.isModified())
        m_document.open(*entry, value);
    else if (entry->revision != m_document.base().revision && m_messages->isHidden())
        m_messages->post(Tone::Warning, tr("The entry has changed since you began editing."),
                         {{tr("Merge…"), [this] { save(); }}});
}

void EntryTab::save()
{
    commitOpenEdit();
    if (QApplication::activeModalWidget()) // what was typed has raised a question
        return;
    if (!m_document.parsed())
        m_editor->showError();
    m_commands.save();
}

void EntryTab::followWrite(const Receipt& receipt)
{
    if (receipt.entry.address.store != m_address.store ||
        (receipt.entry.address.key != m_address.key && !mayBeNumberedSave(m_address)))
        return;
    if (receipt.entry.address == m_address) {
        m_lastRead = Save(receipt.entry, receipt.plan.before.rules);
        m_lastRead.lockEntry = receipt.plan.before.lockEntry;
        showState();
    }
    if (receipt.entry.address == m_address && !m_document.isModified()) {
        m_reading = {};
        m_document.open(receipt.entry);
    }
    m_side->versions().load();
    if (page() >= Page::Compare)
        showPage(Page::Tree);
}

void EntryTab::showState()
{
    m_actions.refresh();
    const Entry& entry = m_document.base();
    m_presence->setVisible(m_lastRead.exists());
    if (m_lastRead.exists()) {
        const Cell presence = presenceCell(Presence::of(m_lastRead));
        m_presence->setIcon(theme::icon(presence.icon, presence.tone));
        m_presence->setText(presence.text);
        m_presence->setToolTip(plainTip(presence.tip));
    }
    if (entry.exists() || m_document.isModified()) {
        m_state->hide();
        return;
    }
    if (entry.address != m_address) // it has not been read yet
        return;
    const QList<Revision>& revisions = m_side->versions().revisions();
    QList<Offer> offers;
    const bool wasDeleted = !revisions.isEmpty() && revisions.first().deleted;
    if (wasDeleted)
        offers.append({tr("Undelete…"), [this] { m_actions[Command::Undelete]->trigger(); }});
    offers.append({tr("Create it"), [this] { startNew(); }});
    m_state->say(wasDeleted ? tr("This entry was deleted") : tr("Key not found"),
                 wasDeleted
                     ? tr("Deleted %1. Roblox keeps its versions for 30 days.")
                           .arg(relativeTime(revisions.first().time, m_session.clock().now()))
                     : tr("There is no %1. Check the scope and the letter case.").arg(m_address.describe()),
                 m_session.connection().readOnly ? QList<Offer>() : offers);
}

void EntryTab::showWaiting()
{
    const auto waiting = m_session.journal().waitingAt(m_address);
    if (!waiting) {
        m_waiting->post(waiting.error());
        return;
    }

    QStringList lines;
    QList<Offer> offers;
    for (const Record& record : *waiting) {
        lines << describeWaiting(record);
        offers.append({waiting->size() == 1 ? tr("Cancel it") : tr("Cancel %1").arg(idText(record.id)),
                       [this, id = record.id] {
                           if (const auto cancelled = m_session.journal().cancelWaiting(id); !cancelled)
                               m_messages->post(cancelled.error());
                       }});
    }
    if (lines.isEmpty())
        m_waiting->clear();
    else if (m_waiting->text() != lines.join('\n'))
        m_waiting->post(Tone::Warning, lines.join('\n'), offers);
}

void EntryTab::showPage(Page page)
{
    const bool fromTree = m_pages->currentWidget() == m_editor && m_editor->view() == ValueEditor::View::Tree;
    if (const QSignalBlocker quiet(m_pageBar); page != this->page())
        m_pageBar->setCurrentIndex(int(page));
    if (page == Page::Compare) {
        m_pages->setCurrentWidget(revisionView());
    } else if (page == Page::Field) {
        m_pages->setCurrentWidget(fieldView());
        if (const TreeNode* selected = m_editor->tree()->current(); fromTree && selected)
            m_field->showPath(
                *pinnedToItems(selected->path(), m_document.parsed().value_or(json::Value())).toPointer());
    } else {
        m_pages->setCurrentWidget(m_editor);
        m_editor->setView(ValueEditor::View(page));
        m_side->versionsView()->clearSelection();
    }
    m_actions.refresh();
}

void EntryTab::showSelectedVersions()
{
    const QList<Revision> picked = m_side->selection();
    if (picked.isEmpty())
        return;
    if (picked.size() == 1 && picked.first().id == m_document.base().revision && page() != Page::Compare)
        return;
    const auto sideOf = [](const Revision& revision) {
        return revision.deleted ? RevisionView::Side() : Version{revision.id};
    };
    showPage(Page::Compare);
    m_revision->compare(sideOf(picked.last()), picked.size() > 1 ? sideOf(picked.first()) : Version());
}

Task<> EntryTab::askForTime()
{
    FormDialog dialog(this, tr("Value at a time"), tr("Show"));
    const QLineEdit* when = dialog.addField(tr("Time"), {}, tr("3h ago, or 2027-01-02 14:30"));
    const auto typed = [this, when] { return parseTime(when->text(), m_session.clock().now()); };
    dialog.setCheck([typed] { return typed().map([](Instant) {}); });
    if (const int answer = co_await ask(&dialog); answer != QDialog::Accepted)
        co_return;
    m_side->versionsView()->clearSelection();
    showPage(Page::Compare);
    m_revision->compare(Version{.time = *typed()}, Version());
}

RevisionView* EntryTab::revisionView()
{
    if (!m_revision) {
        m_revision = new RevisionView(m_history, m_document, m_actions, m_session.clock());
        m_pages->addWidget(m_revision);
    }
    return m_revision;
}

FieldView* EntryTab::fieldView()
{
    if (!m_field) {
        m_field = new FieldView(m_history, m_session.clock());
        m_pages->addWidget(m_field);
        connect(m_field, &FieldView::restoreRequested, &m_commands, &EntryCommands::restoreField);
    }
    return m_field;
}

} // namespace sk
