#pragma once

#include "app/models/destinations.h"
#include "ui/review/navigator.h"
#include "ui/widgets/actions.h"

namespace sk
{

/// Ctrl+K: asks for a player, a store, a key or a command, and goes there.
Task<> goToAnything(Navigator* navigator, Actions* actions, Surroundings around);

} // namespace sk
