#include "app/editing/history.h"

#include "app/editing/changes.h"
#include "app/saves/numbered_saves.h"

// Each coroutine here is a free function with its own copy of the key's details, so a History can be a
// temporary.

namespace sk
{

namespace
{

struct Key {
    Writer* writer;
    Address address;
    Priority priority;

    Client& client() const { return writer->client(); }
    Address save(qint64 number) const { return {address.store, address.scope, QString::number(number)}; }
    Listing<Score> saves() const { return client().scores({address.store, address.scope}, priority); }
};

Task<Result<std::optional<qint64>>> newestSave(Key key)
{
    return key.writer->reader().newestSave(key.address, key.priority);
}

Task<Result<Entry>> readSave(Key key, qint64 number)
{
    return key.client().get(key.save(number), {}, key.priority);
}

Task<Result<Entry>> saveAt(Key key, Instant time)
{
    for (Listing<Score> listing = key.saves(); !listing.atEnd();) {
        const auto saves = co_await listing.next();
        if (!saves)
            co_return fail(saves);
        for (const Score& save : *saves) {
            auto entry = co_await readSave(key, save.value);
            if (entry ? entry->time <= time : !failedWith(entry, Fault::NotFound))
                co_return entry;
        }
    }
    co_return fail(Fault::NotFound,
                   Tr::tr("%1 has no save from before %2.").arg(printable(key.address.store), localTime(time)));
}

struct Walk {
    Key key;
    Listing<Revision> service;
    Listing<Score> saves;
    QList<Revision> local;
    int pages = 0;
};

Task<Result<Page<Revision>>> nextPage(std::shared_ptr<Walk> walk)
{
    if (walk->pages == 0) {
        const auto newest = co_await newestSave(walk->key);
        const auto local = walk->key.writer->journal().revisions(walk->key.address);
        if (!local)
            co_return fail(local);
        walk->local = *local;
        if (newest && *newest)
            walk->saves = walk->key.saves();
    }
    Page<Revision> page;
    if (!walk->saves.atEnd()) {
        const auto saves = co_await walk->saves.next();
        if (!saves)
            co_return fail(saves);
        for (const Score& save : *saves)
            page.items.append({.id = {QString::number(save.value)}});
        page.nextToken = walk->saves.atEnd() ? QString() : QString::number(++walk->pages);
        co_return page;
    }

    const auto listed = co_await walk->service.next();
    if (!listed && (!failedWith(listed, Fault::NotFound) || walk->local.isEmpty()))
        co_return fail(listed);
    page.items = listed.value_or(QList<Revision>());
    const bool isLast = !listed || walk->service.atEnd();
    const Instant oldest =
        isLast ? Instant::min() : (page.items.isEmpty() ? Instant::max() : page.items.last().time);
    while (!walk->local.isEmpty() && walk->local.first().time >= oldest) {
        const Revision local = walk->local.takeFirst();
        if (std::ranges::find(page.items, local.id, &Revision::id) == page.items.end())
            page.items.insert(std::ranges::upper_bound(page.items, local.time, std::greater(), &Revision::time),
                              local);
    }
    page.nextToken = isLast ? QString() : QString::number(++walk->pages);
    co_return page;
}

/// The journal may hold a version from between the one that Roblox kept and the time that was asked for.
Task<Result<Entry>> readAt(Key key, Version version)
{
    const auto newest = co_await newestSave(key);
    if (!newest)
        co_return fail(newest);
    if (*newest)
        co_return co_await saveAt(key, *version.time);

    auto entry = co_await key.client().get(key.address, version, key.priority);
    if (!entry && !failedWith(entry, Fault::NotFound))
        co_return entry;
    Journal& journal = key.writer->journal();
    const auto kept = journal.revisions(key.address);
    if (!kept)
        co_return fail(kept);
    const QList<Revision>& local = *kept;
    const auto latest =
        std::ranges::find_if(local, [&](const Revision& revision) { return revision.time <= *version.time; });
    if (entry && (latest == local.end() || latest->time <= entry->time))
        co_return entry;
    bool deletedSince = false;
    if (!entry && latest != local.end()) {
        Listing<Revision> listing = key.client().revisions(key.address, key.priority);
        const auto all = co_await listing.collect();
        if (!all && !failedWith(all, Fault::NotFound))
            co_return fail(all);
        deletedSince = !all || std::ranges::any_of(*all, [&](const Revision& revision) {
            return revision.deleted && revision.time > latest->time && revision.time <= *version.time;
        });
    }
    if (latest == local.end() || deletedSince)
        co_return fail(Fault::NotFound, Tr::tr("%1 had no value at %2, or Roblox no longer keeps it.")
                                            .arg(key.address.describe(), localTime(*version.time)));
    co_return journal.revision(key.address, latest->id);
}

Task<Result<Entry>> readVersion(Key key, Version version)
{
    if (version.time)
        co_return co_await readAt(key, version);
    if (const auto number = json::toPosition(version.revision.text); number && mayBeNumberedSave(key.address))
        co_return co_await readSave(key, *number);
    auto entry = co_await key.client().get(key.address, version, key.priority);
    if (version.isCurrent() || !(failedWith(entry, Fault::NotFound) || failedWith(entry, Fault::Rejected)))
        co_return entry;
    auto local = key.writer->journal().revision(key.address, version.revision);
    co_return local || failedWith(entry, Fault::NotFound) ? local : entry;
}

Task<Result<Entry>> readLastBeforeDeletion(Key key)
{
    for (auto listing = key.client().revisions(key.address, key.priority, 10); !listing.atEnd();) {
        const auto revisions = co_await listing.next();
        if (!revisions)
            co_return fail(revisions);
        const auto live = std::ranges::find(*revisions, false, &Revision::deleted);
        if (live != revisions->end()) {
            const Version version{live->id};
            co_return co_await readVersion(key, version);
        }
    }
    co_return fail(Fault::NotFound,
                   Tr::tr("Roblox keeps no value of %1 from before its deletion.").arg(key.address.describe()));
}

Task<Result<Change>> makeRollback(Key key, Entry old, RestoreChoice choice)
{

    Change change = changes::rollback(old, choice);
    change.priority = key.priority;
    const auto newest = co_await newestSave(key);
    if (!newest)
        co_return fail(newest);
    if (!*newest)
        co_return change;

    const auto latest = co_await readSave(key, **newest);
    const auto restored =
        latest.and_then([&key](const Entry& entry) { return key.writer->reader().interpret(entry); })
            .and_then(change.derive);
    if (!restored)
        co_return fail(restored);
    change.address = key.save(**newest + 1);
    // A save that nothing points at is the game's, on its way, unless an undone rollback of ours left it there.
    const auto ours = key.writer->journal().list({.address = change.address, .limit = 1});
    if (!ours)
        co_return fail(ours);
    change.derive = [content = *restored, create = changes::create(change.address, *restored).derive,
                     leftOver = ours->value(0).after.revision](const Save& current) {
        return current.exists() && current.revision == leftOver ? content : create(current);
    };
    change.replacesSave = *latest;
    co_return change;
}

} // namespace

History::History(Writer& writer, Address address, Priority priority)
    : m_writer(&writer), m_address(std::move(address)), m_priority(priority)
{
}

Listing<Revision> History::revisions() const
{
    const auto walk = std::make_shared<Walk>(Key{m_writer, m_address, m_priority},
                                             m_writer->client().revisions(m_address, m_priority));
    return Listing<Revision>([walk](const QString&) { return nextPage(walk); });
}

Task<Result<Entry>> History::read(Version version) const
{
    return readVersion({m_writer, m_address, m_priority}, std::move(version));
}

Task<Result<Entry>> History::lastBeforeDeletion() const
{
    return readLastBeforeDeletion({m_writer, m_address, m_priority});
}

Task<Result<Change>> History::rollbackTo(Entry old, RestoreChoice choice) const
{
    return makeRollback({m_writer, m_address, m_priority}, std::move(old), std::move(choice));
}

} // namespace sk
