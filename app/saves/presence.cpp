#include "app/saves/presence.h"

#include "app/base/tr.h"

namespace sk
{

Presence Presence::of(const Entry& entry, std::optional<Duration> timeoutOverride)
{
    const SaveLibrary* library = recognise(entry.address, entry.content);
    if (!library)
        return {.library = looksLikeNumberedSave(entry.address) ? "DataStore2" : ""};
    if (!library->isLocked)
        return {State::Unseen, library->name};
    if (!library->isLocked(entry.content))
        return {State::Offline, library->name};

    Instant renewed = entry.time == Instant() ? entry.seenAt : entry.time;
    if (const auto seconds =
            library->lockTime ? library->lockTime->find(entry.content.value).toDouble() : std::nullopt)
        renewed = fromUnixSeconds(qint64(std::clamp(*seconds, 0.0, 1e12)));
    Presence presence{State::Online, library->name, entry.seenAt - renewed,
                      timeoutOverride.value_or(library->lockTimeout)};
    if (presence.timeToDeath() < 0s)
        presence.state = State::DeadLock;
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
