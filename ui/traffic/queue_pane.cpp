#include "ui/traffic/queue_pane.h"

#include "ui/widgets/item_views.h"
#include "ui/widgets/placeholder.h"

namespace sk
{

QueuePane::QueuePane(Network& network, const TrafficMonitor& monitor, Actions& actions)
    : m_model(network.queue(), network.clock())
{
    auto* table = new TableView(tr("Queue"), &m_model, {24, 18, 0, 42, 10, 10});
    auto* empty = new Placeholder(table->viewport());
    RequestQueue& queue = network.queue();
    QPushButton* retry =
        button(tr("Retry now"), [=, this, &queue] { queue.retryNow(m_model.ticket(table->selectedRow())); });
    retry->setToolTip(tr("Ends the pause between attempts. The budget and Roblox's retry-after still hold."));
    QPushButton* cancel =
        button(tr("Cancel request"), [=, this, &queue] { queue.cancel(m_model.ticket(table->selectedRow())); });
    QPushButton* pause = button({}, [&actions] { actions[Command::PauseAll]->trigger(); });
    setLayout(column({strip({retry, cancel, Stretch(), pause}), Grow{table}}));
    setFocusProxy(table);

    const auto follow = [=, this, &queue] {
        m_model.refresh();
        retry->setEnabled(table->selectedRow() >= 0);
        cancel->setEnabled(table->selectedRow() >= 0);
        pause->setText(queue.isPaused() ? tr("Resume all") : tr("Pause all"));
        empty->setVisible(m_model.size() == 0);
    };
    empty->say(tr("Nothing is waiting"));
    connect(&monitor, &TrafficMonitor::updated, this, follow);
    connect(table, &TableView::selected, this, follow, Qt::QueuedConnection);
    follow();
}

} // namespace sk
