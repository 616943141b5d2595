#include "tests/support/front.h"

#include "tests/support/files.h"

#include <QProcess>
#include <QSslKey>
#include <QSslSocket>

namespace sk::test
{

void Front::speakTls(const QString& folder, bool isTrusted)
{
    const QString key = folder + "/key.pem";
    const QString certificate = folder + "/certificate.pem";
    QProcess openssl;
    openssl.start("openssl", {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                              "-nodes", "-subj", "/CN=" + QString::number(serverPort()), "-addext",
                              "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate});
    if (!openssl.waitForFinished() || openssl.exitCode() != 0)
        qFatal("No certificate could be made.");

    m_tls = QSslConfiguration::defaultConfiguration();
    m_tls->setLocalCertificate(QSslCertificate(bytesOf(certificate)));
    m_tls->setPrivateKey(QSslKey(bytesOf(key), QSsl::Ec));
    m_tls->setPeerVerifyMode(QSslSocket::VerifyNone);
    m_tls->setCaCertificates({});
    if (isTrusted) {
        QSslConfiguration trusting = QSslConfiguration::defaultConfiguration();
        trusting.setCaCertificates({m_tls->localCertificate()});
        QSslConfiguration::setDefaultConfiguration(trusting);
    }
}

QString Front::url() const
{
    return (m_tls ? "https" : "http") + QString("://127.0.0.1:%1").arg(serverPort());
}

void Front::dropConnections()
{
    for (QTcpSocket* client : QSet(m_clients))
        client->abort();
}

void Front::incomingConnection(qintptr descriptor)
{
    auto* client = new QSslSocket(this);
    client->setSocketDescriptor(descriptor);
    connect(client, &QAbstractSocket::disconnected, client, &QObject::deleteLater);
    if (m_clients.size() >= cap) {
        ++refused;
        client->abort();
        return;
    }

    if (const Handshake handshake = nextHandshake ? nextHandshake() : Handshake::Complete;
        handshake != Handshake::Complete) {
        ++resets;
        connect(client, &QIODevice::readyRead, client, [client, handshake] {
            if (handshake == Handshake::Alert)
                client->write(QByteArray::fromHex("15030300020250")); // fatal: internal error
            client->disconnectFromHost();
        });
        return;
    }

    ++accepted;
    m_clients.insert(client);
    connect(client, &QAbstractSocket::disconnected, this, [this, client] { m_clients.remove(client); });
    relay(client);
    if (m_tls) {
        client->setSslConfiguration(*m_tls);
        client->startServerEncryption();
    }
}

void Front::relay(QTcpSocket* client)
{
    auto* service = new QTcpSocket(client);
    service->connectToHost(QHostAddress::LocalHost, m_servicePort);
    const auto pass = [this, client](QTcpSocket* from, QTcpSocket* to) {
        const QByteArray bytes = from->readAll();
        if (from == client && heard.size() < 1000)
            heard += bytes;
        if (m_dice.bounded(200) >= resetPercent) {
            to->write(bytes);
            return;
        }
        ++resets;
        QMetaObject::invokeMethod(client, [client] { client->abort(); }, Qt::QueuedConnection);
    };
    connect(client, &QIODevice::readyRead, service, [=] { pass(client, service); });
    connect(service, &QIODevice::readyRead, client, [=] { pass(service, client); });
    connect(service, &QAbstractSocket::disconnected, client, &QAbstractSocket::disconnectFromHost,
            Qt::QueuedConnection);
}

} // namespace sk::test
