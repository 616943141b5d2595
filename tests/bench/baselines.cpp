// Stand-ins for how OpenCloudTools works: one request at a time, and QJsonDocument into a QTextEdit.

#include "app/json/parse.h"
#include "app/net/request_queue.h"
#include "app/net/transport.h"
#include "tests/bench/stopwatch.h"
#include "tests/bench/suites.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QListWidget>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QTest>
#include <QTextEdit>

namespace sk::bench
{

namespace
{

class Peer
{
public:
    Peer(const Options& options, const QString& store)
        : m_entries(options.baseUrl + "/cloud/v2/universes/" + idText(universe) + "/data-stores/" + store +
                    "/scopes/global/entries")
    {
    }

    QNetworkReply* start(QNetworkAccessManager& manager, const QByteArray& method, const QString& tail,
                         const QJsonObject& body = {}) const
    {
        QNetworkRequest request(QUrl(m_entries + tail));
        request.setRawHeader("x-api-key", "bench-key");
        request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
        return method == "GET" ? manager.get(request)
                               : manager.sendCustomRequest(request, method,
                                                           QJsonDocument(body).toJson(QJsonDocument::Compact));
    }

    QByteArray bytes(const QByteArray& method, const QString& tail, const QJsonObject& body = {})
    {
        const std::unique_ptr<QNetworkReply> reply(start(m_manager, method, tail, body));
        QEventLoop waiting;
        QObject::connect(reply.get(), &QNetworkReply::finished, &waiting, &QEventLoop::quit);
        waiting.exec();
        if (reply->error() != QNetworkReply::NoError)
            qFatal("The baseline failed: %s", qPrintable(reply->errorString()));
        return reply->readAll();
    }

    QJsonObject call(const QByteArray& method, const QString& tail, const QJsonObject& body = {})
    {
        return QJsonDocument::fromJson(bytes(method, tail, body)).object();
    }

private:
    QString m_entries;
    QNetworkAccessManager m_manager;
};

/// Each figure is the time for one entry.
void oneAtATime(const Options& options, const QString& store)
{
    constexpr int count = 20;
    Peer peer(options, store);
    Peer empty(options, store + "ByPeer");
    const auto each = [](const char* name, const std::function<void(const QString& key)>& work) {
        QElapsedTimer timer;
        timer.start();
        for (int number = 0; number < count; ++number)
            work(playerKey(number));
        tell(name, secondsOn(timer) / count);
    };
    const QJsonObject value = QJsonDocument::fromJson(playerValue(1)).object();
    const QString then = "@latest:" + toRfc3339(SystemClock().now() - 24h);
    peer.call("GET", "?maxPageSize=1");
    each("export", [&](const QString& key) { peer.call("GET", '/' + key); });
    each("import", [&](const QString& key) { empty.call("POST", "?id=" + key, {{"value", value}}); });
    each("edit", [&](const QString& key) { peer.call("PATCH", '/' + key, peer.call("GET", '/' + key)); });
    each("rollback", [&](const QString& key) {
        const QJsonValue etag = peer.call("GET", '/' + key)["etag"];
        peer.call("PATCH", '/' + key, {{"value", peer.call("GET", '/' + key + then)["value"]}, {"etag", etag}});
    });
}

/// Reads and throws away, with as many in flight as a job has, on sockets that are set up alike.
void bareLoop(const Options& options, const QString& store, int count)
{
    constexpr int inFlight = ConnectionLimit::most;
    const Peer peer(options, store);
    std::array<std::unique_ptr<QNetworkAccessManager>, (inFlight + 5) / 6> managers;
    std::ranges::generate(managers, [] { return std::make_unique<QNetworkAccessManager>(); });
    QEventLoop waiting;
    int started = 0;
    int finished = 0;
    const std::function<void(int)> next = [&](int manager) {
        QNetworkReply* reply = peer.start(*managers[manager], "GET", '/' + playerKey(started++));
        QObject::connect(reply, &QNetworkReply::finished, [&, reply, manager] {
            if (reply->error() != QNetworkReply::NoError || reply->readAll().isEmpty())
                qFatal("The baseline failed: %s", qPrintable(reply->errorString()));
            reply->deleteLater();
            if (started < count)
                next(manager);
            if (++finished == count)
                waiting.quit();
        });
    };
    QElapsedTimer timer;
    timer.start();
    for (int slot = 0; slot < inFlight; ++slot)
        next(slot / 6);
    waiting.exec();
    tell("bare", secondsOn(timer));
}

void listAllThenShow(const Options& options, const QString& store)
{
    Peer peer(options, store);
    QListWidget list;
    showAndWait(list);
    measure("keys", [&] {
        QStringList keys;
        QString token;
        do {
            const QJsonObject page = peer.call("GET", "?maxPageSize=100&pageToken=" +
                                                          QString::fromLatin1(QUrl::toPercentEncoding(token)));
            for (const auto entry : page["dataStoreEntries"].toArray())
                keys << entry.toObject().value("id").toString();
            token = page["nextPageToken"].toString();
        } while (!token.isEmpty());
        list.addItems(keys);
    });
    measure("round trip", [&] { peer.call("GET", '/' + playerKey(1)); });
}

void textEditor(const Options& options, const QString& store, const QString& key)
{
    Peer peer(options, store);
    QTextEdit editor;
    showAndWait(editor);
    QByteArray reply;
    measure("open", [&] {
        reply = peer.bytes("GET", '/' + key);
        editor.setPlainText(
            QString::fromUtf8(QJsonDocument(QJsonDocument::fromJson(reply)["value"].toObject()).toJson()));
    });
    // QTextEdit goes on laying out its text in idle moments, and this is what it comes to.
    measure("laid out", [&] { editor.document()->size(); });
    QObject::connect(&editor, &QTextEdit::textChanged, [&editor] {
        editor.setProperty("valid", !QJsonDocument::fromJson(editor.toPlainText().toUtf8()).isNull());
    });
    measureMedian("key press", 3, [&] { QTest::keyClick(&editor, ' '); });
    measure("parse both", [&] {
        if (QJsonDocument::fromJson(reply).isNull() ||
            QJsonDocument::fromJson(reply).isNull()) // NOLINT(misc-redundant-expression): twice
            qFatal("The baseline could not parse it.");
    });
}

} // namespace

void runBaseline(const Options& options, const QStringList& arguments)
{
    const QString& name = arguments.first();
    if (name == "sequential")
        oneAtATime(options, arguments[1]);
    else if (name == "bare")
        bareLoop(options, arguments[1], arguments[2].toInt());
    else if (name == "list")
        listAllThenShow(options, arguments[1]);
    else
        textEditor(options, arguments[1], arguments[2]);
}

} // namespace sk::bench
