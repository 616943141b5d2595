#include "app/net/transport.h"

#include "app/base/tr.h"
#include "app/base/worker.h"
#include "app/json/parse.h"

#include <QCoreApplication>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QScopeGuard>

namespace sk
{

namespace
{

/// Qt's limit for HTTP/1.1. More would wait inside the manager, after the budget had counted them.
constexpr int requestsPerManager = 6;

/// Qt silently sends a request again when the connection drops, unless it cannot rewind the body.
class OneShotBody : public QIODevice
{
public:
    explicit OneShotBody(QByteArray bytes) : m_bytes(std::move(bytes)) { open(ReadOnly | Unbuffered); }

    bool isSequential() const override { return true; }
    bool reset() override { return false; }
    qint64 bytesAvailable() const override { return m_bytes.size() - m_position; }

protected:
    qint64 writeData(const char*, qint64) override { return -1; }

    qint64 readData(char* data, qint64 room) override
    {
        const qint64 count = std::min(room, bytesAvailable());
        std::copy_n(m_bytes.constData() + m_position, count, data);
        m_position += count;
        return bytesAvailable() == 0 && count == 0 ? -1 : count;
    }

private:
    QByteArray m_bytes;
    qint64 m_position = 0;
};

/// Qt collapses these, even encoded, so the request would reach the parent resource.
bool hasDotSegment(const QByteArray& target)
{
    const auto segments = target.left(target.indexOf('?') < 0 ? target.size() : target.indexOf('?')).split('/');
    return std::ranges::any_of(segments, [](const QByteArray& segment) {
        const QByteArray plain = QByteArray::fromPercentEncoding(segment);
        return plain == "." || plain == "..";
    });
}

QNetworkRequest prepare(const Request& request, const Origin& origin, const ApiKey& key)
{
    QNetworkRequest prepared(QUrl::fromEncoded(origin.urlOf(request.endpoint->host) + request.target));
    // Qt would forward the key across a redirect, and its HTTP/2 stalls after a GOAWAY in 6.4.
    prepared.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::ManualRedirectPolicy);
    prepared.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    prepared.setAttribute(QNetworkRequest::DoNotBufferUploadDataAttribute, true);
    prepared.setAttribute(QNetworkRequest::CookieSaveControlAttribute, QNetworkRequest::Manual);
    prepared.setHeader(QNetworkRequest::ContentLengthHeader, request.body.size());
    prepared.setRawHeader("content-type", "application/json");
    prepared.setRawHeader("user-agent", "Storekeeper");
    if (request.endpoint->api != Api::Lookup)
        prepared.setRawHeader("x-api-key", key.reveal());
    for (const auto& [name, value] : request.headers)
        prepared.setRawHeader(name, value);
    return prepared;
}

/// What Qt has said of a request's connection.
struct Progress {
    int sendings = 0; ///< Qt 6.4 does not tell of a request without a body
    bool isUntrusted = false;
    bool isShakingHands = false; ///< it waits for a new TLS connection, and can take no other
};

bool neverLeft(const Request& request, QNetworkReply::NetworkError error, const Progress& progress)
{
    using enum QNetworkReply::NetworkError;
    if (progress.sendings > 0)
        return false;
    if (!request.body.isEmpty() || progress.isShakingHands)
        return true;
    if (!request.endpoint->changesData()) // to be wrong about a read costs nothing
        return error != RemoteHostClosedError;
    return error == ConnectionRefusedError || error == HostNotFoundError || error == SslHandshakeFailedError ||
           (error >= ProxyConnectionRefusedError && error != ProxyConnectionClosedError &&
            error != ProxyTimeoutError);
}

/// All but the body.
Result<Response> receive(QNetworkReply& reply, const Request& request, const Progress& progress, Instant now)
{
    const QNetworkReply::NetworkError error = reply.error();
    const int status = reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    const QString host = reply.url().host();
    // A handshake that fails without a complaint about the certificate was only cut off.
    if (error == QNetworkReply::SslHandshakeFailedError && progress.isUntrusted)
        return fail(Fault::Untrusted,
                    Tr::tr("No secure connection to %1: %2. Nothing was sent.").arg(host, reply.errorString()));

    const bool lineFailed = error != QNetworkReply::NoError && error < QNetworkReply::ContentAccessDenied;
    if (lineFailed && status == 0 && neverLeft(request, error, progress))
        return fail(Fault::Unreachable,
                    Tr::tr("Cannot reach %1: %2. Nothing was sent.").arg(host, reply.errorString()));
    if (lineFailed || status == 0 || error == QNetworkReply::ProtocolFailure)
        return fail(Fault::NoAnswer,
                    Tr::tr("The connection to %1 dropped before the answer was complete.").arg(host));

    Response response{.status = status};
    for (const auto& [name, value] : reply.rawHeaderPairs())
        response.headers.append({name.toLower(), value});
    response.date = fromHttpDate(response.header("date")).value_or(now);
    return response;
}

} // namespace

Transport::Transport(Origin origin, ApiKey key, Clock& clock)
    : m_origin(std::move(origin)), m_key(std::move(key)), m_clock(clock)
{
}

Transport::~Transport() = default;

Task<Result<Response>> Transport::exchange(const Request* request, int* sendings)
{
    if (hasDotSegment(request->target))
        co_return fail(Fault::Invalid, Tr::tr("The names “.” and “..” cannot be sent to this endpoint."));

    Channel& channel = freeChannel();
    auto* body = new OneShotBody(request->body);
    QNetworkReply* reply =
        channel.manager->sendCustomRequest(prepare(*request, m_origin, m_key), request->endpoint->method, body);
    body->setParent(reply);
    // Qt's word on a connection is about this request only while the manager has no other.
    const auto isAlone = [&channel, wasIdle = channel.load == 0, use = ++channel.uses] {
        return wasIdle && channel.uses == use;
    };
    ++channel.load;
    QObject listener;
    const auto release = qScopeGuard([&] {
        --channel.load;
        reply->disconnect(&listener);
        reply->abort();
        reply->deleteLater();
    });

    Completion<Result<Response>> answer;
    QByteArray received;
    Alarm silence;
    Progress progress;
    bool startedTls = false;
    bool wasEncrypted = false;
    Instant lastHeard = m_clock.steadyNow();
    const auto listen = [&] { lastHeard = m_clock.steadyNow(); };
    const std::function<void()> checkSilence = [&] {
        if (m_clock.steadyNow() < lastHeard + silenceLimit) {
            const Alarm ringing = std::exchange(silence, m_clock.at(lastHeard + silenceLimit, checkSilence));
            return;
        }
        answer.complete(
            fail(Fault::NoAnswer, Tr::tr("The service did not answer within %1.").arg(describe(silenceLimit))));
    };
    checkSilence();
    QObject::connect(reply, &QNetworkReply::requestSent, &listener, [&] { *sendings = ++progress.sendings; });
    QObject::connect(reply, &QNetworkReply::sslErrors, &listener, [&] { progress.isUntrusted = true; });
    QObject::connect(reply, &QNetworkReply::socketStartedConnecting, &listener,
                     [&] { startedTls = reply->url().scheme() == "https"; });
    QObject::connect(reply, &QNetworkReply::encrypted, &listener, [&] { wasEncrypted = true; });
    QObject::connect(reply, &QNetworkReply::uploadProgress, &listener, listen);
    QObject::connect(reply, &QNetworkReply::readyRead, &listener, [&] {
        if (received.size() + reply->bytesAvailable() > maxReplyBytes) {
            answer.complete(
                fail(Fault::BadReply, Tr::tr("The reply is larger than %1.").arg(describeSize(maxReplyBytes))));
            return;
        }
        // Taken as it comes, into room that is made once, so that a large reply is never held twice.
        if (received.isEmpty())
            received.reserve(std::clamp(reply->header(QNetworkRequest::ContentLengthHeader).toLongLong(), 0LL,
                                        maxReplyBytes));
        received += reply->readAll();
        listen();
    });
    // Queued, so that whoever awaits this may destroy the manager.
    QObject::connect(
        reply, &QNetworkReply::finished, &listener,
        [&] {
            progress.isShakingHands = startedTls && !wasEncrypted && isAlone();
            answer.complete(receive(*reply, *request, progress, m_clock.now()));
        },
        Qt::QueuedConnection);
    // Qt would start it only at the next turn of the event loop, after whatever the caller does next.
    QCoreApplication::sendPostedEvents(reply, QEvent::MetaCall);
    Result<Response> response = co_await answer;
    if (response) {
        response->size = received.append(reply->readAll()).size();
        const auto parse = [&received] { return json::read(received); };
        response->body = co_await onWorkerIfLarge(response->size, parse);
    }
    co_return response;
}

int Transport::inFlight() const
{
    int total = 0;
    for (const Channel& channel : m_channels)
        total += channel.load;
    return total;
}

void Transport::closeIdleConnections()
{
    for (Channel& channel : m_channels) {
        if (channel.load == 0 && &channel != &m_channels.front())
            channel.manager.reset();
    }
}

Transport::Channel& Transport::freeChannel()
{
    const auto found =
        std::ranges::find_if(m_channels, [](const Channel& one) { return one.load < requestsPerManager; });
    Channel& channel = found == m_channels.end() ? m_channels.emplace_back() : *found;
    if (!channel.manager)
        channel.manager = std::make_unique<QNetworkAccessManager>();
    return channel;
}

} // namespace sk
