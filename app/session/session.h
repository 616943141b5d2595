#pragma once

#include "app/editing/writer.h"
#include "app/jobs/jobs.h"
#include "app/players/players.h"
#include "app/storage/drafts.h"

namespace sk
{

/// Everything that one open connection needs, wired together.
class Session : public QObject
{
    Q_OBJECT

public:
    /// Throws sql::Failure; Environment::open() does not.
    Session(Connection connection, const NetworkConfig& config, Settings& settings, const QString& dataDir,
            Clock& clock);

    const Connection& connection() const { return m_connection; }
    const Realm& realm() const { return m_realm; }
    Clock& clock() const { return m_network.clock(); }
    Settings& settings() const { return m_settings; }
    Network& network() { return m_network; }
    Client& client() { return m_client; }
    Journal& journal() { return m_journal; }
    Drafts& drafts() { return m_drafts; }
    Writer& writer() { return m_writer; }
    Bookmarks& bookmarks() { return m_bookmarks; }
    Players& players() { return m_players; }
    Jobs& jobs() { return m_jobs; }

    /// Looks up the players online, unless they were typed in or another program has just done so.
    Task<> refreshPlayers();
    void lookUpPlayersAgain();
    /// Takes effect at once, and is remembered for this universe.
    Result<> setBudget(const BudgetSettings& budget);
    /// Applies a waiting edit when the player leaves, for as long as this session lives.
    void watchWaitingEdit(RecordId id);
    /// Takes up the waiting edits of windows that have closed.
    void resumeWaitingEdits();

signals:
    void waitingEditApplied(const sk::Receipt& receipt);
    void waitingEditStopped(const sk::Error& error);

private:
    Task<> lookUpPlayers();
    Task<> keepPlayersFresh();
    Task<> awaitEdit(RecordId id);

    Connection m_connection;
    Realm m_realm;
    Settings& m_settings;
    Network m_network;
    Client m_client;
    Journal m_journal;
    Drafts m_drafts;
    Writer m_writer;
    Bookmarks m_bookmarks;
    Players m_players;
    Jobs m_jobs;
    TaskGroup m_tasks;
};

} // namespace sk
