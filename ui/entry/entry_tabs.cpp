#include "ui/entry/entry_tabs.h"

#include "ui/review/address_form.h"
#include "ui/review/wait_line.h"

namespace sk
{

namespace
{

/// Keys that are passed faster than this are not read at all.
constexpr Duration skimInterval = 120ms;
/// An entry that stays in view for this long counts as recent.
constexpr Duration lingerTime = 1s;

} // namespace

EntryTabs::EntryTabs(Session& session, Actions& actions)
    : m_session(session), m_actions(actions), m_tabs(new QTabWidget), m_empty(new Placeholder(this))
{
    m_tabs->setMovable(true);

    m_tabs->tabBar()->setAccessibleName(tr("Open entries"));
    // A listing's wait is shown beside its list, unless a page is what asked for it.
    auto* waits = new WaitLine(
        session.network(), [this](const Address& address) { return !address.key.isEmpty() || currentPage(); });
    setLayout(column({Grow{m_tabs}, waits}));
    m_empty->say(tr("No entry is open"),
                 tr("Pick a store, then a key. Or press %1 and type a player's name.")
                     .arg(actions[Command::GoTo]->shortcut().toString(QKeySequence::NativeText)));

    const auto stepping = [this](int by) {
        return Handler{[this, by] {
                           m_tabs->setCurrentIndex((m_tabs->currentIndex() + by + m_tabs->count()) %
                                                   m_tabs->count());
                       },
                       [this] { return m_tabs->count() > 1; }};
    };
    m_handlers = {
        {Command::CloseTab,
         {[this] { m_closing = close(m_tabs->currentWidget()); }, [this] { return m_tabs->count() > 0; }}},
        {Command::NextTab, stepping(1)},
        {Command::PreviousTab, stepping(-1)}};
    connect(m_tabs, &QTabWidget::tabBarDoubleClicked, this, [this](int index) {
        if (const auto* tab = qobject_cast<EntryTab*>(m_tabs->widget(index)))
            open(tab->address());
    });
    connect(&session.players(), &Players::erasing, this, &EntryTabs::dropErased);
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) {
        m_empty->setVisible(index < 0);
        m_lingering = m_session.clock().after(lingerTime, [this] {
            if (current() && current()->document().base().exists())
                m_session.bookmarks().add(Bookmarks::Shelf::Recent, current()->address());
        });
        m_actions.refresh();
        emit currentChanged();
    });
}

EntryTabs::~EntryTabs()
{
    m_tabs->disconnect(this);
}

EntryTab* EntryTabs::current() const
{
    return qobject_cast<EntryTab*>(m_tabs->currentWidget());
}

QList<EntryTab*> EntryTabs::tabs() const
{
    QList<EntryTab*> all;
    for (int i = 0; i < m_tabs->count(); ++i)
        all << qobject_cast<EntryTab*>(m_tabs->widget(i));
    all.removeAll(nullptr);
    return all;
}

const Handler* EntryTabs::handler(Command command) const
{
    const Handler* own = handlerIn(m_handlers, command);
    return own || !current() ? own : current()->handler(command);
}

void EntryTabs::preview(const Address& address)
{
    if (EntryTab* existing = find(address)) {
        m_tabs->setCurrentWidget(existing);
        return;
    }
    const bool inText = current() && current()->page() == EntryTab::Page::Text;
    if (m_preview)
        m_preview->commitOpenEdit();
    const std::unique_ptr<EntryTab> passed(m_preview && !m_preview->isBusy() ? m_preview.data() : nullptr);
    Clock& clock = m_session.clock();
    const bool isSkimming = clock.now() - std::exchange(m_lastPreview, clock.now()) <= skimInterval;
    m_preview = add(address, !isSkimming);
    if (inText)
        m_preview->showPage(EntryTab::Page::Text);
    m_skimming.reset();
    if (isSkimming)
        m_skimming = clock.after(skimInterval, [tab = m_preview] { tab ? tab->load() : void(); });
}

void EntryTabs::open(const Address& address)
{
    EntryTab* tab = find(address);
    if (!tab) {
        tab = add(address, true);
    } else if (tab == m_preview) {
        m_preview.clear();
        if (std::exchange(m_skimming, nullptr) && tab->document().text().isEmpty())
            tab->load();
    }
    m_tabs->setCurrentWidget(tab);
    tab->setFocus();
}

Result<> EntryTabs::restoreDrafts()
{
    return m_session.drafts().adopt().map([this](const QList<Draft>& drafts) {
        for (const Draft& draft : drafts)
            add(draft.base.address)->restore(draft);
    });
}

Task<> EntryTabs::createEntry(Address suggestion)
{
    AddressForm dialog(this, tr("New entry"), tr("Edit its value"), suggestion);
    if (const int answer = co_await ask(&dialog); answer != QDialog::Accepted)
        co_return;
    if (EntryTab* existing = find(dialog.address()); existing && !existing->document().text().isEmpty()) {
        open(existing->address());
        co_return;
    }
    EntryTab* tab = find(dialog.address()) ? find(dialog.address()) : add(dialog.address());
    m_tabs->setCurrentWidget(tab);
    tab->startNew();
    tab->showPage(EntryTab::Page::Text);
    tab->setFocus();
}

EntryTab* EntryTabs::add(const Address& address, bool loadsAtOnce)
{
    auto* tab = new EntryTab(m_session, m_actions, address);
    if (loadsAtOnce)
        tab->load();
    insert(tab);
    m_tabs->setTabToolTip(m_tabs->indexOf(tab), plainTip(address.describe()));
    retitle(tab);
    connect(&tab->document(), &Document::changed, this, [this, tab] { retitle(tab); });
    return tab;
}

void EntryTabs::showPage(const QString& id, TabPage* page)
{
    if (m_tabs->indexOf(page) < 0) {
        page->setObjectName(id);
        insert(page);
        const auto showTitle = [this, page] {
            m_tabs->setTabText(m_tabs->indexOf(page), plainCaption(page->windowTitle()));
        };
        m_tabs->setTabIcon(m_tabs->indexOf(page), page->windowIcon());
        showTitle();
        connect(page, &TabPage::windowTitleChanged, this, showTitle);
        connect(page, &TabPage::finished, this, [this, page] { remove(page); });
    }
    m_tabs->setCurrentWidget(page);
    page->setFocus();
}

void EntryTabs::insert(QWidget* tab)
{
    const int index = m_tabs->insertTab(m_tabs->currentIndex() + 1, tab, {});
    QToolButton* closer = toolButton("close", tr("Close tab"), [this, tab] { m_closing = close(tab); });
    closer->setIconSize({12, 12});
    closer->setFocusPolicy(Qt::NoFocus);
    m_tabs->tabBar()->setTabButton(index, QTabBar::RightSide, closer);
    m_tabs->setCurrentIndex(index);
}

void EntryTabs::remove(QWidget* tab)
{
    m_tabs->removeTab(m_tabs->indexOf(tab));
    if (tab == m_preview)
        m_preview.clear();
    tab->setObjectName({});
    tab->deleteLater();
}

void EntryTabs::dropErased(const Places& places)
{
    for (EntryTab* tab : tabs()) {
        if (!places.hold(tab->address()))
            continue;
        tab->document().revert();
        tab->draft().flush();
        remove(tab);
    }
}

EntryTab* EntryTabs::find(const Address& address) const
{
    const QList<EntryTab*> all = tabs();
    const auto found = std::ranges::find(all, address, &EntryTab::address);
    return found == all.end() ? nullptr : *found;
}

void EntryTabs::retitle(EntryTab* tab)
{
    const bool modified = tab->document().isModified();
    if (modified && tab == m_preview)
        m_preview.clear();
    const QString title = plainCaption(tab->address().describe()) + (modified ? " •" : "");
    if (const int index = m_tabs->indexOf(tab); m_tabs->tabText(index) != title)
        m_tabs->setTabText(index, title);
}

Task<> EntryTabs::close(QWidget* closed)
{
    auto* tab = qobject_cast<EntryTab*>(closed);
    commitOpenEditors(*closed);
    if (tab && tab->document().isModified()) {
        m_tabs->setCurrentWidget(tab);
        const QStringList answers{tr("&Save…"), tr("&Discard edits")};
        const auto answer = co_await choose(this, tr("%1 has unsaved edits").arg(tab->address().describe()),
                                            tr("Closing the tab without saving discards them."), answers);
        if (answer == 0)
            tab->save();
        if (answer != 1)
            co_return;
        tab->document().revert();
    }
    remove(closed);
}

} // namespace sk
