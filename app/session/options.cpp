#include "app/session/options.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/net/allowance.h"
#include "app/net/origin.h"
#include "app/session/language.h"

#include <QDir>
#include <QStandardPaths>

namespace sk
{

namespace
{

constexpr qint64 anyNumber = std::numeric_limits<qint64>::max();

Result<> readRate(const QString& text, Options& options)
{
    for (const RequestClass requestClass : requestClasses) {
        if (text.section('=', 0, 0).toLower() == idOf(requestClass)) {
            return parseInteger(text.section('=', 1), "--rate " + idOf(requestClass), 1, 1'000'000'000)
                .map([&](qint64 rate) { options.rates[requestClass] = rate; });
        }
    }
    return fail(
        Fault::Invalid,
        Tr::tr("--rate takes read, write, list or remove and a number a minute, as in --rate write=60."));
}

} // namespace

Result<qint64> parseInteger(const QString& text, const QString& what, qint64 min, qint64 max)
{
    bool ok = false;
    const qint64 number = withoutGrouping(text.trimmed()).toLongLong(&ok);
    if (ok && number >= min && number <= max)
        return number;
    // The text is not repeated: it may be a key, put in the wrong place.
    return fail(Fault::Invalid,
                max == anyNumber
                    ? Tr::tr("%1 must be a whole number, %2 or more.").arg(what, describeCount(min))
                    : Tr::tr("%1 must be a whole number from %2 to %3.")
                          .arg(what, describeCount(min), describeCount(max)));
}

QList<QCommandLineOption> Options::definitions()
{
    return {
        {"sandbox", Tr::tr("Use the built-in sample game.")},
        {"connection", Tr::tr("Use a saved connection; its key is in the keychain."), "NAME"},
        {"universe", Tr::tr("Use a universe, with the key in STOREKEEPER_API_KEY."), "ID"},
        {"base-url", Tr::tr("Stand-in for every Roblox host: https, or http on loopback."), "URL"},
        {"players", Tr::tr("Players online, for the budget. Default: looked up, else 0."), "N"},
        {"share", Tr::tr("How much of the game's budget this machine may use. Default: 50."), "PERCENT"},
        {"rate", Tr::tr("At most N a minute for read, write, list or remove."), "CLASS=N"},
        {"read-only", Tr::tr("Refuse every change.")},
        {"data-dir", Tr::tr("Where settings, the journal and the sandbox are kept."), "DIR"},
        {"language", Tr::tr("en, fr or it. Default: the setting, else the system's."), "CODE"},
    };
}

Result<Options> Options::from(const QCommandLineParser& parser)
{
    Options options{.sandbox = parser.isSet("sandbox"),
                    .connection = parser.value("connection"),
                    .readOnly = parser.isSet("read-only")};
    options.dataDir = dataDirIn(parser);
    if (parser.isSet("language") &&
        std::ranges::count(languages(), parser.value("language"), &Language::code) == 0)
        return fail(Fault::Invalid, Tr::tr("--language takes one of: en, fr, it."));
    if (parser.isSet("connection") && (options.sandbox || parser.isSet("universe")))
        return fail(
            Fault::Invalid,
            Tr::tr("--connection names its own universe, so it cannot go with --universe or --sandbox."));
    if (options.sandbox && parser.isSet("base-url"))
        return fail(Fault::Invalid, Tr::tr("--sandbox cannot go with --base-url."));
    if (parser.isSet("base-url") && parser.value("base-url").isEmpty())
        return fail(Fault::Invalid, Tr::tr("--base-url is empty. Leave it out to reach Roblox."));

    Result<> valid = Origin::fromBaseUrl(parser.value("base-url")).map([&](const Origin& origin) {
        options.baseUrl = QString::fromLatin1(origin.baseUrl());
    });
    const auto number = [&](const QString& name, qint64 min, qint64 max,
                            const std::function<void(qint64)>& store) {
        if (valid && parser.isSet(name))
            valid = parseInteger(parser.value(name), "--" + name, min, max).map(store);
    };
    number("universe", 1, anyNumber, [&](qint64 id) { options.universe = UniverseId(id); });
    number("players", 0, BudgetSettings::maxPlayers, [&](qint64 players) { options.players = players; });
    number("share", 1, 100, [&](qint64 share) { options.share = int(share); });
    for (const QString& rate : parser.values("rate"))
        valid = valid.and_then([&] { return readRate(rate, options); });
    return valid.map([&] { return options; });
}

QString dataDirIn(const QCommandLineParser& parser)
{
    return parser.value("data-dir").isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/storekeeper"
               : QDir(parser.value("data-dir")).absolutePath();
}

} // namespace sk
