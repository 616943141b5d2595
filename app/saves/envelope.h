#pragma once

#include "app/saves/library.h"

namespace sk
{

// The rules that keep a write from harming a save library's envelope.

/// `incoming` with the lock fields of `current`, or unlocked where `current` has no lock to give.
Content withLockOf(const Entry& current, Content incoming);
Content withoutLock(const Address& address, Content content);
/// Without the messages that wait for the player, which would otherwise be granted twice.
Content withoutMessages(const Address& address, Content content);
/// `incoming` with the messages that wait in `current`, in place of its own.
Content withMessagesOf(const Entry& current, Content incoming);
/// Carries a change of users or attributes over to the library's copy of them, or back.
Content withCopiesInStep(const Entry& current, Content incoming);

/// Refuses a value that would drop or break the envelope that `current` has.
Result<> checkEnvelope(const Entry& current, const Content& incoming);
/// The envelope's parts that are missing or of the wrong type.
QList<json::Pointer> brokenParts(const SaveLibrary& library, const json::Value& value);
/// Refuses an edit that was aimed at a lock field.
Result<> checkLockUntouched(const Address& address, const Content& before, const Content& edited);

} // namespace sk
