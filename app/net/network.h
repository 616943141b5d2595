#pragma once

#include "app/net/request_log.h"
#include "app/net/request_queue.h"
#include "app/net/transport.h"

namespace sk
{

struct NetworkConfig {
    Origin origin;
    UniverseId universe{};
    ApiKey key;
    bool readOnly = false;
    BudgetSettings budget;
    QString ledgerPath;
    std::optional<Duration> outagePatience;
};

/// All of one connection's traffic: queued, kept within the limits, retried and logged.
class Network
{
public:
    static Result<std::unique_ptr<Network>> open(const NetworkConfig& config, Clock& clock);
    /// Throws sql::Failure; use open().
    Network(const NetworkConfig& config, Clock& clock);

    /// Destroying the task withdraws the request. A result is an answer that can be used.
    Task<Result<Response>> send(Request request);

    const Origin& origin() const { return m_config.origin; }
    UniverseId universe() const { return m_config.universe; }
    const ApiKey& key() const { return m_config.key; }
    Result<> checkWritable() const;
    Clock& clock() const { return m_clock; }
    /// By the Date of the latest reply, so up to a second behind. Until there is one, this machine's time.
    Instant serviceNow() const;
    /// Called once, when the service first tells its date.
    void whenDated(std::function<void()> hear) { m_whenDated = std::move(hear); }
    RequestQueue& queue() { return m_queue; }
    RequestLog& log() { return m_log; }
    int inFlight() const { return m_transport.inFlight(); }

    const BudgetSettings& budgetSettings() const { return m_gate.settings(); }
    Result<> setBudgetSettings(const BudgetSettings& settings);
    void notePlayers(qint64 players);
    void startRamp() { m_gate.startRamp(); }
    std::optional<Instant> playersNotedAt();
    Result<QList<BudgetUsage>> usage();

private:
    struct Attempt {
        Result<Response> answer;
        std::optional<Error> error;
        int sendings = 0;

        Result<Response> result() const { return error ? tl::unexpected(*error) : answer; }
    };

    Task<Attempt> attempt(const Request* request, int number);
    void noteDate(const Response& response);
    void noteConnection(const Attempt& attempt, int round);
    void account(const Ticket& ticket, const Attempt& attempt, Duration pause);

    NetworkConfig m_config;
    Clock& m_clock;
    QHash<const Endpoint*, int> m_inFlight;
    std::optional<Instant> m_serviceDate;
    Instant m_datedAt;
    std::function<void()> m_whenDated;
    Gate m_gate;
    Transport m_transport;
    RequestQueue m_queue;
    RequestLog m_log;
};

} // namespace sk
