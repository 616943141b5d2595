#pragma once

#include "app/editing/copying.h"
#include "app/editing/writer.h"
#include "app/players/holdings.h"

namespace sk
{

/// What copying all that one player has to another id, or to another universe, would write. If any of it cannot
/// be read or planned, there is no plan, since half a player is no use.
Task<Result<QList<Plan>>> planPlayerCopy(Client* source, Writer* target, Templates templates, Retag users,
                                         bool overwrite);
/// Refuses a target who is online, then writes one entry after another. An error says how far it got.
Task<Result<QList<Receipt>>> applyPlayerCopy(Writer* target, QList<Plan> plans, QString note);

} // namespace sk
