#include "app/models/destinations.h"

#include "app/base/tr.h"

namespace sk
{

namespace
{

constexpr qsizetype mostOffered = 60;

enum Fit { Exact, Start, AsPlayer, Inside, Guess, NoFit };

class Wanted
{
public:
    explicit Wanted(const QString& typed)
        : m_typed(typed), m_asLaterWord(' ' + typed), m_words(typed.split(' '))
    {
    }

    Fit fitOf(const QString& name) const
    {
        const auto isInside = [&name](const QString& word) { return name.contains(word, Qt::CaseInsensitive); };
        if (!std::ranges::all_of(m_words, isInside))
            return NoFit;
        if (name.startsWith(m_typed, Qt::CaseInsensitive))
            return name.size() == m_typed.size() ? Exact : Start;
        return isInside(m_asLaterWord) ? Start : Inside;
    }

private:
    QString m_typed;
    QString m_asLaterWord;
    QStringList m_words;
};

class Offers
{
public:
    explicit Offers(const Players& players) : m_players(players) {}

    bool takes(Fit fit) const { return fit != NoFit && m_byFit[fit].size() < mostOffered; }

    void add(Fit fit, const Destination& destination)
    {
        if (takes(fit))
            m_byFit[fit] << destination;
    }

    void add(Fit fit, const Address& address, const QString& hint, const char* icon)
    {
        if (!takes(fit) || m_seen.contains(address))
            return;
        m_seen.insert(address);
        const bool isEntry = !address.key.isEmpty();
        const QString name = isEntry ? m_players.nameAt(address) : QString();
        add(fit, {address,
                  {.text = isEntry ? address.describe() : printable(address.store),
                   .monospace = isEntry,
                   .hint = name.isEmpty() ? hint : name + " · " + hint,
                   .icon = icon}});
    }

    QList<Destination> best() const
    {
        return std::accumulate(m_byFit.begin(), m_byFit.end(), QList<Destination>()).mid(0, mostOffered);
    }

private:
    const Players& m_players;
    std::array<QList<Destination>, NoFit> m_byFit;
    QSet<Address> m_seen;
};

void offerKeys(Offers& offers, const QString& typed, const Surroundings& around, const Players& players)
{
    const QString entry = Tr::tr("entry");
    // A bare number is far more often a player than the key of one of their entries.
    const bool isId = toUserId(typed).has_value();
    for (const Address& key : around.loadedKeys(typed))
        offers.add(isId || key.key != typed ? Inside : Exact, key, entry, "edit");
    for (const Template& one : players.atHand()) {
        const Address address{one.pattern.store, one.pattern.scope, typed, one.pattern.kind};
        if (!isId && !address.isWholeStore() && one.userAt(address))
            offers.add(Start, address, entry, "edit");
    }
    for (const QString& store : around.stores) {
        if (!typed.startsWith(store, Qt::CaseInsensitive))
            continue;
        const QString rest = typed.mid(store.size());
        if (const QString key = rest.mid(1).remove(u'›').trimmed();
            !key.isEmpty() && QString(" /:").contains(rest.front()))
            offers.add(Start, {store, defaultScope, key}, entry, "edit");
    }
    if (!around.place.store.isEmpty())
        offers.add(Guess, {around.place.store, around.place.scope, typed}, Tr::tr("entry, if there is one"),
                   "edit");
    offers.add(Guess, wholeStore(typed), Tr::tr("store, if there is one"), "store");
}

} // namespace

QList<Destination> destinationsFor(const QString& text, const Surroundings& around, const Players& players)
{
    const QString typed = text.trimmed();
    const Wanted wanted(typed);
    Offers offers(players);
    if (const auto user = parseWho(typed)) {
        const QString who = user->name.isEmpty() ? idText(user->id) : user->name;
        offers.add(user->name.isEmpty() || typed.startsWith('@') ? Exact : AsPlayer,
                   {Destination::Player{who},
                    {.text = who, .hint = Tr::tr("everything about this player"), .icon = "user"}});
    }
    for (const auto shelf : {Bookmarks::Shelf::Pinned, Bookmarks::Shelf::Recent}) {
        const bool isPinned = shelf == Bookmarks::Shelf::Pinned;
        for (const Address& address : players.bookmarks().on(shelf)) {
            const Fit fit = address.key == typed || typed.isEmpty()
                                ? Exact
                                : std::max(Inside, wanted.fitOf(address.describe() + players.nameAt(address)));
            offers.add(fit, address, isPinned ? Tr::tr("pinned") : Tr::tr("recent"),
                       isPinned ? "pin" : "history");
        }
    }
    for (const QString& store : around.stores) {
        if (const Fit fit = wanted.fitOf(store); offers.takes(fit))
            offers.add(fit, wholeStore(store), Tr::tr("store"), "store");
    }
    for (const QString& store : players.bookmarks().orderedStores())
        offers.add(wanted.fitOf(store), orderedStore(store), Tr::tr("ordered store"), "ranking");
    for (const Destination& item : around.menuItems)
        offers.add(wanted.fitOf(item.cell.text), item);
    if (!typed.isEmpty())
        offerKeys(offers, typed, around, players);
    return offers.best();
}

} // namespace sk
