#include "app/saves/presence.h"

#include "app/base/tr.h"
#include "app/saves/lyra.h"
#include "app/saves/numbered_saves.h"

namespace sk
{

Presence Presence::of(const Save& save)
{
    if (!save.library) {
        const bool isNumbered =
            !save.rules.library && mayBeNumberedSave(save.address) && isNamedForPlayer(save.address.store);
        return {.library = isNumbered ? "DataStore2" : ""};
    }

    const bool canBeSeen = !save.library->locks.isEmpty() || save.lockEntry;
    Presence presence{canBeSeen ? State::Offline : State::Unseen, save.library->name};
    const auto heldSince = [&](Instant renewed, Duration timeout) {
        Presence held{State::Online, presence.library, save.seenAt - renewed,
                      save.rules.lockTimeout.value_or(timeout)};
        if (held.timeToDeath() < 0s)
            held.state = State::DeadLock;
        return held;
    };

    // Lyra passes over a lock that has run out, so there is nothing to release.
    if (save.lockEntry && save.lockEntry->exists()) {
        if (Presence held = heldSince(save.lockEntry->asOf(), lyra::lockTimeout); held.isOnline())
            return held;
    }

    const Content content = save.library->locks.isEmpty() ? Content() : readable(save.content);
    for (const Lock& lock : save.library->locks) {
        if (presence.isOnline() || !lock.isHeldIn(content))
            continue;
        const auto seconds = lock.time ? lock.time->in(content).toDouble() : std::nullopt;
        presence = heldSince(seconds ? fromUnixSeconds(qint64(std::clamp(*seconds, 0.0, 1e12))) : save.asOf(),
                             lock.timeout);
        presence.writeRevivesLock = !seconds;
    }
    return presence;
}

Duration Presence::timeToDeath() const
{
    constexpr Duration clockMargin = 1min;
    return lockTimeout + clockMargin - lockAge;
}

QString Presence::id() const
{
    return std::array{"unseen", "offline", "online", "dead-lock"}[size_t(state)];
}

QString Presence::label() const
{
    switch (state) {
    case State::Unseen: return Tr::tr("Presence cannot be seen");
    case State::Offline: return Tr::tr("Offline");
    case State::Online: return Tr::tr("Online");
    case State::DeadLock: return Tr::tr("Dead lock");
    }
    return {};
}

QString Presence::reason() const
{
    switch (state) {
    case State::Unseen:
        return library.isEmpty()
                   ? Tr::tr(
                         "This value has no session lock that Storekeeper knows. A player who is online may save over an edit.")
                   : Tr::tr("%1 keeps no lock in the entry. A player who is online may save over an edit.")
                         .arg(library);
    case State::Offline: return Tr::tr("No game server holds this %1 save.").arg(library);
    case State::Online:
        return Tr::tr("A game server renewed its %1 lock %2 ago, and will save over any edit.")
            .arg(library, describe(lockAge));
    case State::DeadLock:
        return Tr::tr("Its %1 lock was last renewed %2 ago and lasts %3, so that server is gone.")
            .arg(library, describe(lockAge), describe(lockTimeout));
    }
    return {};
}

} // namespace sk
