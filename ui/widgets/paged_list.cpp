#include "ui/widgets/paged_list.h"

#include <QScrollBar>

namespace sk
{

PagedList::PagedList(const QString& name, PagedModel* model, const SayEmpty& sayEmpty, const QList<int>& widths)
    : m_model(model), m_view(new TableView(name, model, widths)),
      m_placeholder(new Placeholder(m_view->viewport()))
{
    auto* trouble = new MessageBar;
    setLayout(column({Grow{m_view}, trouble}));
    setFocusProxy(m_view);
    m_placeholder->follow(model, [this, sayEmpty] { sayEmpty(*m_placeholder); });
    connect(model, &PagedModel::stateChanged, this, [model, trouble] {
        if (model->error() && model->size() > 0)
            trouble->post(Tone::Bad, tr("This list is incomplete. %1").arg(model->error()->message),
                          {{tr("Retry"), [model] { model->retry(); }}});
        else
            trouble->clear();
    });
    connect(model, &PagedModel::stateChanged, this, &PagedList::lookAhead, Qt::QueuedConnection);
    connect(m_view->verticalScrollBar(), &QScrollBar::valueChanged, this, &PagedList::lookAhead);
}

void PagedList::lookAhead()
{
    const int first = std::max(0, m_view->rowAt(0));
    const int screenful = m_view->viewport()->height() / rowHeightIn(*m_view) + 1;
    if (first + 2 * screenful >= m_model->size())
        m_model->fetchMore({});
    emit rowsInView(first, first + screenful);
}

} // namespace sk
