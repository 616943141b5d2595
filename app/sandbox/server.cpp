#include "app/sandbox/server.h"

#include "app/base/tr.h"
#include "app/sandbox/call.h"
#include "app/sandbox/game_server.h"
#include "app/sandbox/lookup_routes.h"
#include "app/sandbox/sample_game.h"

namespace sk::sandbox
{

namespace
{

/// The answer of a fault that stands in for the service's own.
std::optional<HttpResponse> cannedReply(Switch fault)
{
    const QByteArray exhausted = R"({"code":8,"message":"Too many requests."})";
    switch (fault) {
    case Switch::Throttle: return HttpResponse{429, exhausted, {{"retry-after", "5"}}};
    case Switch::ThrottleBare: return HttpResponse{429, exhausted};
    case Switch::ServerError:
        return HttpResponse{503, "upstream connect error", {{"content-type", "text/plain"}}};
    case Switch::ServerErrorAfter: return HttpResponse{500, R"({"code":13,"message":"Internal error."})"};
    case Switch::Html:
        return HttpResponse{
            200, "<html><h1>Sign in to this network</h1></html>", {{"content-type", "text/html"}}};
    default: return {};
    }
}

} // namespace

Server::Server(const QString& folder, Clock& clock)
    : m_clock(clock), m_database(folder + "/game.sqlite", World::schema()), m_ledger(folder + "/limits.sqlite"),
      m_http([this](HttpRequest request) { return handle(std::move(request)); })
{
}

Result<quint16> Server::listen(quint16 port)
{
    if (!m_http.listen(QHostAddress::LocalHost, port))
        return fail(Fault::File,
                    Tr::tr("The sandbox cannot listen on port %1: %2.").arg(port).arg(m_http.errorString()));
    return m_http.serverPort();
}

void Server::prepareSampleGame()
{
    m_database.transact([this] {
        World sample = world(sampleUniverse);
        const Instant now = m_clock.now();
        const bool isNew = m_database.integer("SELECT count(*) FROM visitors") == 0;
        if (isNew)
            generateSampleGame(sample, now);
        addLaterStores(sample, now);
        if (m_ledger.recall("swept", now))
            return;

        if (!isNew)
            sample.dropExpired(now);
        m_ledger.note("swept", 1, now + 24h);
    });
}

void Server::resetSampleGame()
{
    m_database.transact([this] {
        world(sampleUniverse).erase();
        m_ledger.clear();
        prepareSampleGame();
    });
}

Task<std::optional<HttpResponse>> Server::handle(HttpRequest request)
{
    const Switches switches = sql::guarded([this] { return world({}).switches(); }).value_or(Switches());
    const Interference interference = interfere ? interfere(request) : Interference{rollFault(switches)};
    const std::optional<Switch> fault = interference.fault;
    std::optional<HttpResponse> response = interference.reply;
    Duration delay = 1ms * switches.value(Switch::Delay);
    if (fault == Switch::Slow)
        delay += 3s;
    if (fault == Switch::Hang)
        delay += 24h;
    if (delay > 0s)
        co_await m_clock.sleep(delay);

    if (fault == Switch::DropAfter || fault == Switch::ServerErrorAfter)
        answer(request);
    if (fault == Switch::LandLate)
        m_lateWrites.add(answerLate(request));
    if (fault == Switch::DropBefore || fault == Switch::DropAfter || fault == Switch::LandLate)
        co_return std::nullopt;
    if (fault && !response)
        response = cannedReply(*fault);
    if (!response)
        response = answer(request);
    if (!response->headers.contains("date"))
        response->headers["date"] = toHttpDate(m_clock.now());
    co_return response;
}

Task<> Server::answerLate(HttpRequest request)
{
    co_await m_clock.sleep(100ms * (1 + m_dice.bounded(20)));
    answer(request);
}

std::optional<Switch> Server::rollFault(const Switches& switches)
{
    for (const auto& [id, percent] : switches.asKeyValueRange()) {
        if (id >= Switch::Throttle && id <= Switch::Html && qint64(m_dice.bounded(100)) < percent)
            return id;
    }
    return {};
}

HttpResponse Server::answer(const HttpRequest& request)
{
    HttpResponse response;
    const auto served = sql::guarded([&] {
        m_database.transact([&] { m_ledger.transact(m_clock.now(), [&] { response = route(request); }); });
    });
    if (!served)
        response = gatewayError(500, served.error().message);
    if (observe)
        observe(request, response);
    return response;
}

HttpResponse Server::route(const HttpRequest& request)
{
    const Switches switches = world({}).switches();
    if (const auto lookup = answerLookup(request, switches))
        return *lookup;
    const QByteArray path = request.path();
    const bool isV1 = path.startsWith("/datastores/v1/universes/");
    if (!isV1 && !path.startsWith("/cloud/v2/universes/"))
        return gatewayError(404, "");

    runGameServer(m_database, m_clock.now());
    const QList<QByteArray> segments = path.split('/');
    Call call{request, world(UniverseId(segments[4].toLongLong())), m_ledger, switches, m_clock.now(), isV1};
    HttpResponse response;
    try {
        response = isV1 ? answerV1(call, segments.mid(5).join('/')) : answerV2(call, segments.mid(5));
    } catch (const Refusal& refusal) {
        response = refusal.response;
    }
    response.headers.insert(call.limitHeaders);
    return response;
}

} // namespace sk::sandbox
