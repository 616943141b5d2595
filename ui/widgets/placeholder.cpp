#include "ui/widgets/placeholder.h"

#include <QAbstractScrollArea>
#include <QEvent>

namespace sk
{

Placeholder::Placeholder(QWidget* covered)
    : QWidget(covered), m_title(heading({})), m_detail(label({}, Tone::Muted)), m_offers(row({}))
{
    for (QLabel* text : {m_title, m_detail}) {
        text->setAlignment(Qt::AlignCenter);
        text->setWordWrap(true);
    }
    setLayout(column({Stretch(), m_title, m_detail, row({Stretch(), m_offers, Stretch()}), Stretch()},
                     2 * theme::gap, theme::gap));
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, [this] { m_title->setText(isHidden() ? QString() : tr("Loading…")); });
    if (!qobject_cast<QAbstractScrollArea*>(covered->parentWidget()))
        fillWithSurface(this);
    covered->installEventFilter(this);
    hide();
}

void Placeholder::say(const QString& title, const QString& detail, const QList<Offer>& offers)
{
    m_patience.stop();
    m_title->setText(title);
    m_detail->setText(detail);
    clearLayout(m_offers);
    for (const Offer& offer : offers)
        m_offers->addWidget(button(offer.text, offer.take));
    setGeometry(parentWidget()->rect());
    show();
    raise();
}

void Placeholder::sayLoading()
{
    say({});
    m_patience.start(500ms);
}

void Placeholder::sayFailed(const Error& error, const std::function<void()>& retry)
{
    const bool denied = error.fault == Fault::Forbidden || error.fault == Fault::BadKey;
    say(denied ? tr("No permission") : tr("Could not load this"), error.message, {{tr("Retry"), retry}});
    makeSelectable(m_detail);
}

void Placeholder::follow(PagedModel* model, const std::function<void()>& sayEmpty)
{
    connect(model, &PagedModel::stateChanged, this, [this, model, sayEmpty] {
        if (model->size() > 0)
            hide();
        else if (model->isLoading())
            sayLoading();
        else if (model->error() && model->error()->fault != Fault::NotFound)
            sayFailed(*model->error(), [model] { model->retry(); });
        else
            sayEmpty();
    });
}

bool Placeholder::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    return false;
}

} // namespace sk
