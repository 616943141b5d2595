#pragma once

#include "app/sandbox/world.h"

namespace sk::sandbox
{

// Pet Harbor, a generated game. docs/sandbox.md tells what is in it.

constexpr auto sampleUniverse = UniverseId(4'200'000'001);
/// Starts empty, as a place to copy and import into.
constexpr auto testUniverse = UniverseId(4'200'000'002);
constexpr auto sampleLeaderboard = "TopCoins";

constexpr qint64 startPlaceOf(UniverseId universe)
{
    return qint64(universe) + 10'000'000'000;
}

/// Empty for an id that is not one of the game's players.
QString sampleUserName(UserId user);
/// Ignores letter case, and knows each player's former name, which is "Old" and the current one.
UserId sampleUserCalled(const QString& name);

/// Writes the game, with three weeks of history that end at `now`.
void generateSampleGame(World& world, Instant now);

/// Adds the stores of the less common libraries, unless the game has them. One that an earlier release made
/// lacks them.
void addLaterStores(World& world, Instant now);

} // namespace sk::sandbox
