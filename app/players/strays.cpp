#include "app/players/strays.h"

#include "app/base/concurrently.h"
#include "app/players/proposals.h"
#include "app/storage/bookmarks.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

/// Fewer stores with like names may be seasons or versions, and looking into them costs little.
constexpr qsizetype fewestPerPlayerStores = 60;
constexpr qsizetype fewestPages = 4;
constexpr qsizetype mostForms = 8;

/// Where ids stand in a sample of a large store, as templates, the commonest first.
Templates formsIn(const QList<Address>& sample)
{
    static const QRegularExpression digits("[0-9]+");
    QHash<Address, qsizetype> counts;
    for (const Address& address : sample) {
        bool isInScope = false;
        for (const auto& match : digits.globalMatch(address.scope)) {
            if (isLikelyUser(match.capturedView())) {
                ++counts[{address.store,
                          QString(address.scope)
                              .replace(match.capturedStart(), match.capturedLength(), userPlaceholder),
                          "*"}];
                isInScope = true;
            }
        }
        for (const auto& match : digits.globalMatch(isInScope ? QString() : address.key)) {
            if (isLikelyUser(match.capturedView()))
                ++counts[{address.store, address.scope,
                          address.key.left(match.capturedStart()) + userPlaceholder + '*'}];
        }
    }

    QList<Address> forms = counts.keys();
    forms.removeIf([&counts](const Address& form) { return counts[form] < 2; });
    std::ranges::sort(forms, std::greater(), [&counts](const Address& form) { return counts[form]; });
    Templates templates;
    for (const Address& form : forms.mid(0, mostForms))
        templates << Template{form};
    return templates;
}

class Search
{
public:
    Search(Client* client, const StrayQuery& query)
        : m_client(client), m_query(query), m_users(query.users.begin(), query.users.end())
    {
    }

    Task<> lookIntoStore(QString store)
    {
        // Listing on is cheaper than asking for each player, for as long as it has taken fewer requests.
        Listing<Address> listing = m_client->keys({store, std::nullopt, {}, true});
        QList<Address> sample;
        for (qsizetype page = 0; page < std::max(fewestPages, m_query.users.size()) && !listing.atEnd();
             ++page) {
            const auto keys = co_await listing.next();
            if (!passes(keys, wholeStore(store)))
                co_return;
            if (page < fewestPages)
                sample += *keys;
            consider(*keys);
        }
        considerSmallIds(sample);
        if (listing.atEnd())
            co_return;

        strays.sampledStores << store;
        Templates forms = formsIn(sample);
        if (const Template bare{{store, defaultScope, userPlaceholder + '*'}}; !forms.contains(bare))
            forms << bare;
        for (const Template& form : std::as_const(forms)) {
            for (const UserId user : m_query.users) {
                const auto keys = co_await m_client->keysIn(form.placeOf(user), store);
                if (!passes(keys, wholeStore(store)))
                    co_return;
                consider(*keys);
            }
        }
    }

    Task<> lookIntoLeaderboard(QString store)
    {
        auto forms = co_await proposeFor(m_client, orderedStore(store));
        if (!passes(forms, orderedStore(store)))
            co_return;
        if (const Template bare{{store, defaultScope, userPlaceholder, StoreKind::Ordered}};
            !forms->contains(bare))
            *forms << bare;

        for (const Template& form : std::as_const(*forms)) {
            for (const UserId user : m_query.templates.contains(form) ? QList<UserId>() : m_query.users) {
                const auto entry = co_await m_client->current(form.placeOf(user), Priority::User);
                if (!passes(entry, orderedStore(store)))
                    co_return;
                if (entry->exists())
                    note(user, entry->address);
            }
        }
    }

    void consider(const QList<Address>& keys)
    {
        for (const Address& key : keys) {
            if (const auto user = userNamedIn(key))
                note(*user, key);
        }
    }

    /// One that cannot be read counts as there.
    Task<> setDeletedAside()
    {
        const auto candidates = std::exchange(strays.found, {});
        for (const auto& candidate : candidates) {
            const auto entry = co_await m_client->current(candidate.second, Priority::User);
            (entry && !entry->exists() ? strays.deleted : strays.found) << candidate;
        }
    }

    /// Small numbers are everywhere, so only a likely id counts wherever it stands.
    std::optional<UserId> userNamedIn(Address address) const
    {
        static const QRegularExpression guid("[[:xdigit:]]{8}(-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12}");
        address.key.remove(guid);
        for (const QString& number : numbersIn(address)) {
            if (isLikelyUser(number) && m_users.contains(*toUserId(number)))
                return toUserId(number);
        }
        return {};
    }

    Strays strays;

private:
    template <class T>
    bool passes(const Result<T>& result, const Address& store)
    {
        if (!result && !failedWith(result, Fault::NotFound))
            strays.failures.append({store, result.error()});
        return result.has_value();
    }

    void considerSmallIds(const QList<Address>& sample)
    {
        for (const Template& form : templatesFor(sample)) {
            for (const Address& key : sample) {
                if (const auto user = form.userAt(key); user && m_users.contains(*user))
                    note(*user, key);
            }
        }
    }

    void note(UserId user, const Address& key)
    {
        if (m_query.covered.hold(key))
            return;
        // A store that is named for the player is theirs as a whole.
        const Address place =
            key.isStandard() && userNamedIn(wholeStore(key.store)) ? wholeStore(key.store) : key;
        if (!m_seen.contains(place))
            strays.found.append({user, *m_seen.insert(place)});
    }

    Client* m_client;
    const StrayQuery& m_query;
    QSet<UserId> m_users;
    QSet<Address> m_seen;
};

/// The patterns of the stores that each belong to one player.
Templates perPlayerStores(const StrayQuery& query)
{
    QList<Address> stores;
    for (const QString& name : query.stores)
        stores << wholeStore(name);

    Templates patterns = templatesFor(stores);
    patterns.removeIf([&stores](const Template& one) {
        return std::ranges::count_if(stores, [&one](const Address& store) {
                   return one.userAt(store).has_value();
               }) < fewestPerPlayerStores;
    });
    for (const auto& [pattern] : query.templates) {
        if (!pattern.isOrdered() && pattern.store.contains(userPlaceholder))
            patterns << Template{wholeStore(pattern.store)};
    }
    return patterns;
}

} // namespace

Task<Strays> findStrays(Client* client, StrayQuery query)
{
    Search search(client, query);
    QStringList stores = query.stores;
    stores.removeIf([&, patterns = perPlayerStores(query)](const QString& name) {
        const Address store = wholeStore(name);
        const auto isOwnedByOther = [&](const Template& one) {
            const auto owner = one.userAt(store);
            return owner && !query.users.contains(*owner);
        };
        return query.covered.hold(store) ||
               (!search.userNamedIn(store) && std::ranges::any_of(patterns, isOwnedByOther));
    });

    const auto lookInto = [&](qsizetype i) {
        return i < stores.size() ? search.lookIntoStore(stores[i])
                                 : search.lookIntoLeaderboard(query.leaderboards[i - stores.size()]);
    };
    co_await concurrently(stores.size() + query.leaderboards.size(), limits::queueLength / 2, lookInto);
    search.consider(query.journalled);
    co_await search.setDeletedAside();
    search.strays.sampledStores.sort();
    co_return search.strays;
}

} // namespace sk
