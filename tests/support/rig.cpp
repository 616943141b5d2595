#include "tests/support/rig.h"

#include "app/base/worker.h"

namespace sk::test
{

Rig::Rig()
    : clock(floor<std::chrono::hours>(SystemClock().now()) + 1s), server(folder.filePath("server"), clock),
      port(server.listen(0).value()), m_settings(dataDir())
{
    qputenv("XDG_CACHE_HOME", folder.filePath("cache").toUtf8());
    set(sandbox::Switch::Players, 100'000);
    server.interfere = [this](const sandbox::HttpRequest& request) -> sandbox::Server::Interference {
        if (!request.target.contains("stores"))
            return meddleWithLookups ? meddleWithLookups(request) : sandbox::Server::Interference();
        log.append({clock.now(), request});
        return meddle ? meddle(request) : sandbox::Server::Interference();
    };
    server.observe = [this](const sandbox::HttpRequest&, const sandbox::HttpResponse& response) {
        throttled += response.status == 429 ? 1 : 0;
    };
}

Session& Rig::connect(const std::function<void(NetworkConfig&)>& adjust, Clock* ownClock)
{
    NetworkConfig config{.origin = *Origin::fromBaseUrl(baseUrl()),
                         .universe = universe,
                         .key = *ApiKey::parse("secret-test-key"),
                         .budget = {.players = 100'000},
                         .ledgerPath = folder.filePath("budget.sqlite")};
    if (adjust)
        adjust(config);
    m_sessions.push_back(std::make_unique<Session>(Connection{.name = "Test", .universe = universe}, config,
                                                   m_settings, dataDir(), ownClock ? *ownClock : clock));
    watch(*m_sessions.back());
    return *m_sessions.back();
}

void Rig::runUntil(const std::function<bool()>& done, Instant limit)
{
    QTimer wake;
    wake.start(5ms);
    const QDeadlineTimer patience(5min);
    // Qt sometimes leaves a cancelled request's connection open, and then the server holds one too many.
    QElapsedTimer sinceNoSurplus;
    sinceNoSurplus.start();
    const auto isQuiet = [&] {
        int inFlight = 0;
        for (const QPointer<Session>& session : std::as_const(m_watched))
            inFlight += session ? session->network().inFlight() : 0;
        const int surplus = server.http().unanswered() - inFlight;
        if (surplus <= 0)
            sinceNoSurplus.start();
        return (surplus == 0 || (surplus > 0 && sinceNoSurplus.hasExpired(50))) && Errand::pending() == 0;
    };
    while (!done()) {
        if (patience.hasExpired())
            qFatal("The test is stuck.");
        QCoreApplication::processEvents(isQuiet() ? QEventLoop::AllEvents : QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        if (!done() && isQuiet())
            clock.advance(limit);
    }
}

void Rig::runFor(Duration span)
{
    const Instant end = clock.now() + span;
    runUntil([&] { return clock.now() >= end; }, end);
}

RevisionId Rig::put(const Address& address, const QByteArray& value, const QByteArray& users,
                    const QByteArray& attributes)
{
    return {
        world()
            .append(address, {.time = clock.now(), .value = value, .users = users, .attributes = attributes})
            .revision};
}

RevisionId Rig::putSave(const Address& address, sandbox::GameLibrary library, const QByteArray& data,
                        bool locked)
{
    return {world().append(address, savedBy(library, data, UserId(1), clock.now(), locked)).revision};
}

Result<Job> Rig::runJob(const JobSpec& spec, const QList<Address>& keys, Jobs::Start start)
{
    Jobs& jobs = session().jobs();
    return run(jobs.create(spec, keys, start)).and_then([&](JobId id) { return run(jobs.run(id)); });
}

void Rig::fill(int count, const QByteArray& value)
{
    world().database().transact([&] {
        for (int i = 0; i < count; ++i)
            put(key(i), value);
    });
}

QString Rig::tally(int count, const QString& at)
{
    QMap<QByteArray, int> counts;
    for (int i = 0; i < count; ++i)
        ++counts[stored(key(i), at)];
    QStringList parts;
    for (const auto& [held, keys] : counts.asKeyValueRange())
        parts << QString::fromUtf8(held) + "×" + QString::number(keys);
    return parts.join(' ');
}

QByteArray Rig::stored(const Address& address, const QString& at)
{
    const auto version = world().versionAt(address);
    return toBytes(path(at).find(json::read(version ? version->value : QByteArray())).raw());
}

void Rig::interfere(const QByteArray& method, QList<sandbox::Server::Interference> next)
{
    meddle = [method, next = std::move(next)](const sandbox::HttpRequest& request) mutable {
        return request.method == method && !next.isEmpty() ? next.takeFirst() : sandbox::Server::Interference();
    };
}

QList<Rig::Arrival> Rig::arrivals(const QByteArray& method) const
{
    QList<Arrival> matching = log;
    matching.removeIf([&](const Arrival& arrival) { return arrival.request.method != method; });
    return matching;
}

sandbox::Server::Interference reply(int status, const QByteArray& body,
                                    const QHash<QByteArray, QByteArray>& headers)
{
    return {.reply = sandbox::HttpResponse{status, body, headers}};
}

} // namespace sk::test
