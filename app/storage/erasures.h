#pragma once

#include "app/storage/journal.h"

namespace sk
{

/// Where data comes from that a change brings back or spreads, and how old it is.
struct Provenance {
    Address address;
    Instant time;        ///< the epoch if nobody knows
    bool isCopy = false; ///< it may come from another universe
};

/// What erasures leave behind: the players' ids and places, and none of their values.
class Erasures
{
public:
    explicit Erasures(Journal& journal) : m_journal(journal) {}

    Result<> remember(UserId user, const QList<Address>& places, Instant time);
    /// Refuses data from before the erasure of the player whom it belongs to, or would belong to at `target`.
    Result<> check(const Address& target, const Provenance& source);
    /// Removes the player's values from the journal, drafts, waiting edits and jobs, so that none of their
    /// bytes stay on the disk. Returns the entries that they were copied to, described.
    Result<QStringList> purge(UserId user);

    struct Place {
        UserId user{};
        Address address;
        Instant time;
    };
    /// This universe's; with a name, only those in that store.
    Result<QList<Place>> places(const QString& store = {});

    /// Notes a file outside the data folder that holds players' values.
    void noteFile(const QString& path);
    /// Those that still exist.
    Result<QStringList> files();

private:
    Journal& m_journal;
};

} // namespace sk
