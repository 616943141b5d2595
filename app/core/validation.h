#pragma once

#include "app/core/entry.h"

namespace sk
{

/// Parses a value as a user wrote it, refusing what Roblox cannot store.
json::Parsed parseValue(const QByteArray& text);

/// Holds a value that was only read to the same rules.
json::Parsed checkValue(const json::Value& value);

/// For a new entry only: a name that the service lists is never refused.
Result<> validateNewAddress(const Address& address);
Result<> validateContent(const Content& content, StoreKind kind = StoreKind::Standard);
/// Refuses a number past the largest that a game can hold.
Result<> checkNumbers(const json::Value& value);
Result<> checkValueSize(const json::Value& value);
Result<> validateAttributes(const json::Value& attributes);

/// Attributes and users as people type them: a JSON object or nothing; ids between commas or spaces.
Result<json::Value> parseAttributes(const QString& text);
Result<QList<UserId>> parseUsers(const QString& text);
/// NotFound, with the nearest of the stores that there are.
tl::unexpected<Error> noSuchStore(const QString& store, QStringList known);

Result<json::Value> parseNumber(const QString& text);
/// An increment takes whole numbers only, as in a game.
Result<json::Value> parseAmount(const QString& text);
/// A whole number that an ordered store can hold.
Result<json::Value> parseScore(const QString& text);
/// The same as a score's new value. "+500" reads as an addition, so it is refused.
Result<json::Value> parseNewScore(const QString& text);

} // namespace sk
