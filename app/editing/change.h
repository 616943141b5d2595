#pragma once

#include "app/net/request.h"
#include "app/saves/presence.h"
#include "app/storage/erasures.h"
#include "app/storage/record.h"

namespace sk
{

/// Something to do to one entry. changes.h makes each kind.
struct Change {
    Address address;
    Action action = Action::Save;
    QString edit; ///< what was asked for, in words
    /// Works out the new content from the current entry. Content that does not exist deletes it.
    std::function<Result<Content>(const Save& current)> derive;
    QList<Addition> additions;
    bool isRelative = false; ///< after a plain conflict, it is worked out again on the new value

    QString note;
    bool force = false; ///< write even though the player is online
    Priority priority = Priority::User;
    RecordId undoes{};
    RecordId fulfils{};
    JobSlot slot;
    std::optional<Provenance> source;
    /// For DataStore2: the save that this new one supersedes, once the ordered store points at it.
    std::optional<Entry> replacesSave;

    bool keepsOwnPaths = false;  ///< besides those in the store's rules
    bool goesByPosition = false; ///< it names an item by its place in a list, which the game may shift
    bool replacesErased =
        false; ///< what it replaces is an erased player's data, which the journal must not keep
    Journal::Guard guard;

    Address copiedFrom() const { return source && source->isCopy ? source->address : Address{{}, {}}; }
};

/// Exactly what a change would write.
struct Plan {
    Change change;
    Save before;
    Content after;
    Presence presence;
    QStringList notices;
    bool dropsDeadLock = false;

    /// What the player has until the change is made.
    const Entry& replaced() const { return change.replacesSave ? *change.replacesSave : before; }
    bool changesNothing() const { return sameSpelling(replaced().content, after); }
    bool isBlocked() const { return presence.isOnline() && !change.force && !changesNothing(); }
};

struct Receipt {
    Plan plan;
    Entry entry;                    ///< as it now stands
    std::optional<RecordId> record; ///< nothing if there was nothing to write
    Outcome outcome = Outcome::Applied;
};

} // namespace sk
