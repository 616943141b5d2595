#include "app/net/network.h"

#include "app/base/tr.h"
#include "app/net/retry_policy.h"

#include <QRandomGenerator>
#include <QScopeGuard>

namespace sk
{

namespace
{

const RetryRule* ruleFor(const std::optional<Error>& error)
{
    const auto rule =
        error ? std::ranges::find(retryPolicy, error->fault, &RetryRule::fault) : retryPolicy.end();
    return rule == retryPolicy.end() ? nullptr : &*rule;
}

Request withoutBody(const Request& request)
{
    return {.endpoint = request.endpoint, .address = request.address, .valueBytes = request.valueBytes};
}

} // namespace

Result<std::unique_ptr<Network>> Network::open(const NetworkConfig& config, Clock& clock)
{
    return sql::guarded([&] { return std::make_unique<Network>(config, clock); });
}

Network::Network(const NetworkConfig& config, Clock& clock)
    : m_config(config), m_clock(clock),
      m_gate(config.ledgerPath, config.origin, config.universe, config.key, clock),
      m_transport(config.origin, config.key, clock), m_queue(m_gate, clock, config.outagePatience)
{
    m_gate.setSettings(config.budget);
}

Result<> Network::checkWritable() const
{
    if (m_config.readOnly)
        return fail(Fault::ReadOnly, Tr::tr("This connection is read-only. Nothing was sent."));
    return {};
}

Task<Result<Response>> Network::send(Request request)
{
    const bool writes = request.endpoint->changesData();
    if (const auto writable = checkWritable(); writes && !writable)
        co_return fail(writable);
    // Look-ups spend no budget, and nothing depends on them enough to wait.
    if (request.endpoint->api == Api::Lookup) {
        const Attempt only = co_await attempt(&request, 1);
        co_return only.result();
    }

    Ticket ticket{.request = &request};
    if (const auto entered = m_queue.enter(ticket); !entered)
        co_return fail(entered);
    const auto leave = qScopeGuard([&] {
        if (ticket.admittedAt && !ticket.turn) // withdrawn in flight
            m_gate.beforeNextBatch([this, sent = withoutBody(request), admittedAt = *ticket.admittedAt] {
                m_gate.settleRead(sent, admittedAt, 0);
            });
        m_queue.leave(ticket);
    });
    const double jitter = 1 + QRandomGenerator::global()->bounded(0.25);

    for (;;) {
        const Result<> turn = co_await m_queue.awaitTurn(&ticket);
        if (!turn)
            co_return fail(turn);
        const int round = m_queue.connections().round();
        const Attempt last = co_await attempt(&request, ticket.attempt);
        noteConnection(last, round);
        const RetryRule* rule = ruleFor(last.error);
        Duration pause =
            rule ? duration_cast<Duration>(backOff(rule->firstPause, ticket.attempt) * jitter) : 0s;
        if (rule && last.answer)
            pause = std::max(pause, LimitHeaders::of(*last.answer).retryAfter.value_or(0s));
        account(ticket, last, pause);
        ticket.admittedAt.reset();

        if (failedWith(last.answer, Fault::Unreachable)) {
            // While other requests are getting through, the network is not down.
            if (inFlight() == 0)
                m_queue.noteUnreachable(*last.error);
            else
                ticket.notBefore = m_clock.steadyNow() + duration_cast<Duration>(250ms * jitter);
            continue;
        }
        m_queue.noteReachable();
        if (!rule || ticket.attempt >= (writes ? rule->writeAttempts : rule->readAttempts))
            co_return last.result();
        ++ticket.attempt;
        if (rule->fault != Fault::Throttled) // the gate holds those, for every program
            ticket.notBefore = m_clock.steadyNow() + pause;
    }
}

Task<Network::Attempt> Network::attempt(const Request* request, int number)
{
    LoggedRequest logged{.endpoint = request->endpoint,
                         .address = request->address,
                         .url = origin().urlOf(request->endpoint->host) + request->target,
                         .time = m_clock.now(),
                         .attempt = number,
                         .sentBytes = request->body.size()};
    Attempt outcome;
    ++m_inFlight[request->endpoint];
    const auto landed = qScopeGuard([&] { --m_inFlight[request->endpoint]; });
    const Instant start = m_clock.steadyNow();
    outcome.answer = co_await m_transport.exchange(request, &outcome.sendings);
    outcome.error = outcome.answer ? errorIn(*outcome.answer, *request) : outcome.answer.error();
    if (outcome.error) {
        constexpr qsizetype longestMessage = 600;
        outcome.error->message = key().redact(outcome.error->message).left(longestMessage);
        logged.error = outcome.error->message;
    }
    logged.duration = m_clock.steadyNow() - start;
    if (outcome.answer) {
        noteDate(*outcome.answer);
        logged.status = outcome.answer->status;
        logged.receivedBytes = outcome.answer->size;
        std::ranges::copy_if(
            outcome.answer->headers, std::back_inserter(logged.limitHeaders), [](const auto& header) {
                return header.first.startsWith("x-ratelimit-") || header.first == "retry-after";
            });
    }
    m_log.add(std::move(logged));
    co_return outcome;
}

Instant Network::serviceNow() const
{
    return m_serviceDate ? *m_serviceDate + (m_clock.steadyNow() - m_datedAt) : m_clock.now();
}

void Network::noteDate(const Response& response)
{
    if (response.header("date").isEmpty())
        return;
    m_serviceDate = response.date;
    m_datedAt = m_clock.steadyNow();
    if (m_whenDated)
        std::exchange(m_whenDated, {})();
}

void Network::noteConnection(const Attempt& attempt, int round)
{
    if (attempt.answer) {
        m_queue.connections().noteSuccess(inFlight() + 1);
    } else {
        m_queue.connections().noteFailure(round);
        m_transport.closeIdleConnections();
    }
}

/// If the ledger fails here, the next admission fails too and reports it; this answer is still good.
void Network::account(const Ticket& ticket, const Attempt& attempt, Duration pause)
{
    const Request sent = withoutBody(*ticket.request);
    const auto throttled = attempt.error && attempt.error->fault == Fault::Throttled
                               ? std::optional(throttleScopeOf(*attempt.answer, sent))
                               : std::nullopt;
    const auto head = attempt.answer.map(
        [](const Response& whole) { return Response{.headers = whole.headers, .size = whole.size}; });

    const auto work = [this, sent, throttled, head, pause, sendings = attempt.sendings,
                       admittedAt = *ticket.admittedAt, othersInFlight = m_inFlight.value(sent.endpoint)] {
        if (failedWith(head, Fault::Unreachable)) {
            m_gate.refund(sent, admittedAt);
            return;
        }
        m_gate.settleRead(sent, admittedAt, head ? head->size : 0);
        for (int repeat = 1; repeat < sendings; ++repeat)
            m_gate.chargeRepeat(sent, m_clock.steadyNow());
        if (head)
            m_gate.learnQuota(sent, *head, othersInFlight);
        if (throttled)
            m_gate.throttled(sent, *throttled, admittedAt, pause);
    };

    if (attempt.error)
        sql::guarded([&] { m_gate.record(work); });
    else
        m_gate.beforeNextBatch(work);
}

Result<> Network::setBudgetSettings(const BudgetSettings& settings)
{
    m_queue.reconsider();
    return sql::guarded([&] { m_gate.setSettings(settings); });
}

void Network::notePlayers(qint64 players)
{
    sql::guarded([&] { m_gate.notePlayers(players); });
    m_queue.reconsider();
}

std::optional<Instant> Network::playersNotedAt()
{
    return sql::guarded([&] { return m_gate.playersNotedAt(); }).value_or(std::nullopt);
}

Result<QList<BudgetUsage>> Network::usage()
{
    return sql::guarded([&] {
        QList<BudgetUsage> all;
        for (const Budget budget : allBudgets())
            all.append(m_gate.usage(budget));
        return all;
    });
}

} // namespace sk
