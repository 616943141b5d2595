#include "app/players/erasure.h"

#include "app/base/concurrently.h"
#include "app/base/tr.h"
#include "app/editing/changes.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

using State = ErasureReceipt::State;
using Line = ErasureReceipt::Line;

constexpr int deletesAtOnce = 8;
/// Revisions are stamped by Roblox's clock, and the erasure by ours.
constexpr Duration clockMargin = 5min;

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

Task<> eraseLine(Writer* writer, Line* line, QString note)
{
    if (line->state != State::Found)
        co_return;
    auto erased = co_await eraseOne(writer, line->address, note);
    if (failedWith(erased, Fault::NoRoute) && line->address.isWholeStore()) {
        erased = co_await emptyStore(writer, line->address.store, note);
        if (erased)
            line->state = State::Deleted;
    }
    if (!erased)
        line->reason = erased.error().message;
}

/// Only a second look decides, whatever each delete answered.
void verify(QList<Line>& lines, UserId user, const QList<Holding>& after)
{
    QHash<Address, qsizetype> known;
    for (qsizetype i = 0; i < lines.size(); ++i)
        known[lines[i].address] = i;
    for (const Holding& holding : after) {
        if (!known.contains(holding.address)) {
            known[holding.address] = lines.size();
            lines << Line{user, holding.address};
        }
        Line& line = lines[known[holding.address]];
        if (line.state == State::Deleted)
            continue;
        if (holding.exists())
            line = {user, line.address, State::Failed,
                    line.reason.isEmpty() ? Tr::tr("It is still there.") : line.reason};
        else if (!holding.entry || line.state == State::Failed)
            line = lineFor(user, holding);
    }
    for (Line& line : lines) {
        if (line.state == State::Found)
            line = {user, line.address, State::Deleted};
    }
}

Task<QList<Line>> survey(Writer* writer, Templates templates, UserId user)
{
    const QList<Holding> holdings = co_await findHoldings(&writer->client(), templates, user, OwnStores::Whole);
    QList<Line> lines;
    for (const Holding& holding : holdings) {
        lines << lineFor(user, holding);
        if (const Presence presence = writer->presenceOf(holding.entry.value_or(Entry())); presence.isOnline())
            lines.last().reason = presence.reason();
    }
    co_return lines;
}

/// A store that is newer than the templates must not pass for erased. Nor is anything deleted on a guess.
Task<> doubtTemplates(Players* players, Templates templates, ErasureReceipt* receipt)
{
    const auto proposed = co_await players->propose();
    Templates others = proposed.value_or(Templates());
    others.removeIf([&templates](const Template& one) { return templates.contains(one); });
    const QList<Line> covered = receipt->lines;
    for (const UserId user : std::as_const(receipt->users)) {
        const QList<Line> lines = co_await survey(&players->writer(), others, user);
        for (const Line& line : lines) {
            if (line.state == State::Found && std::ranges::count(covered, line.address, &Line::address) == 0)
                receipt->lines << Line{
                    user, line.address, State::Failed,
                    Tr::tr("It looks like this player's, but no template covers it. Add one.")};
        }
    }
}

/// Nothing is ever found in a store whose name is misspelt, which must not pass for "nothing there".
Task<> doubtUnknownStores(Client* client, QList<Line>* lines)
{
    QSet<QString> known;
    for (const Line& line : std::as_const(*lines)) {
        if (line.address.isStandard() && line.state != State::Empty)
            known.insert(line.address.store);
    }
    for (Line& line : *lines) {
        if (!line.address.isStandard() || known.contains(line.address.store) ||
            line.address.store.contains(idText(line.user)))
            continue;
        const auto store = co_await client->current(wholeStore(line.address.store), Priority::User);
        if (store && store->exists())
            known.insert(line.address.store);
        else
            line = {line.user, line.address, State::Failed,
                    store ? Tr::tr("There is no such store. Check the template; letter case counts.")
                          : store.error().message};
    }
}

void forgetBookmarks(Bookmarks& bookmarks, const QList<Address>& places)
{
    for (const auto shelf : {Bookmarks::Shelf::Pinned, Bookmarks::Shelf::Recent}) {
        for (const Address& address : bookmarks.on(shelf)) {
            if (liesIn(address, places))
                bookmarks.remove(shelf, address);
        }
    }
}

} // namespace

Task<ErasureReceipt> planErasure(Players* players, Templates templates, QList<UserId> users)
{
    Writer& writer = players->writer();
    ErasureReceipt plan{writer.journal().realm().universe, users};
    for (const UserId user : std::as_const(users)) {
        const QList<Line> lines = co_await survey(&writer, templates, user);
        plan.lines += lines;
    }
    co_await doubtUnknownStores(&writer.client(), &plan.lines);
    co_await doubtTemplates(players, templates, &plan);
    plan.elsewhere = Erasures(writer.journal()).files().value_or(QStringList());
    co_return plan;
}

Task<Result<ErasureReceipt>> erase(Players* players, Templates templates, QList<UserId> users, QString note)
{
    Writer& writer = players->writer();
    Clock& clock = writer.client().clock();
    if (const auto writable = writer.checkWritable(); !writable)
        co_return fail(writable);
    if (templates.isEmpty())
        co_return fail(Fault::Invalid, Tr::tr("There are no templates to say where a player's data lives."));
    Erasures erasures(writer.journal());
    ErasureReceipt receipt{writer.journal().realm().universe, users};
    for (const UserId user : std::as_const(users)) {
        QList<Address> places;
        for (const Template& one : std::as_const(templates))
            places << one.placeOf(user);
        // This machine goes first, so that no waiting edit or job can put back what is about to be deleted.
        if (const auto remembered = erasures.remember(user, places, clock.now() + clockMargin); !remembered)
            co_return fail(remembered);
        emit players->erasing(places);
        forgetBookmarks(players->bookmarks(), places);
        receipt.elsewhere += erasures.purge(user).value_or(QStringList());

        QList<Line> lines = co_await survey(&writer, templates, user);
        const auto eraseAt = [&](qsizetype i) { return eraseLine(&writer, &lines[i], note); };
        co_await concurrently(lines.size(), deletesAtOnce, eraseAt);
        const QList<Holding> after = co_await findHoldings(&writer.client(), templates, user, OwnStores::Whole);
        verify(lines, user, after);
        receipt.lines += lines;

        const auto purged = erasures.remember(user, places, clock.now() + clockMargin).and_then([&] {
            return erasures.purge(user);
        });
        if (!purged)
            receipt.problems << purged.error().message;
    }
    co_await doubtUnknownStores(&writer.client(), &receipt.lines);
    co_await doubtTemplates(players, templates, &receipt);
    const auto files = erasures.files();
    if (!files)
        receipt.problems << files.error().message;
    receipt.elsewhere += files.value_or(QStringList());
    receipt.time = clock.now();
    co_return receipt;
}

} // namespace sk
