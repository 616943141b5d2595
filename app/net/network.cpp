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
            sql::guarded([&] { m_gate.settleRead(request, *ticket.admittedAt, 0); });
        m_queue.leave(ticket);
    });
    const double jitter = 1 + QRandomGenerator::global()->bounded(0.25);

    for (;;) {
        const Result<> turn = co_await m_queue.awaitTurn(&ticket);
        if (!turn)
            co_return fail(turn);
        const Attempt last = co_await attempt(&request, ticket.attempt);
        const RetryRule* rule = ruleFor(last.error);
        Duration pause =
            rule ? duration_cast<Duration>(backOff(rule->firstPause, ticket.attempt) * jitter) : 0s;
        if (rule && last.answer)
            pause = std::max(pause, LimitHeaders::of(*last.answer).retryAfter.value_or(0s));
        account(ticket, last, pause);
        ticket.admittedAt.reset();

        if (failedWith(last.answer, Fault::Unreachable)) {
            m_queue.noteUnreachable(*last.error);
            continue;
        }
        m_queue.noteReachable();
        if (!rule || ticket.attempt >= (writes ? rule->writeAttempts : rule->readAttempts))
            co_return last.result();
        ++ticket.attempt;
        if (rule->fault != Fault::Throttled) // the gate holds those, for every program
            ticket.notBefore = m_clock.now() + pause;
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
    outcome.answer = co_await m_transport.exchange(request);
    outcome.error = outcome.answer ? errorIn(*outcome.answer, *request) : outcome.answer.error();
    if (outcome.error) {
        constexpr qsizetype longestMessage = 600;
        outcome.error->message = key().redact(outcome.error->message).left(longestMessage);
        logged.error = outcome.error->message;
    }
    logged.duration = m_clock.now() - logged.time;
    if (outcome.answer) {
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

/// If the ledger fails here, the next admission fails too and reports it; this answer is still good.
void Network::account(const Ticket& ticket, const Attempt& attempt, Duration pause)
{
    const Request& request = *ticket.request;
    const int othersInFlight = m_inFlight.value(request.endpoint);
    if (!attempt.error) {
        const Response head{.headers = attempt.answer->headers, .size = attempt.answer->size};
        m_gate.beforeNextBatch([this, head, othersInFlight,
                                sent = Request{request.endpoint, {}, request.address},
                                admittedAt = *ticket.admittedAt] {
            m_gate.settleRead(sent, admittedAt, head.size);
            m_gate.learnQuota(sent, head, othersInFlight);
        });
        return;
    }
    sql::guarded([&] {
        m_gate.batch([&] {
            if (failedWith(attempt.answer, Fault::Unreachable)) {
                m_gate.refund(request, *ticket.admittedAt);
                return;
            }
            m_gate.settleRead(request, *ticket.admittedAt, attempt.answer ? attempt.answer->size : 0);
            if (attempt.answer)
                m_gate.learnQuota(request, *attempt.answer, othersInFlight);
            if (attempt.error->fault == Fault::Throttled)
                m_gate.throttled(request, throttleScopeOf(*attempt.answer, request), *ticket.admittedAt, pause);
        });
    });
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
