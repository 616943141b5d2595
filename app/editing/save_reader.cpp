#include "app/editing/save_reader.h"

#include "app/editing/recovery.h"
#include "app/saves/lyra.h"
#include "app/saves/numbered_saves.h"

namespace sk
{

SaveReader::SaveReader(Client& client, Journal& journal, RulesOf rulesOf)
    : m_client(client), m_journal(journal), m_rulesOf(std::move(rulesOf))
{
}

Result<Save> SaveReader::interpret(const Entry& entry) const
{
    return rules(entry.address.store).map([&entry](const StoreRules& found) { return Save(entry, found); });
}

Task<Result<Save>> SaveReader::read(Address address, Priority priority)
{
    const auto entry = co_await m_client.current(address, priority);
    auto save = entry.and_then([this](const Entry& now) {
        return settleDoubts(m_journal, now, m_client.clock().now()).and_then([&] { return interpret(now); });
    });
    if (!save)
        co_return save;
    co_return co_await withLockEntry(*save, priority);
}

Task<Result<Save>> SaveReader::withLockEntry(Save save, Priority priority)
{
    const auto lock = lyra::lockOf(save.address);
    if (!lock || !save.library || save.library->id != LibraryId::Lyra)
        co_return save;

    // Without that store, the game keeps its locks where Open Cloud cannot reach. A key that may not list
    // stores can still find a lock.
    std::optional<bool> hasLockStore = recall(lock->store);
    if (!hasLockStore) {
        const auto store = co_await m_client.current(wholeStore(lock->store), priority);
        if (store)
            remember(lock->store, *(hasLockStore = store->exists()));
    }
    if (hasLockStore == false)
        co_return save;

    const auto entry = co_await m_client.current(*lock, priority);
    if (!entry)
        co_return fail(entry);
    if (hasLockStore || entry->exists())
        save.lockEntry = *entry;
    save.seenAt = std::max(save.seenAt, entry->seenAt);
    co_return save;
}

Task<Result<std::optional<qint64>>> SaveReader::newestSave(Address address, Priority priority)
{
    constexpr qsizetype mostListed = 1000;
    if (!mayBeNumberedSave(address) || recall(address.store) == false)
        co_return std::nullopt;
    const auto storeRules = rules(address.store);
    if (!storeRules)
        co_return fail(storeRules);
    const bool isNamed = storeRules->library == LibraryId::DataStore2;
    if (storeRules->library && !isNamed)
        co_return std::nullopt;

    Listing<Score> scores = m_client.scores({address.store, address.scope}, priority);
    const auto top = co_await scores.collect(1);
    if (top && !top->isEmpty() && top->first().key == QString::number(top->first().value))
        co_return top->first().value;

    const bool isSilent = !top || top->isEmpty();
    if (isSilent && (isNamed || isNamedForPlayer(address.store))) {
        Listing<Address> listing = m_client.keys({address.store, address.scope}, priority);
        const auto listed = co_await listing.collect(mostListed);
        if (!listed && !failedWith(listed, Fault::NotFound))
            co_return fail(listed);
        QStringList keys;
        for (const Address& key : listed.value_or(QList<Address>()))
            keys << key.key;

        const auto newest = newestAmong(address.store, keys);
        if (!top && !failedWith(top, Fault::NotFound) && (newest || isNamed || !listing.atEnd()))
            co_return fail(
                top.error().fault,
                Tr::tr("This looks like a DataStore2 save, and only its ordered store says which one the game "
                       "loads, so nothing was written. If it is not one, set the store's library to none. %1")
                    .arg(top.error().message));
        if (newest && listing.atEnd())
            co_return newest;
    }
    if (top || !isNamedForPlayer(address.store))
        remember(address.store, false);
    co_return std::nullopt;
}

std::optional<bool> SaveReader::recall(const QString& store) const
{
    const auto found = m_findings.constFind(store);
    if (found == m_findings.cend() || found->until < m_client.clock().steadyNow())
        return {};
    return found->answer;
}

void SaveReader::remember(const QString& store, bool answer)
{
    constexpr qsizetype mostRemembered = 1000;
    if (m_findings.size() == mostRemembered)
        m_findings.clear();
    m_findings[store] = {answer, m_client.clock().steadyNow() + 1min};
}

} // namespace sk
