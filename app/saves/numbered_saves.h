#pragma once

#include "app/core/address.h"

// DataStore2 keeps each player's saves under numbered keys in a store NAME/USERID. An ordered store of the same
// name holds each number under itself, and the game loads the highest.
namespace sk
{

/// Smaller numbers count guilds, slots and seasons far more often than they name players.
constexpr qint64 smallestLikelyUser = 1000;

/// Whether the name is NAME/NUMBER. Only what the store holds can tell the rest.
bool mayHoldNumberedSaves(const QString& store);
bool mayBeNumberedSave(const Address& address);
/// Whether that number looks like a user id, and not like a season or a year.
bool isNamedForPlayer(const QString& store);
/// For when the ordered store is silent: the highest of all a store's keys, if they run without a gap.
std::optional<qint64> newestAmong(const QString& store, const QStringList& keys);
/// "DATA/{UserId}" for DATA/1001. Any other name stays as it is.
QString familyOf(const QString& store);

} // namespace sk
