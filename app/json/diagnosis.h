#pragma once

#include "app/json/parse.h"

namespace sk::json
{

/// What the parser was in the middle of.
enum class Within { Nothing, Array, Object, Member };

/// Says in a person's words what is wrong. The last good token ended at `accepted`; the parser gave up at
/// `stop`.
ParseError diagnose(const QByteArray& text, qsizetype accepted, qsizetype stop, Within within);

} // namespace sk::json
