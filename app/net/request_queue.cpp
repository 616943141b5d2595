#include "app/net/request_queue.h"

#include "app/net/retry_policy.h"

#include <QSet>

namespace sk
{

namespace
{

/// Another program may free the budget sooner than the ledger foretold.
constexpr Duration longestNap = 1s;
/// Requests that leave in a crowd come back in one, and each then waits for all the others to be handled.
constexpr size_t mostAtOnce = 8;

} // namespace

Lane laneOf(const Endpoint& endpoint)
{
    if (endpoint.budget && endpoint.budget->kind == StoreKind::Ordered)
        return endpoint.changesData() ? Lane::OrderedSet : Lane::OrderedGet;
    return endpoint.changesData() ? Lane::Set : Lane::Get;
}

QString describe(Lane lane)
{
    switch (lane) {
    case Lane::Get: return RequestQueue::tr("Get");
    case Lane::Set: return RequestQueue::tr("Set");
    case Lane::OrderedGet: return RequestQueue::tr("Ordered get");
    case Lane::OrderedSet: return RequestQueue::tr("Ordered set");
    }
    return {};
}

RequestQueue::RequestQueue(Gate& gate, Clock& clock, std::optional<Duration> patience)
    : m_gate(gate), m_clock(clock), m_patience(patience)
{
}

Result<> RequestQueue::enter(Ticket& ticket)
{
    const Endpoint& endpoint = *ticket.request->endpoint;
    const auto isAhead = [&](const auto& entry) {
        const Ticket& other = *entry.second;
        return !other.admittedAt && other.request->priority == Priority::User &&
               laneOf(*other.request->endpoint) == laneOf(endpoint);
    };
    if (ticket.request->priority == Priority::User &&
        std::ranges::count_if(m_tickets, isAhead) >= limits::queueLength) {
        return fail(Fault::QueueFull,
                    tr("The %1 queue already holds %2 requests (%3). Nothing was sent; try again "
                       "when it has drained.")
                        .arg(describe(laneOf(endpoint)))
                        .arg(limits::queueLength)
                        .arg(endpoint.overflowCode));
    }
    ticket.id = Ticket::Id(++m_lastId);
    m_tickets.emplace(ticket.id, &ticket);
    if (endpoint.changesData()) {
        QList<Ticket::Id>& writes = m_writes[ticket.request->address];
        ticket.followsWrite = !writes.isEmpty();
        writes.append(ticket.id);
    }
    return {};
}

Task<Result<>> RequestQueue::awaitTurn(Ticket* ticket)
{
    Completion<Result<>> turn;
    ticket->turn = &turn;
    ticket->admittedAt.reset();
    // A click goes out at once, and so does a listing's next page, which a whole job waits for. Other
    // background
    // work is gathered, and admitted under one lock.
    if (ticket->request->priority == Priority::User || ticket->request->address.key.isEmpty())
        dispatch();
    else
        reconsider();
    co_return co_await turn;
}

void RequestQueue::leave(Ticket& ticket)
{
    m_tickets.erase(ticket.id);
    if (const auto writes = m_writes.find(ticket.request->address);
        writes != m_writes.end() && writes->removeOne(ticket.id) && writes->isEmpty())
        m_writes.erase(writes);
    reconsider();
}

void RequestQueue::noteReachable()
{
    if (std::exchange(m_outage, std::nullopt))
        emit offlineChanged(false);
}

void RequestQueue::noteUnreachable(const Error& error)
{
    const Instant now = m_clock.steadyNow();
    const bool isNews = !m_outage;
    if (isNews)
        m_outage = Outage{error, now, now};
    if (now >= m_outage->nextProbe)
        m_outage->nextProbe = now + backOff(250ms, ++m_outage->probes, 4s);
    if (isNews)
        emit offlineChanged(true);
}

void RequestQueue::cancel(Ticket::Id id)
{
    release(id, fail(Fault::Cancelled, tr("The request was cancelled.")));
}

void RequestQueue::withdrawWrites(const QSet<Address>& keys)
{
    std::vector<Ticket::Id> unsent;
    for (const auto& [id, ticket] : m_tickets) {
        const Request& request = *ticket->request;
        if (request.priority == Priority::Background && request.endpoint->changesData() &&
            keys.contains(request.address))
            unsent.push_back(id);
    }
    for (const Ticket::Id id : unsent)
        cancel(id);
}

void RequestQueue::retryNow(Ticket::Id id)
{
    if (const auto found = m_tickets.find(id); found != m_tickets.end())
        found->second->notBefore = {};
    if (m_outage)
        m_outage->nextProbe = {};
    reconsider();
}

void RequestQueue::setPaused(bool paused)
{
    m_paused = paused;
    reconsider();
}

void RequestQueue::reconsider()
{
    wakeAt(m_clock.steadyNow());
}

void RequestQueue::dispatch()
{
    const Instant now = m_clock.steadyNow();
    if (m_outage && m_patience && now - m_outage->since > *m_patience) {
        const Error error = std::exchange(m_outage, std::nullopt)->error;
        failWaiting(error);
        return;
    }
    std::vector<Ticket::Id> admitted;
    const bool anyWaits = std::ranges::any_of(m_tickets, [](const auto& entry) { return entry.second->turn; });
    const auto charged = sql::guarded([&] {
        if (anyWaits)
            m_gate.batch([&] { admitted = admitWaiting(m_clock.steadyNow()); });
    });
    if (failedWith(charged, Fault::Busy)) {
        waitForLedger(charged.error());
        return;
    }
    m_ledgerHeldSince.reset();
    if (!charged) {
        failWaiting(charged.error());
        return;
    }
    for (const Ticket::Id id : admitted)
        release(id, {});
    emit changed();
}

std::vector<Ticket::Id> RequestQueue::admitWaiting(Instant now)
{
    int inFlight = 0;

    std::vector<Ticket*> waiting;
    for (const auto& [id, ticket] : m_tickets) {
        const Request& request = *ticket->request;
        const bool overtakes = ticket->followsWrite && m_writes.value(request.address).first() != id;
        if (ticket->admittedAt)
            ++inFlight;
        else if (overtakes)
            ticket->wait = {WaitReason::EarlierWrite};
        else if (ticket->turn)
            waiting.push_back(ticket);
    }

    std::vector<Ticket::Id> admitted;
    for (const Priority priority : {Priority::User, Priority::Background}) {
        std::map<std::pair<StoreKind, RequestClass>, Wait> heldClasses;
        for (Ticket* ticket : waiting) {
            if (ticket->request->priority != priority)
                continue;
            const auto& budget = ticket->request->endpoint->budget;
            Wait unbudgeted;
            Wait& classWait = budget ? heldClasses[{budget->kind, budget->requestClass}] : unbudgeted;
            if (priority == Priority::Background && admitted.size() >= mostAtOnce &&
                !ticket->request->address.key.isEmpty()) {
                reconsider();
                continue;
            }
            ticket->wait = ownWait(*ticket, inFlight, now);
            if (!ticket->wait)
                ticket->wait = classWait ? classWait : m_gate.admit(*ticket->request, now);
            if (ticket->wait.holdsClass())
                classWait = ticket->wait;
            if (ticket->wait.until)
                wakeAt(std::min(*ticket->wait.until, now + longestNap));
            if (!ticket->wait) {
                ticket->admittedAt = now;
                admitted.push_back(ticket->id);
                ++inFlight;
            }
        }
    }
    return admitted;
}

Wait RequestQueue::ownWait(const Ticket& ticket, int inFlight, Instant now) const
{
    if (m_paused)
        return {WaitReason::Paused};
    if (m_outage && inFlight > 0) // one request at a time finds out whether the network is back
        return {WaitReason::Offline};
    if (m_outage && now < m_outage->nextProbe)
        return {WaitReason::Offline, m_outage->nextProbe};
    if (now < ticket.notBefore)
        return {WaitReason::Retry, ticket.notBefore};
    const int keptForListing = ticket.request->address.key.isEmpty() ? 0 : 1;
    if (ticket.request->priority == Priority::Background && inFlight + keptForListing >= m_connections.value())
        return {WaitReason::TooManyInFlight};
    return {};
}

/// Resuming a request can end or start others, so tickets are always looked up afresh.
void RequestQueue::release(Ticket::Id id, const Result<>& verdict)
{
    const auto found = m_tickets.find(id);
    if (found != m_tickets.end() && found->second->turn)
        std::exchange(found->second->turn, nullptr)->complete(verdict);
}

void RequestQueue::failWaiting(const Error& error)
{
    const Tickets snapshot = m_tickets;
    for (const auto& entry : snapshot)
        release(entry.first, tl::unexpected(error));
}

void RequestQueue::waitForLedger(const Error& error)
{
    const Instant now = m_clock.steadyNow();
    m_ledgerHeldSince = m_ledgerHeldSince.value_or(now);
    const Duration held = now - *m_ledgerHeldSince;
    if (m_patience && held > *m_patience) {
        m_ledgerHeldSince.reset();
        failWaiting(error);
        return;
    }

    for (const auto& [id, ticket] : m_tickets) {
        if (ticket->turn && held > 250ms)
            ticket->wait = {WaitReason::LedgerHeld};
    }
    wakeAt(now + std::clamp<Duration>(held, 1ms, 250ms));
    emit changed();
}

void RequestQueue::wakeAt(Instant time)
{
    if (m_wakeTime && *m_wakeTime <= time)
        return;
    m_wakeTime = time;
    m_wake = m_clock.at(time, [this] {
        m_wakeTime.reset();
        dispatch();
    });
}

} // namespace sk
