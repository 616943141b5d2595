#pragma once

#include "app/core/address.h"

namespace sk
{

/// One universe at one origin. What is stored about a game belongs to its realm, so the sandbox and a real
/// game never mix.
struct Realm {
    QString origin;
    UniverseId universe{};

    QString id() const { return origin + '#' + idText(universe); }
};

} // namespace sk
