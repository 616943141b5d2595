#include "app/storage/settings.h"

#include "app/base/tr.h"
#include "app/json/parse.h"
#include "app/json/print.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

constexpr auto settingsTables = R"(
    CREATE TABLE connections (id TEXT PRIMARY KEY, name TEXT, universe INTEGER, base_url TEXT, colour TEXT,
                              production INTEGER, read_only INTEGER);
    CREATE TABLE preferences (realm TEXT, name TEXT, value TEXT, PRIMARY KEY (realm, name)))";

} // namespace

Result<std::unique_ptr<Settings>> Settings::open(const QString& dataDir)
{
    return sql::guarded([&] { return std::make_unique<Settings>(dataDir); });
}

Settings::Settings(const QString& dataDir) : m_database(pathIn(dataDir), sql::Schema{{settingsTables}}) {}

Result<QList<Connection>> Settings::connections()
{
    return sql::guarded([this] {
        QList<Connection> all;
        for (auto row = m_database.query("SELECT * FROM connections ORDER BY name COLLATE NOCASE");
             row.next();) {
            all.append({row.text(0), row.text(1), UniverseId(row.integer(2)), row.text(3), row.text(4),
                        row.integer(5) != 0, row.integer(6) != 0});
        }
        return all;
    });
}

Result<> Settings::saveConnection(const Connection& connection)
{
    const auto saved = sql::guarded([&] {
        return m_database.run("REPLACE INTO connections SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7 WHERE NOT EXISTS "
                              "(SELECT 1 FROM connections WHERE name = ?2 COLLATE NOCASE AND id != ?1)",
                              connection.id, connection.name, connection.universe, connection.baseUrl,
                              connection.colour, connection.production, connection.readOnly);
    });
    if (saved && *saved == 0)
        return fail(Fault::Invalid, Tr::tr("Another connection is called “%1”.").arg(connection.name));
    return saved.map([](qint64) {});
}

Result<> Settings::removeConnection(const QString& id)
{
    return sql::guarded([&] { m_database.run("DELETE FROM connections WHERE id = ?", id); });
}

Result<QByteArray> Settings::read(const QString& name, const Realm& realm)
{
    return sql::guarded([&] {
        auto row =
            m_database.query("SELECT value FROM preferences WHERE realm = ? AND name = ?", realm.id(), name);
        return row.next() ? row.bytes(0) : QByteArray();
    });
}

QByteArray Settings::preference(const QString& name, const Realm& realm)
{
    return read(name, realm).value_or(QByteArray());
}

Result<> Settings::setPreference(const QString& name, const QByteArray& value, const Realm& realm)
{
    return sql::guarded(
        [&] { m_database.run("REPLACE INTO preferences VALUES (?, ?, ?)", realm.id(), name, value); });
}

Result<BudgetSettings> Settings::budget(const Realm& realm)
{
    return read("budget", realm).map([](const QByteArray& text) {
        const json::Value saved = json::read(text);
        BudgetSettings budget{int(saved["share"].toInteger().value_or(BudgetSettings::defaultShare)),
                              saved["players"].toInteger()};
        for (const RequestClass requestClass : requestClasses) {
            if (const auto cap = json::child(saved, idOf(requestClass)).toInteger())
                budget.caps[requestClass] = *cap;
        }
        return budget;
    });
}

Result<> Settings::setBudget(const Realm& realm, const BudgetSettings& budget)
{
    json::Builder saved;
    saved.number("share", budget.sharePercent);
    if (budget.players)
        saved.number("players", *budget.players);
    for (const auto& [requestClass, cap] : budget.caps.asKeyValueRange())
        saved.number(idOf(requestClass), cap);
    return setPreference("budget", saved.build(), realm);
}

Result<StoreRules> Settings::rules(const Realm& realm, const QString& store)
{
    static const QRegularExpression number(R"((?<!\d)\d+)");
    auto text = read("rules/" + store, realm);
    for (const auto& match : number.globalMatch(store)) {
        if (text && text->isEmpty())
            text = read("rules/" +
                            QString(store).replace(match.capturedStart(), match.capturedLength(), "{UserId}"),
                        realm);
    }
    return text.map([](const QByteArray& saved) {
        return saved.isEmpty() ? StoreRules() : StoreRules::fromJson(json::read(saved));
    });
}

Result<> Settings::setRules(const Realm& realm, const QString& store, const StoreRules& rules)
{
    const QByteArray text = rules.toJson();
    return setPreference("rules/" + store, text == StoreRules().toJson() ? QByteArray("") : text, realm);
}

} // namespace sk
