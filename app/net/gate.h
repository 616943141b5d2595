#pragma once

#include "app/base/clock.h"
#include "app/net/allowance.h"
#include "app/net/limit_headers.h"
#include "app/net/reply_errors.h"
#include "app/net/wait.h"
#include "app/sql/ledger.h"

namespace sk
{

/// How long a job takes to reach its whole allowance.
constexpr Duration rampLength = 20s;

struct BudgetUsage {
    Budget budget;
    Allowance allowance;
    qint64 used = 0;                   ///< in the last minute, by every program on this machine
    std::optional<Instant> heldUntil;  ///< after a 429
    std::optional<qint64> loweredRate; ///< a minute, while we are winning our rate back

    /// The limit in force.
    qint64 limit() const { return loweredRate.value_or(allowance.total()); }
};

/// Decides whether a request may go now, under every limit. All of its state is in a ledger that the programs
/// on this machine share, so its times are on the steady clock. It never waits for another program's hold on
/// that file: an admission fails with Fault::Busy, and bookkeeping is put off. Its methods throw sql::Failure.
class Gate
{
public:
    Gate(const QString& ledgerPath, const Origin& origin, UniverseId universe, const ApiKey& key, Clock& clock);
    ~Gate();

    const BudgetSettings& settings() const { return m_settings; }
    void setSettings(const BudgetSettings& settings);
    void notePlayers(qint64 players);
    /// Background work drops to a fifth of its pace and climbs back, so that a busy game can push back.
    void startRamp() { m_rampStart = m_clock.steadyNow(); }
    /// When the number of players was last looked up, by any program.
    std::optional<Instant> playersNotedAt();
    BudgetUsage usage(Budget budget);

    /// Runs several admissions under one lock.
    void batch(const std::function<void()>& work);
    /// Bookkeeping that waits a moment for the next batch. Until then the ledger errs on the careful side.
    void beforeNextBatch(std::function<void()> work);

    /// Bookkeeping that is done now, unless the ledger is held.
    void record(std::function<void()> work);
    /// Charges the request, or says why it must wait.
    Wait admit(const Request& request, Instant now);
    /// A read is charged for the largest value when it is admitted; this corrects that to `bytes`.
    void settleRead(const Request& request, Instant admittedAt, qint64 bytes);
    /// For a request that never left the machine.
    void refund(const Request& request, Instant admittedAt);
    /// For a read that Qt sent again by itself.
    void chargeRepeat(const Request& request, Instant admittedAt);
    void learnQuota(const Request& request, const Response& response, int othersInFlight);
    void throttled(const Request& request, ThrottleScope scope, Instant admittedAt, Duration pause);

private:
    struct Charge {
        QByteArray counter;
        qint64 amount = 1;
        qint64 limit = 0;
        WaitReason reason = WaitReason::None;
        Duration window = 60s;
    };

    Allowance allowance(RequestClass requestClass, Instant now);
    std::optional<qint64> loweredRate(Budget budget, const Allowance& allowance, Instant now);
    QList<Charge> charges(const Request& request, Instant now);
    QList<Charge> byteCharges(const Request& request) const;
    void spend(const Request& request, Instant time, int sign);
    void catchUpSoon(Duration delay);
    QByteArray counter(Budget budget) const;
    QByteArray counter(const Request& request, ThrottleScope scope) const;
    std::optional<Instant> heldUntil(const QByteArray& counter, Instant now);
    void announceShare();

    sql::Ledger m_ledger;
    Clock& m_clock;
    QByteArray m_universe;
    QByteArray m_owner;
    QByteArray m_shareName;
    BudgetSettings m_settings;
    std::optional<Instant> m_rampStart;
    std::vector<std::function<void()>> m_deferred;

    Alarm m_catchUp;
    Alarm m_heartbeat;
};

} // namespace sk
