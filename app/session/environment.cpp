#include "app/session/environment.h"

#include "app/sandbox/sample_game.h"
#include "app/storage/keychain.h"

#include <QStandardPaths>

namespace sk
{

namespace
{

constexpr auto keyVariable = "STOREKEEPER_API_KEY";
constexpr Duration commandPatience = 15s;

} // namespace

Result<std::unique_ptr<Environment>> Environment::create(const Options& options, Program program, Clock& clock)
{
    auto settings = Settings::open(options.dataDir);
    if (!settings)
        return fail(settings);
    return std::make_unique<Environment>(options, program, clock, std::move(*settings));
}

Environment::Environment(Options options, Program program, Clock& clock, std::unique_ptr<Settings> settings)
    : m_options(std::move(options)), m_program(program), m_clock(clock), m_settings(std::move(settings))
{
}

Result<ApiKey> Environment::keyInEnvironment()
{
    return ApiKey::parse(qEnvironmentVariable(keyVariable));
}

Connection Environment::sandboxConnection()
{
    return {.id = "sandbox",
            .name = Tr::tr("Sample game"),
            .universe = sandbox::sampleUniverse,
            .colour = "#14b8a6",
            .isSandbox = true};
}

Result<std::optional<Connection>> Environment::requestedConnection()
{
    if (m_options.sandbox) {
        Connection connection = sandboxConnection();
        connection.universe = m_options.universe.value_or(connection.universe);
        return connection;
    }
    if (m_options.universe) {
        // Nobody has said that this universe is only a test, so it gets production's care.
        return Connection{.name = Tr::tr("Universe %1").arg(idText(*m_options.universe)),
                          .universe = *m_options.universe,
                          .baseUrl = m_options.baseUrl,
                          .production = true};
    }
    if (m_options.connection.isEmpty())
        return std::nullopt;
    return connectionCalled(m_options.connection).map([](const Connection& found) {
        return std::optional(found);
    });
}

Result<QList<Connection>> Environment::knownConnections()
{
    const Connection test{.id = "sandbox-test",
                          .name = Tr::tr("Sample test universe"),
                          .universe = sandbox::testUniverse,
                          .colour = "#a855f7",
                          .isSandbox = true};
    return m_settings->connections().map(
        [&](QList<Connection> saved) { return saved << sandboxConnection() << test; });
}

Result<Connection> Environment::connectionCalled(const QString& name)
{
    return m_settings->connections().and_then([&](const QList<Connection>& saved) -> Result<Connection> {
        for (const Connection& connection : saved) {
            if (connection.name.compare(name, Qt::CaseInsensitive) == 0)
                return connection;
        }
        return fail(Fault::Invalid, Tr::tr("No saved connection is called “%1”.").arg(printable(name)));
    });
}

Task<Result<std::shared_ptr<Client>>> Environment::openSource(Connection own, ConnectionRef source)
{
    if (!source.id.isEmpty()) {
        const auto saved = knownConnections();
        if (!saved)
            co_return fail(saved);
        const QList<Connection>& known = *saved;
        const auto found = std::ranges::find(known, source.id, &Connection::id);
        if (found == known.end())
            co_return fail(Fault::Invalid, Tr::tr("The connection to copy from has been removed."));
        own = *found;
    }
    own.universe = source.universe;
    own.readOnly = true;
    auto opened = co_await open(own);
    if (!opened)
        co_return fail(opened);
    const std::shared_ptr<Session> session = std::move(*opened);
    co_return std::shared_ptr<Client>(session, &session->client());
}

Task<Result<std::unique_ptr<Session>>> Environment::open(Connection connection)
{
    if (connection.isSandbox) {
        if (const auto host = co_await sandbox(); !host)
            co_return fail(host);
    } else if (!m_options.baseUrl.isEmpty() && m_options.baseUrl != connection.baseUrl) {
        co_return fail(Fault::Invalid,
                       Tr::tr("The key of “%1” was saved for another origin, and is never sent to %2.")
                           .arg(connection.name, m_options.baseUrl));
    }
    const auto key = co_await keyOf(connection);
    connection.readOnly |= m_options.readOnly;
    const auto config = key.and_then([&](const ApiKey& found) { return configFor(connection, found); });
    if (!config)
        co_return fail(config);
    co_return sql::guarded([&] {
        auto session = std::make_unique<Session>(connection, *config, *m_settings, m_options.dataDir, m_clock);
        session->jobs().setSourceOpener(
            [this, connection](const ConnectionRef& source) { return openSource(connection, source); });
        return session;
    });
}

Result<std::unique_ptr<Network>> Environment::probe(const Connection& connection, const ApiKey& key)
{
    return configFor(connection, key).and_then([this](NetworkConfig config) {
        config.readOnly = true;
        config.outagePatience = 1s;
        return Network::open(config, m_clock);
    });
}

Result<NetworkConfig> Environment::configFor(const Connection& connection, const ApiKey& key)
{
    const auto origin =
        connection.isSandbox ? Origin::sandbox(m_sandbox->port()) : Origin::fromBaseUrl(connection.baseUrl);
    auto budget = origin.and_then(
        [&](const Origin& valid) { return m_settings->budget({valid.id(), connection.universe}); });
    if (!budget)
        return fail(budget);
    budget->sharePercent = m_options.share.value_or(budget->sharePercent);
    if (m_options.players)
        budget->players = m_options.players;
    for (const auto& [requestClass, rate] : m_options.rates.asKeyValueRange())
        budget->caps[requestClass] = std::min(rate, budget->caps.value(requestClass, rate));

    // A real game has one budget whatever the data folder. Each data folder has a sample game of its own.
    const QString ledgerFolder =
        connection.isSandbox
            ? m_options.dataDir + "/sandbox"
            : QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/storekeeper";
    return NetworkConfig{*origin,
                         connection.universe,
                         key,
                         connection.readOnly,
                         *budget,
                         ledgerFolder + "/budget.sqlite",
                         m_program == Program::Command ? std::optional(commandPatience) : std::nullopt};
}

Task<Result<ApiKey>> Environment::keyOf(Connection connection)
{
    if (connection.isSandbox)
        co_return ApiKey::parse("sample-game-key");
    if (connection.id.isEmpty() && qEnvironmentVariableIsEmpty(keyVariable))
        co_return fail(Fault::Invalid,
                       Tr::tr("--universe needs the API key in the environment variable %1.").arg(keyVariable));
    if (connection.id.isEmpty())
        co_return keyInEnvironment();
    if (m_keys.contains(connection.id))
        co_return m_keys[connection.id];
    co_return co_await keychain::read(connection);
}

Task<Result<>> Environment::keepKey(Connection connection, ApiKey key)
{
    m_keys[connection.id] = key;
    return keychain::write(std::move(connection), std::move(key));
}

Task<Result<>> Environment::forget(Connection connection)
{
    m_keys.remove(connection.id);
    if (auto removed = m_settings->removeConnection(connection.id); !removed)
        co_return removed;
    co_return co_await keychain::remove(connection);
}

Task<Result<sandbox::Host*>> Environment::sandbox(quint16 port)
{
    if (!m_sandbox) {
        auto started = co_await sandbox::Host::start(m_options.dataDir + "/sandbox", port);
        if (!started)
            co_return fail(started);
        if (!m_sandbox)
            m_sandbox = std::move(*started);
    }
    co_return m_sandbox.get();
}

} // namespace sk
