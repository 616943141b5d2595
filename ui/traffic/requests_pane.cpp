#include "ui/traffic/requests_pane.h"

#include "ui/widgets/item_views.h"
#include "ui/widgets/placeholder.h"

#include <QApplication>
#include <QClipboard>

namespace sk
{

RequestsPane::RequestsPane(const RequestLog& log, const TrafficMonitor& monitor) : m_model(log)
{
    auto* table = new TableView(tr("Requests"), &m_model, {16, 16, 17, 0, 9, 10, 0});
    auto* empty = new Placeholder(table->viewport());
    QLineEdit* filter = searchField(tr("Filter by status, request or entry"));
    QPushButton* copy = button(tr("Copy as curl"), [=, this] {
        QApplication::clipboard()->setText(m_model.request(table->selectedRow()).toCurl());
    });
    copy->setToolTip(tr("The command reads the key from STOREKEEPER_API_KEY, and any body from body.json."));
    setLayout(column({strip({Grow{filter}, Stretch(), copy}), Grow{table}}));
    setFocusProxy(table);

    const auto follow = [=, this] {
        m_model.refresh();
        copy->setEnabled(table->selectedRow() >= 0);
        if (m_model.size() > 0)
            empty->hide();
        else
            empty->say(filter->text().isEmpty() ? tr("No requests yet") : tr("No match"));
    };
    connect(filter, &QLineEdit::textChanged, &m_model, &RequestsModel::setFilter);
    connect(filter, &QLineEdit::textChanged, this, follow);
    connect(&monitor, &TrafficMonitor::updated, this, follow);
    connect(table, &TableView::selected, this, follow, Qt::QueuedConnection);
    follow();
}

} // namespace sk
