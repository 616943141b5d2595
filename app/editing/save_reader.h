#pragma once

#include "app/cloud/client.h"
#include "app/saves/save.h"
#include "app/storage/journal.h"

namespace sk
{

/// Reads entries as saves: with their store's rules, and with whatever their library keeps in other entries.
class SaveReader
{
public:
    using RulesOf = std::function<Result<StoreRules>(const QString& store)>;

    SaveReader(Client& client, Journal& journal, RulesOf rulesOf);

    Result<StoreRules> rules(const QString& store) const { return m_rulesOf(store); }
    /// Without a request, so a lock that is kept elsewhere is not seen.
    Result<Save> interpret(const Entry& entry) const;
    /// The save as it is now. Each read also settles our own writes to it that were in doubt.
    Task<Result<Save>> read(Address address, Priority priority);
    /// Looks again at a lock that is kept in another entry.
    Task<Result<Save>> withLockEntry(Save save, Priority priority);
    /// The number of the save that DataStore2 loads. Nothing if the key is not DataStore2's.
    Task<Result<std::optional<qint64>>> newestSave(Address address, Priority priority);

private:
    /// What a request showed of a store, which holds for a minute.
    struct Finding {
        bool answer = false;
        Instant until;
    };

    std::optional<bool> recall(const QString& store) const;
    void remember(const QString& store, bool answer);

    Client& m_client;
    Journal& m_journal;
    RulesOf m_rulesOf;
    QHash<QString, Finding> m_findings;
};

} // namespace sk
