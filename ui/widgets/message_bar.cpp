#include "ui/widgets/message_bar.h"

#include <QAccessible>
#include <QPainter>

namespace sk
{

MessageBar::MessageBar()
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    hide();
}

/// Every pane has a bar, and most never show it.
void MessageBar::build()
{
    m_text = paragraph();
    m_offers = row({});
    setLayout(row({Grow{m_text}, m_offers, toolButton("close", tr("Dismiss"), [this] { clear(); })}));
    layout()->setContentsMargins(4 * theme::gap, theme::halfGap, theme::halfGap, theme::halfGap);
}

void MessageBar::post(Tone tone, const QString& text, const QList<Offer>& offers)
{
    if (!m_text)
        build();
    clear();
    m_tone = tone;
    m_text->setText(text);
    for (const Offer& offer : offers) {
        m_offers->addWidget(button(offer.text, [this, take = offer.take] {
            clear();
            take();
        }));
    }
    setAccessibleName(text);
    show();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MessageBar::post(const Error& error, const QList<Offer>& offers)
{
    if (error.fault == Fault::Cancelled)
        clear();
    else
        post(Tone::Bad, error.message, offers);
}

void MessageBar::clear()
{
    if (!m_text)
        return;
    hide();
    m_text->clear();
    clearLayout(m_offers);
}

void MessageBar::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::wash(m_tone));
    const char* icon = m_tone == Tone::Good ? "check" : (m_tone == Tone::Accent ? "info" : "warning");
    theme::icon(icon, m_tone).paint(&painter, QRect(theme::gap, height() / 2 - 8, 16, 16));
}

} // namespace sk
