#include "ui/entry/revision_view.h"

namespace sk
{

RevisionView::RevisionView(History history, const Document& open, Actions& actions, Clock& clock)
    : m_history(std::move(history)), m_open(open), m_actions(actions), m_clock(clock),
      m_title(label({}, Tone::Muted)), m_compare(new CompareView),
      m_tree(new JsonTreeView(m_older, actions, false)), m_state(new Placeholder(this))
{
    m_compare->addTab(m_tree, tr("That revision"));
    connect(m_compare, &QTabWidget::currentChanged, this, &RevisionView::fillTree);
    QPushButton* rollBack =
        primaryButton(tr("Roll back…"), [&actions] { actions[Command::RollBack]->trigger(); });
    rollBack->setEnabled(false);
    connect(actions[Command::RollBack], &QAction::enabledChanged, rollBack, &QWidget::setEnabled);
    setLayout(column({Grow{m_compare}, strip({Grow{m_title}, rollBack}, Rule::Above)}));
    m_state->say(tr("Pick a version"),
                 tr("One is compared with the current value. With Ctrl held, pick any two."));
}

/// A large value takes a while, so this waits until someone looks.
void RevisionView::fillTree()
{
    m_older.open(m_compare->currentWidget() == m_tree ? m_revision : Entry());
}

void RevisionView::compare(const Side& older, const Side& newer)
{
    m_loading = load(older, newer);
}

const Handler* RevisionView::handler(Command command) const
{
    return m_compare->currentWidget() == m_tree ? handlerIn(m_tree->handlers(), command) : nullptr;
}

Task<Result<Entry>> RevisionView::read(Side side)
{
    if (!side)
        co_return Entry{m_open.base().address};
    if (side->isCurrent() || (!side->time && side->revision == m_open.base().revision))
        co_return m_open.base();
    co_return co_await m_history.read(*side);
}

Task<> RevisionView::load(Side older, Side newer)
{
    m_isLoaded = false;
    m_actions.refresh();
    m_state->sayLoading();
    auto readingOlder = read(older);
    auto readingNewer = read(newer);
    const auto before = co_await readingOlder;
    const auto after = co_await readingNewer;
    if (!before || !after) {
        m_state->sayFailed((before ? after : before).error(), [=, this] { compare(older, newer); });
        co_return;
    }
    const ContentComparison comparison = co_await compareOnWorker(before->content, after->content);
    m_compare->display(comparison);
    m_revision = *before;
    fillTree();
    m_title->setText(tr("From %1 to %2").arg(nameOf(*before, older), nameOf(*after, newer)));
    m_title->setToolTip(plainTip(before->exists() ? exactTime(before->time) : QString()));
    m_state->hide();
    m_isLoaded = true;
    m_actions.refresh();
}

QString RevisionView::nameOf(const Entry& entry, const Side& side) const
{
    if (!entry.exists())
        return tr("the deleted key");
    return side->isCurrent() ? tr("the current value") : relativeTime(entry.time, m_clock.now());
}

} // namespace sk
