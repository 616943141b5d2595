#include "app/editing/changes.h"
#include "tests/support/files.h"
#include "tests/support/front.h"
#include "tests/support/program.h"

#include <QTimer>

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

    static Session& through(const Front& front, Rig& rig, Clock& clock)
    {
        return rig.connect(
            [&front](NetworkConfig& config) { config.origin = *Origin::fromBaseUrl(front.url()); }, &clock);
    }

    /// In real time, since a front's sockets are not the rig's to count.
    template <class T>
    static T finish(Task<T> task)
    {
        for (const QDeadlineTimer patience(2min); task.isPending();
             QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete)) {
            if (patience.hasExpired())
                qFatal("The test is stuck.");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return task.take();
    }

private slots:
    void initTestCase() { qputenv("XDG_CACHE_HOME", m_folder.path().toUtf8()); }

    void aBadCertificateIsRefusedBeforeTheKeyIsSent()
    {
        Front front(0);
        front.speakTls(m_folder.path(), false);
        CHECK_ENDS(Program(listingStoresAt(front.url())).finish(), 1, "No secure connection");
        QVERIFY(front.accepted > 0);
        QCOMPARE(front.heard, "");
    }

    void wholeJobsGetThroughAFrontThatCapsAndResets()
    {
        constexpr int entries = 400;
        SystemClock clock;
        Rig rig;
        rig.fill(entries, R"({"c":0})");
        Front front(rig.port);
        front.speakTls(m_folder.path(), true);
        front.cap = 6;
        front.resetPercent = 2;
        front.nextHandshake = [count = 0]() mutable {
            return ++count % 7 > 1 ? Front::Handshake::Complete : Front::Handshake(count % 7 + 1);
        };
        Jobs& jobs = through(front, rig, clock).jobs();
        const auto counts = [&jobs](const JobSpec& spec) {
            const auto job = finish(jobs.create(spec, {}, Jobs::Start::AtOnce)).and_then([&jobs](JobId id) {
                return finish(jobs.run(id));
            });
            return job ? job->describeCounts() : job.error().message;
        };

        QCOMPARE(counts({.kind = JobKind::Edit,
                         .stores = {"Saves"},
                         .edits = {{PathEdit::Kind::Add, path("/c"), value("5")}}}),
                 "Done 400");
        QCOMPARE(rig.tally(entries, "/c"), "5×400");
        QCOMPARE(counts({.stores = {"Saves"}, .file = rig.folder.filePath("all.jsonl")}), "Done 400");
        QCOMPARE(bytesOf(rig.folder.filePath("all.jsonl")).count(R"("value":{"c":5})"), entries);
        QCOMPARE(counts({.kind = JobKind::Delete, .stores = {"Saves"}}), "Done 400");
        QCOMPARE(rig.tally(entries, ""), "×400");
        QVERIFY2(front.refused > 0 && front.resets > 20,
                 qPrintable(QString("%1 refused, %2 reset").arg(front.refused).arg(front.resets)));
    }

    void aDeleteWhoseHandshakeIsCutOffIsSentAgain_data()
    {
        QTest::addColumn<int>("how");
        QTest::newRow("reset") << int(Front::Handshake::Reset);
        QTest::newRow("alert") << int(Front::Handshake::Alert);
    }

    void aDeleteWhoseHandshakeIsCutOffIsSentAgain()
    {
        QFETCH(int, how);
        SystemClock clock;
        Rig rig;
        rig.put(someKey, "1");
        Front front(rig.port);
        front.speakTls(m_folder.path(), true);
        Writer& writer = through(front, rig, clock).writer();
        const Plan plan = finish(writer.plan(changes::remove(someKey))).value();

        front.dropConnections();
        QTest::qWait(100);
        front.nextHandshake = [&] {
            return front.resets < 5 ? Front::Handshake(how) : Front::Handshake::Complete;
        };
        const auto receipt = finish(writer.apply(plan));
        CHECK_OK(receipt);
        QCOMPARE(receipt->outcome, Outcome::Applied);
        QCOMPARE(front.resets, 5);
        QCOMPARE(rig.arrivals("DELETE").size(), 1);
    }

    void aServerThatResetsConnectionsPastItsCapIsNotHammered()
    {
        constexpr int entries = 1000;
        SystemClock clock;
        Rig rig;
        rig.fill(entries, "1");
        Front front(rig.port);
        front.cap = 100;
        Jobs& jobs = through(front, rig, clock).jobs();
        rig.set(sandbox::Switch::Delay, 1);
        QTimer ticking; // requests take a while, so that many are in flight
        ticking.callOnTimeout([&rig] { rig.clock.advanceBy(1ms); });
        ticking.start(50);

        const JobId id =
            finish(jobs.create({.kind = JobKind::Delete, .stores = {"Saves"}}, {}, Jobs::Start::AtOnce))
                .value();
        QCOMPARE(finish(jobs.run(id))->describeCounts(), "Done 1,000");
        QCOMPARE(rig.tally(entries, ""), "×1000");
        QVERIFY2(front.refused > 0 && front.refused < entries, qPrintable(QString::number(front.refused)));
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
