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

    struct Place {
        UserId user{};
        Address address; ///< its names can end in *
        Instant time;    ///< by the service's clock: what it held up to then is erased
    };

    Result<> remember(const QList<Place>& places);
    /// Refuses data from before the erasure of the player whom it belongs to, or would belong to at `target`.
    Result<> check(const Address& target, const Provenance& source);
    /// Refuses an entry that was read before its player was erased.
    Result<> check(const Entry& read);
    /// Removes the places' values from the journal, drafts, waiting edits and jobs, so that none of their bytes
    /// stay on the disk.
    Result<> purge(const QList<Address>& places);
    /// The entries that the places were copied to, and that may still hold their data, described.
    Result<QStringList> copiesOf(const QList<Address>& places);

    /// Every key of this universe whose values the journal holds.
    Result<QList<Address>> journalledKeys();

    /// This universe's.
    Result<QList<Place>> places();

    /// The newest job or change at the time of this universe's last erasure; 0 if there was none.
    Result<qint64> newestPosition();

    /// Notes a file outside the data folder that holds players' values.
    void noteFile(const QString& path);
    /// Those that still exist.
    Result<QStringList> files();

private:
    Journal& m_journal;
};

} // namespace sk
