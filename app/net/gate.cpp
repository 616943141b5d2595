#include "app/net/gate.h"

#include <QCryptographicHash>
#include <QUuid>
#include <cmath>

namespace sk
{

namespace
{

constexpr Duration minute = 60s;
constexpr Duration playersLifetime = 3min;
constexpr Duration slowdownLifetime = 10min;
constexpr Duration recoveryDoubling = 20s;
constexpr double slowdownFactor = 0.4;
/// Timers are late by a few milliseconds; the bucket may make up for that much.
constexpr Duration paceSlack = 30ms;
constexpr Duration paceMemory = 1s;
/// How far the user's own requests may run ahead of a lowered rate.
constexpr int userBurst = 6;
constexpr Duration longestDeferral = 20ms;

/// The service counts a request when it arrives, a little after we do, so we count it a little longer.
Instant expiry(Instant spentAt, Duration window)
{
    const Duration slot = window / 300;
    const Duration transit = std::min<Duration>(400ms, window / 10);
    return spentAt - spentAt.time_since_epoch() % slot + slot + window + transit;
}

/// The ledger is shared by every data folder, and holds no names.
QByteArray anonymous(const QStringList& names)
{
    return QCryptographicHash::hash(names.join(QChar()).toUtf8(), QCryptographicHash::Sha1).left(10).toHex();
}

const char* directionOf(const Endpoint& endpoint)
{
    return endpoint.changesData() ? "/write" : "/read";
}

bool reservesBytes(const Request& request)
{
    return !request.endpoint->changesData() && !request.address.isOrdered();
}

} // namespace

Gate::Gate(const QString& ledgerPath, const Origin& origin, UniverseId universe, const ApiKey& key,
           Clock& clock)
    : m_ledger(ledgerPath), m_clock(clock), m_universe(anonymous({origin.id(), idText(universe)}) + '/'),
      m_owner(anonymous({origin.id()}) + key.digest() + '/'),
      m_shareName(m_universe + "share/" + QUuid::createUuid().toByteArray(QUuid::Id128))
{
    m_ledger.setPatience(10ms); // long enough for another program's batch
}

Gate::~Gate()
{
    sql::guarded([this] { batch([this] { m_ledger.note(m_shareName, 0, Instant()); }); });
}

void Gate::setSettings(const BudgetSettings& settings)
{
    m_settings = settings;
    announceShare();
}

/// A program that is killed stops announcing, and its share lapses.
void Gate::announceShare()
{
    m_heartbeat = m_clock.after(4s, [this] { sql::guarded([this] { announceShare(); }); });
    record([this] { m_ledger.note(m_shareName, m_settings.sharePercent, m_clock.steadyNow() + 10s); });
}

void Gate::notePlayers(qint64 players)
{
    record([this, players] {
        m_ledger.note(m_universe + "players", std::clamp<qint64>(players, 0, BudgetSettings::maxPlayers),
                      m_clock.steadyNow() + playersLifetime);
    });
}

std::optional<Instant> Gate::playersNotedAt()
{
    const auto noted = m_ledger.recall(m_universe + "players", m_clock.steadyNow());
    return noted ? std::optional(noted->expires - playersLifetime) : std::nullopt;
}

BudgetUsage Gate::usage(Budget budget)
{
    const Instant now = m_clock.steadyNow();
    const Allowance allowed = allowance(budget.requestClass, now);
    return {budget, allowed, m_ledger.used(counter(budget), now), heldUntil(counter(budget), now),
            loweredRate(budget, allowed, now)};
}

void Gate::beforeNextBatch(std::function<void()> work)
{
    catchUpSoon(longestDeferral);
    m_deferred.push_back(std::move(work));
}

void Gate::catchUpSoon(Duration delay)
{
    if (!m_catchUp)
        m_catchUp = m_clock.after(delay, [this] { sql::guarded([this] { batch([] {}); }); });
}

void Gate::record(std::function<void()> work)
{
    beforeNextBatch(std::move(work));
    if (const auto done = sql::guarded([this] { batch([] {}); }); !done && !failedWith(done, Fault::Busy))
        throw sql::Failure{done.error().message};
}

void Gate::batch(const std::function<void()>& work)
{
    const Alarm due = std::move(m_catchUp);
    const auto tryLater = qScopeGuard([this] {
        if (!m_deferred.empty())
            catchUpSoon(1s);
    });
    m_ledger.transact(m_clock.steadyNow(), [&] {
        for (const auto& deferred : std::exchange(m_deferred, {}))
            deferred();
        work();
    });
}

Wait Gate::admit(const Request& request, Instant now)
{
    Wait wait;
    const auto holdUntil = [&](WaitReason reason, std::optional<Instant> time) {
        if (time > wait.until.value_or(now))
            wait = {reason, time};
    };

    const std::optional<Budget> budget = request.endpoint->budget;
    std::optional<Instant> nextTurn;
    if (budget) {
        const Allowance allowed = allowance(budget->requestClass, now);
        const auto lowered = loweredRate(*budget, allowed, now);
        const bool background = request.priority == Priority::Background;
        holdUntil(WaitReason::Throttled, heldUntil(counter(*budget), now));
        holdUntil(
            WaitReason::Budget,
            m_ledger.fitsAt(counter(*budget), 1, background ? allowed.background() : allowed.total(), now));
        if (background || lowered) {
            const double ramp =
                background ? std::clamp(0.2 + 0.8 * (now - m_rampStart.value_or(now - rampLength)) / rampLength,
                                        0.2, 1.0)
                           : 1.0;
            const Duration interval =
                std::max<Duration>(minute / lowered.value_or(allowed.background()),
                                   duration_cast<Duration>(minute / (ramp * double(allowed.background()))));
            const auto last = m_ledger.recall(counter(*budget) + "/pace", now);
            const Instant turn = last ? std::max(last->expires - paceMemory, now - paceSlack) : now;
            holdUntil(WaitReason::Pace, background ? turn : turn - interval * userBurst);
            nextTurn = turn + interval;
        }
        if (wait)
            return wait;
    }

    const QByteArray endpoint = counter(request, ThrottleScope::Endpoint);
    const auto remaining = m_ledger.recall(endpoint + "/remaining", now);
    if (remaining && remaining->number() <= 0)
        holdUntil(WaitReason::OwnerQuota, remaining->expires);
    holdUntil(WaitReason::OwnerQuota, heldUntil(endpoint, now));
    holdUntil(WaitReason::StoreThrottled, heldUntil(counter(request, ThrottleScope::Store), now));
    holdUntil(WaitReason::KeyThrottled, heldUntil(counter(request, ThrottleScope::Key), now));
    const QList<Charge> due = charges(request, now);
    for (const Charge& charge : due)
        holdUntil(charge.reason, m_ledger.fitsAt(charge.counter, charge.amount, charge.limit, now));
    if (wait)
        return wait;

    for (const Charge& charge : due)
        m_ledger.spend(charge.counter, charge.amount, expiry(now, charge.window));
    if (budget)
        m_ledger.spend(counter(*budget), 1, expiry(now, minute));
    if (nextTurn)
        m_ledger.note(counter(*budget) + "/pace", 1, *nextTurn + paceMemory);
    if (remaining)
        m_ledger.note(endpoint + "/remaining", remaining->number() - 1, remaining->expires);
    return {};
}

void Gate::settleRead(const Request& request, Instant admittedAt, qint64 bytes)
{
    if (!reservesBytes(request))
        return;
    for (const Charge& charge : byteCharges(request))
        m_ledger.spend(charge.counter, limits::throughputBytes(bytes) - charge.amount,
                       expiry(admittedAt, minute));
}

void Gate::refund(const Request& request, Instant admittedAt)
{
    spend(request, admittedAt, -1);
}

void Gate::chargeRepeat(const Request& request, Instant admittedAt)
{
    spend(request, admittedAt, 1);
    settleRead(request, admittedAt, 0);
}

void Gate::spend(const Request& request, Instant time, int sign)
{
    for (const Charge& charge : charges(request, time))
        m_ledger.spend(charge.counter, sign * charge.amount, expiry(time, charge.window));
    if (request.endpoint->budget)
        m_ledger.spend(counter(*request.endpoint->budget), sign, expiry(time, minute));
}

void Gate::learnQuota(const Request& request, const Response& response, int othersInFlight)
{
    const Instant now = m_clock.steadyNow();
    const LimitHeaders headers = LimitHeaders::of(response);
    const QByteArray endpoint = counter(request, ThrottleScope::Endpoint);
    const auto announced = m_ledger.recall(endpoint + "/windows", now);
    const bool isNews = !announced || announced->value != response.header("x-ratelimit-limit") ||
                        announced->expires < now + 30min;
    const QList<QuotaWindow> windows = parseQuotaWindows(response.header("x-ratelimit-limit"));
    if (isNews && !windows.isEmpty()) {
        const QList<QuotaWindow> counted =
            announced ? parseQuotaWindows(announced->value) : QList<QuotaWindow>();
        for (const QuotaWindow& window : windows) {
            // What went out before this window was known belongs in it too.
            if (window.length != minute &&
                std::ranges::find(counted, window.length, &QuotaWindow::length) == counted.end())
                m_ledger.spend(endpoint + '/' + QByteArray::number(qint64(window.length.count())),
                               1 + othersInFlight, expiry(now, window.length));
        }
        m_ledger.note(endpoint + "/windows", response.header("x-ratelimit-limit"), now + 1h);
    }
    if (!headers.remaining)
        return;
    // Replies can overtake one another, so the lowest count stands until its reset.
    const qint64 remaining = *headers.remaining - othersInFlight;
    const auto known = m_ledger.recall(endpoint + "/remaining", now);
    if (!known || remaining < known->number())
        m_ledger.note(endpoint + "/remaining", remaining,
                      now + headers.reset.value_or(headers.retryAfter.value_or(1s)));
}

void Gate::throttled(const Request& request, ThrottleScope scope, Instant admittedAt, Duration pause)
{
    const Instant now = m_clock.steadyNow();
    const QByteArray held = counter(request, scope);
    m_ledger.note(held + "/hold", 1, std::max(now + pause, heldUntil(held, now).value_or(now)));
    if (scope != ThrottleScope::Class)
        return;

    const auto earlier = m_ledger.recall(held + "/slow", now);
    if (earlier && admittedAt < earlier->expires - slowdownLifetime)
        return; // it was in flight when we last slowed down
    const Budget budget = *request.endpoint->budget;
    const Allowance allowed = allowance(budget.requestClass, now);
    constexpr Duration recently = 5s;
    const qint64 recentRate = m_ledger.used(held, expiry(now - recently, minute)) * (minute / recently);
    const qint64 rate = std::min(recentRate, loweredRate(budget, allowed, now).value_or(allowed.background()));
    const qint64 slowest =
        std::max({qint64(1), std::min<qint64>(60, allowed.total() / 5), allowed.total() / 50});
    m_ledger.note(held + "/slow", std::max(slowest, qint64(double(rate) * slowdownFactor)),
                  now + slowdownLifetime);
}

Allowance Gate::allowance(RequestClass requestClass, Instant now)
{
    Allowance allowed = allowanceFor(requestClass, m_settings.players.value_or(0), m_settings);
    if (!m_settings.players) {
        if (const auto noted = m_ledger.recall(m_universe + "players", now))
            allowed.players = noted->number();
    }
    if (const auto lowest = m_ledger.lowest(m_universe + "share/", now))
        allowed.sharePercent = std::min(allowed.sharePercent, int(*lowest));
    return allowed;
}

std::optional<qint64> Gate::loweredRate(Budget budget, const Allowance& allowance, Instant now)
{
    const auto slow = m_ledger.recall(counter(budget) + "/slow", now);
    if (!slow)
        return {};
    const std::chrono::duration<double> calm = std::max<Duration>(0s, now - (slow->expires - slowdownLifetime));
    const double rate = double(slow->number()) * std::exp2(calm / recoveryDoubling);
    return rate < double(allowance.background()) ? std::optional(qint64(rate)) : std::nullopt;
}

QList<Gate::Charge> Gate::charges(const Request& request, Instant now)
{
    const Endpoint& endpoint = *request.endpoint;
    const QByteArray owner = counter(request, ThrottleScope::Endpoint);
    QList<Charge> due{{owner + "/60", 1, endpoint.ownerPerMinute, WaitReason::OwnerQuota}};
    if (const auto announced = m_ledger.recall(owner + "/windows", now)) {
        for (const QuotaWindow& window : parseQuotaWindows(announced->value)) {
            if (window.length == minute)
                due.first().limit = std::min(window.limit, endpoint.ownerPerMinute);
            else
                due.append({owner + '/' + QByteArray::number(qint64(window.length.count())), 1, window.limit,
                            WaitReason::OwnerQuota, window.length});
        }
    }
    if (endpoint.api == Api::V1)
        due.append({m_universe + "v1" + directionOf(endpoint), 1, limits::v1Requests, WaitReason::V1Limit});
    return due + byteCharges(request);
}

QList<Gate::Charge> Gate::byteCharges(const Request& request) const
{
    const Endpoint& endpoint = *request.endpoint;
    const bool writes = endpoint.changesData();
    if (request.address.key.isEmpty() || (!writes && !endpoint.readsValue()))
        return {};
    const qint64 bytes =
        limits::throughputBytes(reservesBytes(request) ? limits::valueBytes : request.valueBytes);
    QList<Charge> due{{counter(request, ThrottleScope::Key) + directionOf(endpoint), bytes,
                       writes ? limits::keyWriteBytes : limits::keyReadBytes, WaitReason::KeyThroughput}};
    if (endpoint.api == Api::V1)
        due.append({m_universe + "v1-bytes" + directionOf(endpoint), bytes,
                    writes ? limits::v1WriteBytes : limits::v1ReadBytes, WaitReason::V1Limit});
    return due;
}

QByteArray Gate::counter(Budget budget) const
{
    return m_universe + budget.id().toLatin1();
}

QByteArray Gate::counter(const Request& request, ThrottleScope scope) const
{
    const Address& address = request.address;
    const QString kind = address.isOrdered() ? "ordered" : "standard";
    switch (scope) {
    case ThrottleScope::Key: return m_universe + anonymous({kind, address.store, address.scope, address.key});
    case ThrottleScope::Store: return m_universe + anonymous({kind, address.store});
    case ThrottleScope::Endpoint: return m_owner + request.endpoint->name;
    case ThrottleScope::Class: return counter(*request.endpoint->budget);
    }
    return {};
}

std::optional<Instant> Gate::heldUntil(const QByteArray& counter, Instant now)
{
    const auto hold = m_ledger.recall(counter + "/hold", now);
    return hold ? std::optional(hold->expires) : std::nullopt;
}

} // namespace sk
