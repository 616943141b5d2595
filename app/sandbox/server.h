#pragma once

#include "app/base/clock.h"
#include "app/sandbox/http_server.h"
#include "app/sandbox/world.h"
#include "app/sql/ledger.h"

#include <QRandomGenerator>

namespace sk::sandbox
{

/// Open Cloud on loopback. All of its state is in one folder, so any number of servers can play one game.
class Server
{
public:
    /// What to do to one request instead of, or as well as, answering it.
    struct Interference {
        std::optional<Switch> fault;
        std::optional<HttpResponse> reply;
    };

    /// Throws sql::Failure.
    Server(const QString& folder, Clock& clock);

    /// Port 0 picks a free one.
    Result<quint16> listen(quint16 port);
    HttpServer& http() { return m_http; }
    World world(UniverseId universe) { return {m_database, universe}; }

    /// Generates the sample game if there is none, and drops the versions that have expired.
    void prepareSampleGame();
    void resetSampleGame();
    void forgetSpending() { m_ledger.clear(); }

    /// Sees each request first. Without it, the fault switches decide.
    std::function<Interference(const HttpRequest&)> interfere;
    /// Sees each answer that the service itself gives.
    std::function<void(const HttpRequest&, const HttpResponse&)> observe;

private:
    Task<std::optional<HttpResponse>> handle(HttpRequest request);
    Task<> answerLate(HttpRequest request);
    std::optional<Switch> rollFault(const Switches& switches);
    HttpResponse answer(const HttpRequest& request);
    HttpResponse route(const HttpRequest& request);

    Clock& m_clock;
    sql::Database m_database;
    sql::Ledger m_ledger;
    QRandomGenerator m_dice = QRandomGenerator::securelySeeded();
    TaskGroup m_lateWrites;
    HttpServer m_http;
};

} // namespace sk::sandbox
