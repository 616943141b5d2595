#include "app/sandbox/http_server.h"

#include "app/base/text.h"

#include <QScopeGuard>
#include <QTcpSocket>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

namespace sk::sandbox
{

namespace http = boost::beast::http;

class HttpServer::Connection : public QTcpSocket
{
public:
    explicit Connection(HttpServer* server) : QTcpSocket(server), m_server(*server)
    {
        connect(this, &QIODevice::readyRead, this, &Connection::receive);
        connect(this, &QAbstractSocket::disconnected, this, &QObject::deleteLater);
    }

    ~Connection() override { disconnect(); }

private:
    void receive()
    {
        m_buffer += readAll();
        while (!m_buffer.isEmpty() && !m_serving.isPending()) {
            if (!m_parser) {
                m_parser.emplace();
                m_parser->body_limit(maxBodyBytes);
                m_parser->eager(true);
            }
            boost::system::error_code status;
            m_buffer.remove(0, qsizetype(m_parser->put(
                                   boost::asio::buffer(m_buffer.constData(), m_buffer.size()), status)));
            if (status == http::error::need_more)
                return;
            if (status) {
                send({400, "Bad request"});
                disconnectFromHost();
                return;
            }
            if (m_parser->is_done())
                m_serving = serve(takeRequest());
        }
    }

    HttpRequest takeRequest()
    {
        const auto message = m_parser->release();
        m_parser.reset();
        HttpRequest request{
            toBytes(message.method_string()), toBytes(message.target()), {}, toBytes(message.body())};
        for (const auto& field : message)
            request.headers.insert(toBytes(field.name_string()).toLower(), toBytes(field.value()));
        return request;
    }

    Task<> serve(HttpRequest request)
    {
        ++m_server.m_unanswered;
        const auto answered = qScopeGuard([this] { --m_server.m_unanswered; });
        const auto response = co_await m_server.m_handler(request);
        if (response)
            send(*response);
        else
            abort();
        if (request.headers.value("connection").toLower() == "close")
            disconnectFromHost();
    }

    void send(HttpResponse response)
    {
        if (!response.headers.contains("content-type"))
            response.headers["content-type"] = "application/json";
        response.headers["content-length"] = QByteArray::number(response.body.size());
        QByteArray head = "HTTP/1.1 " + QByteArray::number(response.status) + ' ' +
                          toBytes(http::obsolete_reason(http::int_to_status(response.status))) + "\r\n";
        for (const auto& [name, value] : response.headers.asKeyValueRange())
            head += name + ": " + value + "\r\n";
        write(head + "\r\n" + response.body);
        flush();
    }

    static constexpr qint64 maxBodyBytes = qint64(32) << 20;

    HttpServer& m_server;
    QByteArray m_buffer;
    std::optional<http::request_parser<http::string_body>> m_parser;
    Task<> m_serving;
};

HttpServer::HttpServer(Handler handler) : m_handler(std::move(handler))
{
    setListenBacklogSize(1024); // a job opens hundreds of connections at once
}

HttpServer::~HttpServer()
{
    shutDown();
}

void HttpServer::shutDown()
{
    close();
    qDeleteAll(findChildren<QTcpSocket*>(Qt::FindDirectChildrenOnly));
}

void HttpServer::incomingConnection(qintptr descriptor)
{
    auto* connection = new Connection(this);
    connection->setSocketDescriptor(descriptor);
    connection->setSocketOption(QAbstractSocket::LowDelayOption, 1);
}

} // namespace sk::sandbox
