#include "tests/support/files.h"
#include "tests/support/program.h"

#include <QSslKey>
#include <QSslServer>

using namespace sk;
using namespace sk::test;

class TlsTest : public QObject
{
    Q_OBJECT

    QTemporaryDir m_folder;

    QStringList listingStoresAt(const QString& url) const
    {
        return {"stores",    "--universe", "5",
                "--players", "0",          "--base-url",
                url,         "--data-dir", m_folder.filePath("data")};
    }

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_folder.path().toUtf8()); }

    void aBadCertificateIsRefusedBeforeTheKeyIsSent()
    {
        const QString key = m_folder.filePath("key.pem");
        const QString certificate = m_folder.filePath("certificate.pem");
        QCOMPARE(QProcess::execute("openssl",
                                   {"req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:prime256v1",
                                    "-nodes", "-subj", "/CN=127.0.0.1", "-addext",
                                    "subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate}),
                 0);
        QSslConfiguration selfSigned = QSslConfiguration::defaultConfiguration();
        selfSigned.setLocalCertificate(QSslCertificate(bytesOf(certificate)));
        selfSigned.setPrivateKey(QSslKey(bytesOf(key), QSsl::Ec));
        selfSigned.setPeerVerifyMode(QSslSocket::VerifyNone);
        QSslServer server;
        server.setSslConfiguration(selfSigned);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        int handshakes = 0;
        QByteArray heard;
        connect(&server, &QSslServer::startedEncryptionHandshake, this, [&](QSslSocket* socket) {
            ++handshakes;
            connect(socket, &QIODevice::readyRead, &server, [&heard, socket] { heard += socket->readAll(); });
        });
        CHECK_ENDS(
            Program(listingStoresAt("https://127.0.0.1:" + QString::number(server.serverPort()))).finish(), 1,
            "No secure connection");
        QVERIFY(handshakes > 0);
        QCOMPARE(heard, "");
    }

    void theSystemsProxyIsUsedAndNeverSeesTheKey()
    {
        QTcpServer proxy;
        QVERIFY(proxy.listen(QHostAddress::LocalHost));
        QByteArray heard;
        connect(&proxy, &QTcpServer::newConnection, this, [&] {
            QTcpSocket* socket = proxy.nextPendingConnection();
            connect(socket, &QIODevice::readyRead, &proxy, [&heard, socket] { heard += socket->readAll(); });
        });
        const QByteArray address = "http://127.0.0.1:" + QByteArray::number(proxy.serverPort());
        for (const char* name : {"http_proxy", "https_proxy"})
            qputenv(name, address);
        for (const char* name : {"no_proxy", "NO_PROXY"})
            qunsetenv(name);
        QTcpServer plain;
        QVERIFY(plain.listen(QHostAddress::LocalHost));
        for (const QString host : {"127.0.0.1", "localhost"}) {
            const Program direct(listingStoresAt("http://" + host + ':' + QString::number(plain.serverPort())));
            QTRY_VERIFY_WITH_TIMEOUT(plain.hasPendingConnections(), 15'000);
            const QTcpSocket* socket = plain.nextPendingConnection();
            QTRY_VERIFY(socket->bytesAvailable() > 0);
            QCOMPARE(heard, "");
        }
        // Any name under "localhost" means this machine, but Qt goes round the proxy only for that name itself.
        const Program program(listingStoresAt("https://sandbox.localhost:9"));
        QTRY_VERIFY_WITH_TIMEOUT(heard.contains("\r\n\r\n"), 15'000);
        QVERIFY2(heard.startsWith("CONNECT sandbox.localhost:9 ") && !heard.contains("secret-test-key"),
                 heard.constData());
    }
};

QTEST_GUILESS_MAIN(TlsTest)
#include "tls_test.moc"
