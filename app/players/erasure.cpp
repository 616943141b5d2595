#include "app/players/erasure.h"

#include "app/base/concurrently.h"
#include "app/base/tr.h"
#include "app/editing/changes.h"
#include "app/players/proposals.h"
#include "app/players/strays.h"
#include "app/saves/lyra.h"

namespace sk
{

namespace
{

using State = ErasureReceipt::State;
using Line = ErasureReceipt::Line;

constexpr int deletesAtOnce = 8;
/// While an erasure runs, whatever its players' places come to hold is erased too.
constexpr Duration longestRun = 1h;

Line lineFor(UserId user, const Holding& holding)
{
    if (!holding.entry)
        return {user, holding.address, State::Failed, holding.entry.error().message};
    return {user, holding.address, holding.exists() ? State::Found : State::Empty};
}

Task<Result<>> eraseOne(Writer* writer, Address address, QString note)
{
    Change change = changes::erase(address);
    change.note = note;
    const auto receipt = co_await writer->write(change);
    co_return receipt.map([](const Receipt&) {});
}

/// For a store whose name the gateway will not route. Its entries can still be reached, through v1.
Task<Result<>> emptyStore(Writer* writer, QString store, QString note)
{
    const KeyQuery everything{store, std::nullopt};
    Listing<Address> listing = writer->client().keys(everything);
    const auto keys = co_await listing.collect();
    for (const Address& key : keys.value_or(QList<Address>())) {
        if (auto erased = co_await eraseOne(writer, key, note); !erased)
            co_return erased;
    }
    listing = writer->client().keys(everything);
    const auto left = co_await listing.collect(1);
    if (left && !left->isEmpty())
        co_return fail(Fault::Conflict, Tr::tr("It is still there."));
    co_return left.map([](const QList<Address>&) {});
}

Task<bool> eraseLine(Writer* writer, Line* line, QString note)
{
    if (line->state != State::Found)
        co_return line->state != State::Failed;

    auto erased = co_await eraseOne(writer, line->address, note);
    if (failedWith(erased, Fault::NoRoute) && line->address.isWholeStore()) {
        erased = co_await emptyStore(writer, line->address.store, note);
        if (erased)
            line->state = State::Deleted;
    }
    if (!erased)
        line->reason = erased.error().message;
    line->isUnknown = failedWith(erased, Fault::OutcomeUnknown);
    co_return erased.has_value();
}

Task<> eraseWithParts(Writer* writer, QList<Line>* lines, qsizetype index, QString note)
{
    Line& whole = (*lines)[index];
    if (whole.partOf || !whole.reason.isEmpty()) // the player is online
        co_return;

    for (Line& part : *lines) {
        if (part.partOf != whole.address)
            continue;
        if (const bool isGone = co_await eraseLine(writer, &part, note); !isGone) {
            whole.reason = Tr::tr("It is kept until its shards are gone, since only it says where they are.");
            co_return;
        }
    }
    co_await eraseLine(writer, &whole, note);
}

/// Only a second look decides, whatever each delete answered.
void verify(QList<Line>& lines, UserId user, const QList<Holding>& after)
{
    QHash<Address, qsizetype> known;
    for (qsizetype i = 0; i < lines.size(); ++i)
        known[lines[i].address] = i;

    for (const Holding& holding : after) {
        if (!known.contains(holding.address) && holding.entry && !holding.exists())
            continue;
        if (!known.contains(holding.address)) {
            known[holding.address] = lines.size();
            lines << Line{user, holding.address};
        }

        Line& line = lines[known[holding.address]];
        if (line.state == State::Deleted)
            continue;
        if (holding.exists() || !holding.entry) {
            line.state = State::Failed;
            if (line.reason.isEmpty())
                line.reason = holding.entry ? Tr::tr("It is still there.") : holding.entry.error().message;
        } else if (line.state == State::Failed) {
            line = {user, line.address};
        }
    }

    for (Line& line : lines) {
        if (line.state == State::Found)
            line = {user, line.address, State::Deleted};
    }
}

/// One request, from the first look to the receipt.
class Erasure
{
public:
    Erasure(Players* players, const Templates& templates, const QList<UserId>& users)
        : m_players(*players), m_writer(players->writer()), m_client(m_writer.client()),
          m_erasures(m_writer.journal()), m_templates(templates),
          m_receipt{m_writer.journal().realm().universe, users}
    {
        for (const UserId user : users) {
            for (const Template& one : templates)
                m_places.append({user, one.placeOf(user)});
        }
    }

    Task<ErasureReceipt> plan()
    {
        co_await listStores();
        for (const UserId user : std::as_const(m_receipt.users)) {
            const QList<Line> lines = co_await survey(user);
            m_receipt.lines += lines;
        }
        co_await lookElsewhere();
        co_return m_receipt;
    }

    Task<Result<ErasureReceipt>> carryOut(QString note)
    {
        co_await listStores();

        // This machine goes first, so that no waiting edit or job can put back what is about to be deleted.
        if (const auto remembered = remember(m_client.network().serviceNow() + longestRun); !remembered)
            co_return fail(remembered);
        const Places places(addresses());
        emit m_players.erasing(places);
        forgetBookmarks(places);
        m_erasures.purge(addresses()); // if it fails, so does the second, which is reported

        for (const UserId user : std::as_const(m_receipt.users))
            co_await eraseUser(user, note);

        // The service tells its time to the second. Once that second is over, whatever is saved is new.
        const Instant end = m_client.network().serviceNow() + 1s;
        Task<> waiting = m_client.clock().sleep(1s);
        co_await lookElsewhere();
        if (const auto purged = remember(std::max(end, m_newestErased)).and_then([this] {
                return m_erasures.purge(addresses());
            });
            !purged)
            m_receipt.problems << purged.error().message;
        co_await waiting;

        m_receipt.time = m_client.network().serviceNow();
        co_return m_receipt;
    }

private:
    Task<> listStores()
    {
        QStringList names;
        const auto take = [&](const StoreInfo& store) {
            if (store.deleted)
                guardDeletedStore(store.name);
            else
                names << store.name;
        };
        const Listing<StoreInfo> listing = m_client.stores({.includeDeleted = true});
        if (const auto listed = co_await listing.forEach(take); !listed) {
            m_receipt.lines << Line{m_receipt.users.first(), wholeStore("*"), State::Failed,
                                    Tr::tr("The stores could not be listed. %1").arg(listed.error().message)};
            co_return;
        }
        names.sort();
        m_stores = names;
    }

    /// Its keys cannot be listed. If it is undeleted from here, the players' usual keys are erased in it.
    void guardDeletedStore(const QString& store)
    {
        const QStringList numbers = numbersIn(wholeStore(store));
        if (std::ranges::any_of(numbers, isLikelyUser)) { // one player's own
            for (const UserId user : std::as_const(m_receipt.users)) {
                if (numbers.contains(idText(user)))
                    m_places.append({user, wholeStore(store)});
            }
            return;
        }

        m_receipt.deletedStores << store;
        for (const UserId user : std::as_const(m_receipt.users)) {
            QSet<QString> keys;
            for (const Template& one : std::as_const(m_templates)) {
                if (one.pattern.key.contains(userPlaceholder) && isLikelyUser(idText(user)))
                    keys << one.placeOf(user).key;
            }
            for (const QString& key : std::as_const(keys))
                m_places.append({user, {store, defaultScope, key}});
        }
    }

    Task<QList<Holding>> findAll(UserId user)
    {
        return findHoldings(&m_client, {m_templates, user, OwnStores::Whole, m_stores});
    }

    Task<Holding> read(Address address)
    {
        const auto entry = co_await m_client.current(address, Priority::User);
        co_return Holding{{}, address, entry};
    }

    Task<QList<Line>> survey(UserId user)
    {
        const QList<Holding> holdings = co_await findAll(user);
        QList<Line> lines;
        for (const Holding& holding : holdings) {
            lines << lineFor(user, holding);
            if (!holding.exists())
                continue;
            m_newestErased = std::max(m_newestErased, holding.entry->time);

            auto save = m_writer.reader().interpret(*holding.entry);
            if (save)
                save = co_await m_writer.reader().withLockEntry(*save, Priority::User);
            if (!save) {
                lines.last() = {user, holding.address, State::Failed, save.error().message};
                continue;
            }
            if (const Presence presence = Presence::of(*save); presence.isOnline())
                lines.last().reason = presence.reason();

            QList<Address> parts = lyra::shardsOf(*save);
            if (save->lockEntry && save->lockEntry->exists())
                parts << save->lockEntry->address;
            for (const Address& address : std::as_const(parts)) {
                const Holding part = co_await read(address);
                lines << lineFor(user, part);
                lines.last().partOf = holding.address;
                m_places.append({user, address});
            }
        }
        co_return lines;
    }

    Task<> eraseUser(UserId user, QString note)
    {
        QList<Line> lines = co_await survey(user);
        const auto eraseAt = [&](qsizetype i) { return eraseWithParts(&m_writer, &lines, i, note); };
        co_await concurrently(lines.size(), deletesAtOnce, eraseAt);

        // What a listing found may drop out of it before it is gone, so each is read by itself too.
        QList<Holding> after = co_await findAll(user);
        QSet<Address> seen;
        for (const Holding& holding : std::as_const(after))
            seen.insert(holding.address);
        for (const Line& line : std::as_const(lines)) {
            if (!seen.contains(line.address) && line.state != State::Empty && !hasWildcard(line.address) &&
                (!line.address.key.isEmpty() || line.address.isWholeStore())) {
                const Holding holding = co_await read(line.address);
                after << holding;
            }
        }
        verify(lines, user, after);
        m_receipt.lines += lines;
    }

    /// A store that is newer than the templates must not pass for erased. Nor is anything deleted on a guess.
    Task<> lookElsewhere()
    {
        doubtUnknownStores();
        const auto journalled = m_erasures.journalledKeys();
        if (!journalled)
            m_receipt.problems << journalled.error().message;
        const StrayQuery query{m_receipt.users,
                               m_templates,
                               addresses(),
                               m_stores.value_or(QStringList()),
                               m_players.leaderboards(),
                               journalled.value_or(QList<Address>())};
        const Strays strays = co_await findStrays(&m_client, query);
        for (const auto& [user, address] : strays.deleted) {
            m_places.append({user, address});
            m_receipt.lines << Line{user, address, State::Empty, Tr::tr("It was deleted earlier.")};
        }
        for (const auto& [user, address] : strays.found)
            m_receipt.lines << Line{user, address, State::Failed,
                                    Tr::tr("It looks like this player's, but no template covers it. Add one.")};
        for (const auto& [store, error] : strays.failures)
            m_receipt.lines << Line{m_receipt.users.first(), store, State::Failed,
                                    Tr::tr("It could not be searched. %1").arg(error.message)};
        m_receipt.sampledStores = strays.sampledStores;

        for (const Result<QStringList>& known : {m_erasures.copiesOf(addresses()), m_erasures.files()}) {
            if (known)
                m_receipt.elsewhere += *known;
            else
                m_receipt.problems << known.error().message;
        }
    }

    /// Nothing is ever found in a store whose name is misspelt, which must not pass for "nothing there".
    void doubtUnknownStores()
    {
        for (Line& line : m_receipt.lines) {
            const QString& store = line.address.store;
            if (m_stores && line.state == State::Empty && line.address.isStandard() && !line.partOf &&
                !store.endsWith('*') && !store.contains(idText(line.user)) &&
                !std::ranges::binary_search(*m_stores, store))
                line = {line.user, line.address, State::Failed,
                        Tr::tr("There is no such store. Check the template; letter case counts.")};
        }
    }

    QList<Address> addresses() const
    {
        QList<Address> all;
        for (const Erasures::Place& place : m_places)
            all << place.address;
        return all;
    }

    Result<> remember(Instant time)
    {
        for (Erasures::Place& place : m_places)
            place.time = time;
        return m_erasures.remember(m_places);
    }

    void forgetBookmarks(const Places& places)
    {
        Bookmarks& bookmarks = m_players.bookmarks();
        for (const auto shelf : {Bookmarks::Shelf::Pinned, Bookmarks::Shelf::Recent}) {
            for (const Address& address : bookmarks.on(shelf)) {
                if (places.hold(address))
                    bookmarks.remove(shelf, address);
            }
        }
    }

    Players& m_players;
    Writer& m_writer;
    Client& m_client;
    Erasures m_erasures;
    Templates m_templates;
    ErasureReceipt m_receipt;
    QList<Erasures::Place> m_places;
    std::optional<QStringList> m_stores;
    Instant m_newestErased;
};

} // namespace

Task<ErasureReceipt> planErasure(Players* players, Templates templates, QList<UserId> users)
{
    Erasure erasure(players, templates, users);
    co_return co_await erasure.plan();
}

Task<Result<ErasureReceipt>> erase(Players* players, Templates templates, QList<UserId> users, QString note)
{
    if (const auto writable = players->writer().checkWritable(); !writable)
        co_return fail(writable);
    if (templates.isEmpty())
        co_return fail(Fault::Invalid, Tr::tr("There are no templates to say where a player's data lives."));

    Erasure erasure(players, templates, users);
    co_return co_await erasure.carryOut(note);
}

} // namespace sk
