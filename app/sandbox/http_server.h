#pragma once

#include "app/base/task.h"
#include "app/sandbox/http.h"

#include <QTcpServer>

namespace sk::sandbox
{

/// HTTP/1.1 with keep-alive.
class HttpServer : public QTcpServer
{
public:
    /// No response drops the connection.
    using Handler = std::function<Task<std::optional<HttpResponse>>(HttpRequest)>;

    explicit HttpServer(Handler handler);
    ~HttpServer() override;

    /// Requests that have arrived and have no answer yet.
    int unanswered() const { return m_unanswered; }
    /// Stops listening and drops every connection, as a network that goes down would.
    void shutDown();

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    class Connection;

    Handler m_handler;
    int m_unanswered = 0;
};

} // namespace sk::sandbox
