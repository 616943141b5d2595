#pragma once

#include "app/sandbox/world.h"

namespace sk::sandbox
{

/// The save libraries whose locks the simulated game takes. Stored by number.
enum class GameLibrary {
    ProfileStore,
    ProfileService,
    Lapis,
    DocumentService,
    RobloxSample,
    DataKeep,
    OldDataKeep,
    Nevermore,
    LyraLock ///< the entry is itself the lock
};

/// An entry as that library stores it: `data` in its envelope, locked or not.
StoredVersion savedBy(GameLibrary library, const QByteArray& data, UserId user, Instant time, bool locked);

/// A player who comes and goes for ever.
struct Visitor {
    Address address;
    GameLibrary library = GameLibrary::ProfileStore;
    Instant arrival;
    Duration stay{};
    Duration away{};
};

constexpr Duration autosavePeriod = 30s;
/// What each save adds to the player's "Xp".
constexpr qint64 xpPerSave = 10;

void addVisitor(World& world, const Visitor& visitor);
/// How many times the game has saved progress to this key.
qint64 savesOf(World& world, const Address& address);

/// Plays the game server up to `now`. A visitor's data is loaded on arrival and saved over whatever is
/// stored, as a real server does. Running this before each request needs no timer and no owning program.
void runGameServer(sql::Database& database, Instant now);

} // namespace sk::sandbox
