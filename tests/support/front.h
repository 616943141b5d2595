#pragma once

#include <QRandomGenerator>
#include <QSslConfiguration>
#include <QTcpServer>

namespace sk::test
{

/// What stands between a client and the service: it may speak TLS, caps its connections, and breaks some.
class Front : public QTcpServer
{
public:
    enum class Handshake { Complete, Reset, Alert };

    /// Listens on loopback, and passes everything on to that port.
    explicit Front(quint16 servicePort) : m_servicePort(servicePort)
    {
        setListenBacklogSize(1024);
        listen(QHostAddress::LocalHost);
    }
    ~Front() override { dropConnections(); }

    /// Makes a certificate in the folder. With `isTrusted`, this process trusts it from then on.
    void speakTls(const QString& folder, bool isTrusted);
    QString url() const;
    void dropConnections();

    int cap = std::numeric_limits<int>::max();
    int resetPercent = 0; ///< of the requests, before or after the service has them
    std::function<Handshake()> nextHandshake;

    int accepted = 0;
    int refused = 0;
    int resets = 0;
    QByteArray heard;

protected:
    void incomingConnection(qintptr descriptor) override;

private:
    void relay(QTcpSocket* client);

    quint16 m_servicePort;
    std::optional<QSslConfiguration> m_tls;
    QSet<QTcpSocket*> m_clients;
    QRandomGenerator m_dice{2027};
};

} // namespace sk::test
