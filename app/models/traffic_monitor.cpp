#include "app/models/traffic_monitor.h"

#include "app/base/tr.h"

namespace sk
{

TrafficMonitor::TrafficMonitor(Network& network) : m_network(network), m_history(allBudgets().size())
{
    connect(&network.queue(), &RequestQueue::changed, this, [this] {
        if (!m_soon)
            m_soon = m_network.clock().after(100ms, [this] { sample(); });
    });
    tick();
}

void TrafficMonitor::sample()
{
    m_soon.reset();
    const auto usage = m_network.usage();
    m_usage = usage.value_or(m_usage);
    m_trouble = usage ? QString() : usage.error().message;
    emit updated();
}

void TrafficMonitor::tick()
{
    m_second = m_network.clock().after(1s, [this] { tick(); });
    sample();
    for (qsizetype i = 0; i < m_usage.size(); ++i) {
        m_history[i].append(double(m_usage[i].used) / double(m_usage[i].allowance.total()));
        if (m_history[i].size() > historyLength)
            m_history[i].removeFirst();
    }
}

Cell TrafficMonitor::status() const
{
    const RequestQueue& queue = m_network.queue();
    const Instant now = m_network.clock().steadyNow();
    int waiting = 0;
    std::optional<Instant> next;
    for (const auto& [id, ticket] : queue.tickets()) {
        waiting += ticket->wait ? 1 : 0;
        if (ticket->wait.until && ticket->wait.reason != WaitReason::Pace)
            next = std::min(*ticket->wait.until, next.value_or(Instant::max()));
    }
    const auto held =
        std::ranges::find_if(m_usage, [](const BudgetUsage& usage) { return usage.heldUntil.has_value(); });
    const bool slowed =
        std::ranges::any_of(m_usage, [](const BudgetUsage& usage) { return usage.loweredRate.has_value(); });

    QStringList parts{m_trouble};
    if (queue.isPaused())
        parts << tr("Paused");
    if (queue.isOffline())
        parts << tr("Offline");
    if (waiting > 0)
        parts << tr("%1 queued").arg(waiting);
    if (held != m_usage.end())
        parts << tr("%1 throttled for %2").arg(held->budget.describe(), describe(*held->heldUntil - now));
    else if (next)
        parts << tr("next in %1").arg(describe(*next - now));
    else if (slowed)
        parts << tr("slowed after a 429");
    parts.removeAll(QString());
    return {parts.join(" · "),
            held != m_usage.end() || queue.isOffline() || !m_trouble.isEmpty() ? Tone::Bad : Tone::Warning};
}

QStringList TrafficMonitor::ownerQuotas() const
{
    QStringList lines;
    QMap<QString, const LoggedRequest*> latest;
    for (const LoggedRequest& request : m_network.log().entries()) {
        if (!request.limitHeaders.isEmpty())
            latest[request.endpoint->name] = &request;
    }
    for (const LoggedRequest* request : std::as_const(latest)) {
        const Response reply{.headers = request->limitHeaders};
        const LimitHeaders quota = LimitHeaders::of(reply);
        QStringList parts;
        for (const QuotaWindow& window : parseQuotaWindows(reply.header("x-ratelimit-limit")))
            parts << tr("%1 in %2").arg(describeCount(window.limit), describe(window.length));
        if (quota.remaining)
            parts << tr("%1 left as of %2")
                         .arg(describeCount(*quota.remaining),
                              relativeTime(request->time, m_network.clock().now()));
        if (!parts.isEmpty())
            lines << Tr::tr(request->endpoint->name) + (": " + parts.join("; "));
    }
    return lines;
}

} // namespace sk
