#include "app/players/players.h"

#include "app/players/proposals.h"
#include "app/saves/numbered_saves.h"

#include <QRegularExpression>

namespace sk
{

Players::Players(Writer& writer, Settings& settings, Bookmarks& bookmarks)
    : m_writer(writer), m_settings(settings), m_bookmarks(bookmarks), m_names(writer.client().network()),
      m_saved(savedTemplates(settings, writer.journal().realm()))
{
    connect(&bookmarks, &Bookmarks::orderedStoresChanged, this, [this] { m_proposed.clear(); });
    // Roblox cannot list ordered stores, so exports and erasures rely on the names that have been used here.
    connect(&writer, &Writer::written, this, [this, last = QString()](const Receipt& receipt) mutable {
        const Address& address = receipt.entry.address;
        if (address.isOrdered() && !isNamedForPlayer(address.store) &&
            std::exchange(last, address.store) != address.store &&
            !m_bookmarks.orderedStores().contains(address.store))
            m_bookmarks.add(Bookmarks::Shelf::OrderedStores, orderedStore(address.store));
    });
}

QStringList Players::leaderboards() const
{
    QStringList names = m_bookmarks.orderedStores();
    for (const auto& [pattern] : m_saved) {
        if (pattern.isOrdered() && !pattern.store.contains(userPlaceholder) && !names.contains(pattern.store))
            names << pattern.store;
    }
    return names;
}

Result<> Players::save(const Templates& templates)
{
    const QByteArray text = toJson(templates);
    return parseTemplates(text).and_then([&](const Templates& valid) {
        return m_settings.setPreference("templates", text, m_writer.journal().realm()).map([&] {
            m_saved = valid;
            emit templatesChanged();
        });
    });
}

Task<Result<Templates>> Players::templates()
{
    if (!atHand().isEmpty())
        co_return atHand();
    auto proposed = co_await propose();
    if (proposed && proposed->isEmpty())
        co_return fail(Fault::Invalid,
                       tr("No key looks like a user id, so templates must say where a player's data lives."));
    co_return proposed;
}

Task<Result<Templates>> Players::propose()
{
    auto proposed = co_await proposeTemplates(&m_writer.client(), m_bookmarks.orderedStores());
    m_proposed = proposed.value_or(Templates());
    co_return proposed;
}

std::optional<UserId> Players::userAt(const Address& address) const
{
    bool storeIsDescribed = false;
    for (const Template& one : atHand()) {
        if (const auto user = one.userAt(address))
            return user;
        storeIsDescribed |= one.pattern.store == address.store;
    }
    static const QRegularExpression usual(R"(^(?:player|user|plr|profile|id|u|p)?[_/:-]?(\d{4,})$)",
                                          QRegularExpression::CaseInsensitiveOption);
    return storeIsDescribed ? std::nullopt : toUserId(usual.match(address.key).captured(1));
}

QString Players::nameAt(const Address& address) const
{
    const auto user = userAt(address);
    return user ? printable(m_names.nameOf(*user)) : QString();
}

void Players::wantNames(int firstRow, int lastRow, const std::function<Address(int)>& addressOf)
{
    QList<UserId> users;
    for (int row = std::max(0, firstRow); row <= lastRow; ++row) {
        if (const auto user = userAt(addressOf(row)); user && !users.contains(*user))
            users << *user;
    }
    m_names.want(users);
}

Templates savedTemplates(Settings& settings, const Realm& realm)
{
    return parseTemplates(settings.preference("templates", realm)).value_or(Templates());
}

QString explainNoData()
{
    return Players::tr(
        "A player who joined lately may have an id of their own in this game, unlike the one on their "
        "profile. The id from the game's own log works.");
}

} // namespace sk
