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
Result<> checkValueSize(const json::Value& value);
Result<> validateAttributes(const json::Value& attributes);

/// Attributes and users as people type them: a JSON object or nothing; ids between commas or spaces.
Result<json::Value> parseAttributes(const QString& text);
Result<QList<UserId>> parseUsers(const QString& text);
Result<json::Value> parseNumber(const QString& text);
/// An increment takes whole numbers only, as in a game.
Result<json::Value> parseAmount(const QString& text);
/// A whole number that an ordered store can hold.
Result<json::Value> parseScore(const QString& text);

} // namespace sk
