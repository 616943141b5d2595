#pragma once

#include "app/net/allowance.h"
#include "app/saves/rules.h"
#include "app/sql/database.h"
#include "app/storage/realm.h"

namespace sk
{

/// A saved way into a universe. Its API key is in the keychain, never here.
struct Connection {
    QString id;
    QString name;
    UniverseId universe{};
    QString baseUrl; ///< empty for Roblox
    QString colour = "#3b82f6";
    bool production = false;
    bool readOnly = false;
    bool isSandbox = false;
};

/// Names a connection in something that is stored. Without an id, it is another universe behind the same key.
struct ConnectionRef {
    QString id;
    UniverseId universe{};
};

/// Saved connections and preferences.
class Settings
{
public:
    static QString pathIn(const QString& dataDir) { return dataDir + "/settings.sqlite"; }
    static Result<std::unique_ptr<Settings>> open(const QString& dataDir);
    /// Throws sql::Failure; use open().
    explicit Settings(const QString& dataDir);

    Result<QList<Connection>> connections();
    /// Refuses a name that another connection has.
    Result<> saveConnection(const Connection& connection);
    Result<> removeConnection(const QString& id);

    /// Small things whose loss would do no harm, such as a window's size. Empty if unset or unreadable.
    QByteArray preference(const QString& name, const Realm& realm = {});
    Result<> setPreference(const QString& name, const QByteArray& value, const Realm& realm = {});

    Result<BudgetSettings> budget(const Realm& realm);
    Result<> setBudget(const Realm& realm, const BudgetSettings& budget);
    /// A store without rules of its own has those of a pattern that fits it, such as DATA/{UserId}.
    Result<StoreRules> rules(const Realm& realm, const QString& store);
    Result<> setRules(const Realm& realm, const QString& store, const StoreRules& rules);

private:
    Result<QByteArray> read(const QString& name, const Realm& realm);

    sql::Database m_database;
};

} // namespace sk
