#include "app/session/session.h"

#include "app/cloud/lookups.h"
#include "app/editing/waiting.h"
#include "app/sandbox/sample_game.h"

namespace sk
{

namespace
{

constexpr Duration playersRefresh = 1min;

} // namespace

Session::Session(Connection connection, const NetworkConfig& config, Settings& settings, const QString& dataDir,
                 Clock& clock)
    : m_connection(std::move(connection)), m_realm{config.origin.id(), config.universe}, m_settings(settings),
      m_network(config, clock), m_client(m_network), m_journal(dataDir, m_realm, clock), m_drafts(m_journal),
      m_writer(m_client, m_journal, [this](const QString& store) { return m_settings.rules(m_realm, store); }),
      m_bookmarks(settings, m_realm), m_players(m_writer, settings, m_bookmarks), m_jobs(m_writer)
{
    if (m_connection.isSandbox)
        m_bookmarks.stock(Bookmarks::Shelf::OrderedStores, orderedStore(sandbox::sampleLeaderboard));
    m_jobs.setLeaderboards([this] { return m_players.leaderboards(); });
    // A clock that is set wrong must not empty the journal.
    m_network.whenDated([this] {
        const Instant agreed = std::min(this->clock().now(), m_network.serviceNow());
        m_journal.expire(agreed);
        m_jobs.expire(agreed);
    });
    m_tasks.add(keepPlayersFresh());
}

Task<> Session::refreshPlayers()
{
    if (m_network.budgetSettings().players ||
        m_network.playersNotedAt() > clock().steadyNow() - playersRefresh / 2)
        co_return;
    co_await lookUpPlayers();
}

void Session::lookUpPlayersAgain()
{
    m_tasks.add(lookUpPlayers());
}

Result<> Session::setBudget(const BudgetSettings& budget)
{
    Result<> applied =
        m_network.setBudgetSettings(budget).and_then([&] { return m_settings.setBudget(m_realm, budget); });
    m_tasks.add(refreshPlayers());
    return applied;
}

Task<> Session::lookUpPlayers()
{
    if (const auto game = co_await lookUpGame(&m_network, m_realm.universe))
        m_network.notePlayers(game->playing);
}

Task<> Session::keepPlayersFresh()
{
    for (;;) {
        co_await refreshPlayers();
        co_await clock().sleep(playersRefresh);
    }
}

void Session::watchWaitingEdit(RecordId id)
{
    m_tasks.add(awaitEdit(id));
}

void Session::resumeWaitingEdits()
{
    if (!m_writer.checkWritable())
        return;
    for (const RecordId id : m_journal.adoptOrphans(Outcome::Waiting, true).value_or(QList<RecordId>()))
        watchWaitingEdit(id);
}

Task<> Session::awaitEdit(RecordId id)
{
    const auto result = co_await applyWhenFree(&m_writer, id);
    if (result)
        emit waitingEditApplied(*result);
    else if (result.error().fault != Fault::Cancelled)
        emit waitingEditStopped(result.error());
    else
        emit m_journal.changed(); // another program may have cancelled it
}

} // namespace sk
