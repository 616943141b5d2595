#pragma once

#include "app/saves/save.h"

namespace sk
{

/// Whether a game server holds an entry, as far as its session lock tells.
struct Presence {
    enum class State { Unseen, Offline, Online, DeadLock };

    State state = State::Unseen;
    QString library;
    Duration lockAge{};
    Duration lockTimeout{};
    bool writeRevivesLock = false; ///< the lock's age is the revision's

    /// Ages count from the service's clock, never this machine's.
    static Presence of(const Save& save);

    bool isOnline() const { return state == State::Online; }
    /// How long until a lock that nobody renews counts as dead.
    Duration timeToDeath() const;
    QString id() const; ///< never translated
    QString label() const;
    QString reason() const;
};

} // namespace sk
