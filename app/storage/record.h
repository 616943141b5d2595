#pragma once

#include "app/core/entry.h"
#include "app/json/path.h"

namespace sk
{

enum class RecordId : qint64 {};
/// Jobs and changes are numbered in one series, so that a number names either.
enum class JobId : qint64 {};
enum class ItemId : qint64 {};

/// One entry of one job.
struct JobSlot {
    JobId job{};
    ItemId item{};

    explicit operator bool() const { return job != JobId(); }
};

// The journal stores these two by number, so new values go at the end.
enum class Action {
    Create,
    Save,
    Edit,
    Increment,
    Delete,
    Undelete,
    Rollback,
    Undo,
    Release,
    Copy,
    Import,
    Erase
};

enum class Outcome {
    Pending, ///< sent, or about to be
    Applied,
    FoundInPlace, ///< the answer was lost, and a read showed our value; another writer may have put it there
    NotApplied,
    Unknown,
    Waiting,   ///< for the player to leave
    Stopped,   ///< it waited, and then could not be applied
    Cancelled, ///< while it waited
    HandedOver ///< it waited, and another record now carries it out
};

/// Never translated, for scripts.
QString idOf(Action action);
QString idOf(Outcome outcome);
QString describe(Action action);
QString describe(Outcome outcome);

/// The part of a change that means "this much more", whatever the number is by then.
struct Addition {
    json::Path path;
    json::Value amount;
};

/// What an erasure has taken out of a record. Stored by number.
enum class Purged {
    Nothing,
    Both,
    After ///< it copied the erased player over someone else, whose value stays
};

/// One change in the journal.
struct Record {
    RecordId id{};
    Instant time;
    QString who;
    QString note;
    Action action = Action::Save;
    QString edit; ///< what was asked for, in words
    Outcome outcome = Outcome::Pending;
    QString message; ///< why it was not applied, or is unknown
    Entry before;
    Entry after;
    QList<Addition> additions;
    RecordId undoes{};
    RecordId undoneBy{};
    RecordId fulfils{};         ///< the waiting record that this one carries out
    bool outlivesOwner = false; ///< a waiting edit that the next window takes up

    JobSlot slot;
    Address source; ///< what it is a copy of, if anything, so that an erasure can find it
    Purged purged = Purged::Nothing;
    bool isInDoubt = false; ///< a read found it not applied, but it was sent, and may yet land

    const Address& address() const { return before.address; }
    bool landed() const { return outcome == Outcome::Applied || outcome == Outcome::FoundInPlace; }
    bool canBeUndone() const
    {
        return (landed() || outcome == Outcome::Unknown) && undoneBy == RecordId() && action != Action::Erase &&
               purged != Purged::Both;
    }
    /// One line of an audit trail.
    QByteArray toJson() const;
};

QByteArray additionsToJson(const QList<Addition>& additions);
QList<Addition> additionsFromJson(const json::Value& array);

} // namespace sk
