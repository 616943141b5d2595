#pragma once

#include "app/cloud/key_check.h"
#include "app/cloud/lookups.h"
#include "app/sandbox/host.h"
#include "app/session/options.h"
#include "app/session/session.h"

namespace sk
{

/// What a running program has before any connection: its options, settings, keys and sandbox.
class Environment
{
public:
    /// A window waits for a network that is down to come back; a command gives up.
    enum class Program { Window, Command };

    static Result<std::unique_ptr<Environment>> create(const Options& options, Program program, Clock& clock);
    Environment(Options options, Program program, Clock& clock, std::unique_ptr<Settings> settings);

    const Options& options() const { return m_options; }
    Settings& settings() const { return *m_settings; }
    Clock& clock() const { return m_clock; }

    /// The one in STOREKEEPER_API_KEY.
    static Result<ApiKey> keyInEnvironment();
    static Connection sandboxConnection();
    /// The saved connections, then the sample game and its empty test universe.
    Result<QList<Connection>> knownConnections();
    Result<Connection> connectionCalled(const QString& name);
    /// The connection that the options name, if they name one.
    Result<std::optional<Connection>> requestedConnection();
    Task<Result<std::unique_ptr<Session>>> open(Connection connection);
    /// A read-only client on another connection, or on another universe behind the key of `own`.
    Task<Result<std::shared_ptr<Client>>> openSource(Connection own, ConnectionRef source);
    /// For look-ups and for trying a key, before there is a connection.
    Result<std::unique_ptr<Network>> probe(const Connection& connection, const ApiKey& key);

    Task<Result<ApiKey>> keyOf(Connection connection);
    /// If this fails there is no keychain, and the key lasts for this run.
    Task<Result<>> keepKey(Connection connection, ApiKey key);
    Task<Result<>> forget(Connection connection);

    /// Starts the sandbox the first time.
    Task<Result<sandbox::Host*>> sandbox(quint16 port = 0);

private:
    Result<NetworkConfig> configFor(const Connection& connection, const ApiKey& key);

    Options m_options;
    Program m_program;
    Clock& m_clock;
    std::unique_ptr<Settings> m_settings;
    QHash<QString, ApiKey> m_keys;
    std::unique_ptr<sandbox::Host> m_sandbox;
};

} // namespace sk
