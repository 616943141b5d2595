#pragma once

#include "app/json/value.h"
#include "app/models/cell.h"

namespace sk
{

/// A value on one line, coloured by its type. A number that looks like a Unix time gets its date as a hint.
Cell valueCell(const json::Value& value);

} // namespace sk
