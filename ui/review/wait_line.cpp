#include "ui/review/wait_line.h"

#include "ui/widgets/controls.h"

namespace sk
{

WaitLine::WaitLine(Network& network, Concerns concerns) : m_network(network), m_concerns(std::move(concerns))
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMargin(theme::gap);
    setTone(this, Tone::Warning);
    hide();

    // A wait that is over by the first look is not worth a word.
    m_due.setSingleShot(true);
    m_due.setInterval(400ms);
    m_due.callOnTimeout(this, &WaitLine::look);
    connect(&network.queue(), &RequestQueue::changed, this, [this] {
        if (!m_due.isActive())
            m_due.start();
    });
}

void WaitLine::look()
{
    const Instant now = m_network.clock().steadyNow();
    QString reason;
    for (const auto& [id, ticket] : m_network.queue().tickets()) {
        if (ticket->request->priority != Priority::User ||
            (m_concerns && !m_concerns(ticket->request->address)))
            continue;
        m_due.start();
        if (!ticket->admittedAt && ticket->wait) {
            reason = describe(ticket->wait, now);
            break;
        }
        if (ticket->admittedAt && now - *ticket->admittedAt > 2s)
            reason = tr("Roblox is slow to answer.");
    }
    setText(reason);
    setVisible(!reason.isEmpty());
}

} // namespace sk
