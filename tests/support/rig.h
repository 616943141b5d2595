#pragma once

#include "app/sandbox/game_server.h"
#include "app/sandbox/sample_game.h"
#include "app/sandbox/server.h"
#include "app/session/session.h"
#include "tests/support/check.h"
#include "tests/support/manual_clock.h"

#include <QTemporaryDir>

namespace sk::test
{

/// An empty universe on a real loopback server, a data folder, and a clock that skips every wait.
class Rig
{
public:
    static constexpr auto universe = sandbox::sampleUniverse; ///< so that the look-ups know it

    struct Arrival {
        Instant time;
        sandbox::HttpRequest request;
    };

    Rig();

    /// Another program on the same machine. By default its budget is ample, and its clock is the server's.
    Session& connect(const std::function<void(NetworkConfig&)>& adjust = {}, Clock* ownClock = nullptr);
    /// The first one, made when it is first wanted.
    Session& session() { return m_sessions.empty() ? connect() : *m_sessions.front(); }
    Writer& writer() { return session().writer(); }
    void disconnectAll() { m_sessions.clear(); }
    /// Makes the clock wait for a session that the rig does not own.
    void watch(Session& session)
    {
        if (!m_watched.contains(&session))
            m_watched.append(&session);
    }

    /// Runs the event loop, moving the clock whenever nothing is on the wire.
    void runUntil(const std::function<bool()>& done, Instant limit = Instant::max());
    void runFor(Duration span);
    template <class T>
    T run(Task<T> task)
    {
        runUntil([&task] { return !task.isPending(); });
        return task.take();
    }

    sandbox::World world() { return server.world(universe); }
    void set(sandbox::Switch id, qint64 value = 1) { world().setSwitch(id, value); }
    /// Writes as the game would, and returns the revision.
    RevisionId put(const Address& address, const QByteArray& value, const QByteArray& users = "[]",
                   const QByteArray& attributes = "{}");
    RevisionId putSave(const Address& address, sandbox::GameLibrary library, const QByteArray& data,
                       bool locked);
    /// Makes the job and runs it until it stops.
    Result<Job> runJob(const JobSpec& spec, const QList<Address>& keys = {},
                       Jobs::Start start = Jobs::Start::AtOnce);
    /// Keys k0, k1 and so on in the store Saves, each with this value.
    void fill(int count, const QByteArray& value);
    /// The distinct things that those keys hold at a path, with how many hold each: "100×3 0×1".
    QString tally(int count, const QString& at);
    /// What the server holds at a path; empty if nothing.
    QByteArray stored(const Address& address, const QString& at = {});

    /// Does this to the next requests with the method, one each, and then stops interfering.
    void interfere(const QByteArray& method, QList<sandbox::Server::Interference> next);
    QList<Arrival> arrivals(const QByteArray& method) const;
    qsizetype changingRequests() const { return log.size() - arrivals("GET").size(); }
    QString baseUrl() const { return "http://127.0.0.1:" + QString::number(port); }
    QString dataDir() const { return folder.filePath("data"); }

    QTemporaryDir folder;
    ManualClock clock;
    sandbox::Server server;
    quint16 port;
    QList<Arrival> log; ///< data store requests only
    int throttled = 0;  ///< 429s that the server's own limits gave
    std::function<sandbox::Server::Interference(const sandbox::HttpRequest&)> meddle;
    decltype(meddle) meddleWithLookups;

private:
    Settings m_settings;
    std::list<std::unique_ptr<Session>> m_sessions;
    QList<QPointer<Session>> m_watched;
};

inline const Address someKey{"Saves", defaultScope, "Player_1"};

inline Address key(const QString& name, const QString& store = "Saves")
{
    return {store, defaultScope, name};
}

inline Address key(int number)
{
    return key('k' + QString::number(number));
}

sandbox::Server::Interference reply(int status, const QByteArray& body,
                                    const QHash<QByteArray, QByteArray>& headers = {});

} // namespace sk::test
