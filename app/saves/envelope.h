#pragma once

#include "app/saves/save.h"

// The rules that keep a write from harming a save library's envelope. Contents here are readable() ones.
namespace sk
{

/// `incoming` with the lock fields of `current`, or unlocked where `current` has no lock to give.
Content withLockOf(const Save& current, Content incoming);
/// `place` says which rules apply.
Content withoutLock(const Save& place, Content content);
/// Without the messages that wait for the player, which would otherwise be granted twice.
Content withoutMessages(const Save& place, Content content);
/// `incoming` with the messages that wait in `current`, in place of its own.
Content withMessagesOf(const Save& current, Content incoming);
/// Carries a change of users or attributes over to the library's copy of them, or back.
Content withCopiesInStep(const Save& current, Content incoming);

/// Refuses a value that would drop or break the envelope that `current` has.
Result<> checkEnvelope(const Save& current, const Content& incoming);
/// The envelope's parts that are missing or of the wrong type.
QList<json::Pointer> brokenParts(const SaveLibrary& library, const json::Value& value);
/// Refuses an edit that was aimed at a lock field.
Result<> checkLockUntouched(const Save& before, const Content& edited);
/// Refuses a save whose data is in shards, or which a trade is about to change. Either is no use by itself.
Result<> checkSelfContained(const Save& place, const Content& content);
/// The game finishes a trade over whatever was written meanwhile.
Result<> checkNotInTrade(const Save& place, const Content& content);

} // namespace sk
