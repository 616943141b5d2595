#pragma once

#include "app/net/connection_limit.h"
#include "app/net/gate.h"

#include <map>

namespace sk
{

/// The four queues of a Roblox game server.
enum class Lane { Get, Set, OrderedGet, OrderedSet };

Lane laneOf(const Endpoint& endpoint);
QString describe(Lane lane);

/// A request's place in line, which it keeps through all of its attempts.
struct Ticket {
    enum class Id : qint64 {};

    Id id{};
    const Request* request = nullptr;
    int attempt = 1;
    Instant notBefore;
    Wait wait;
    std::optional<Instant> admittedAt; ///< set while it is in flight
    Completion<Result<>>* turn = nullptr;
    bool followsWrite = false; ///< an earlier write to its key was in line when it came
};

/// Lets requests through the gate: first in, first out, the user's before background work.
class RequestQueue : public QObject
{
    Q_OBJECT

public:
    using Tickets = std::map<Ticket::Id, Ticket*>;

    /// With the network down for longer than `patience`, what is waiting fails. Without it, it waits on.
    RequestQueue(Gate& gate, Clock& clock, std::optional<Duration> patience);

    /// Refuses a request of the user's when 30 others wait in its lane.
    Result<> enter(Ticket& ticket);
    Task<Result<>> awaitTurn(Ticket* ticket);
    void leave(Ticket& ticket);

    void noteReachable();
    void noteUnreachable(const Error& error);
    ConnectionLimit& connections() { return m_connections; }
    bool isOffline() const { return m_outage.has_value(); }

    const Tickets& tickets() const { return m_tickets; }
    void cancel(Ticket::Id id);
    /// Cancels the background writes to these keys that have not left yet.
    void withdrawWrites(const QSet<Address>& keys);
    /// Ends a pause between attempts. The gate still has its say.
    void retryNow(Ticket::Id id);
    bool isPaused() const { return m_paused; }
    void setPaused(bool paused);
    /// Looks again soon, because a limit may have moved.
    void reconsider();

signals:
    void changed();
    void offlineChanged(bool offline);

private:
    struct Outage {
        Error error;
        Instant since;
        Instant nextProbe;
        int probes = 0;
    };

    void dispatch();
    std::vector<Ticket::Id> admitWaiting(Instant now);
    Wait ownWait(const Ticket& ticket, int inFlight, Instant now) const;
    void release(Ticket::Id id, const Result<>& verdict);
    void failWaiting(const Error& error);
    void waitForLedger(const Error& error);
    void wakeAt(Instant time);

    Gate& m_gate;
    Clock& m_clock;
    std::optional<Duration> m_patience;
    Tickets m_tickets;
    QHash<Address, QList<Ticket::Id>> m_writes;
    qint64 m_lastId = 0;
    bool m_paused = false;
    std::optional<Outage> m_outage;
    std::optional<Instant> m_ledgerHeldSince;
    ConnectionLimit m_connections;
    Alarm m_wake;
    std::optional<Instant> m_wakeTime;
};

} // namespace sk
