#pragma once

#include "app/json/value.h"

#include <QRandomGenerator>

namespace sk::test
{

/// Compact JSON with awkward numbers, escapes and empty tables.
QByteArray randomJson(QRandomGenerator& random, int depth = 4);
/// The value with a few of its parts changed, added or removed.
json::Value mutated(QRandomGenerator& random, const json::Value& value);

/// Checks a property for many seeds, through RapidCheck; RC_PARAMS fixes which.
bool holdsForAll(const std::function<bool(QRandomGenerator&)>& property);

} // namespace sk::test
