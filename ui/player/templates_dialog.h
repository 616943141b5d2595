#pragma once

#include "app/base/task.h"
#include "app/players/players.h"

class QWidget;

namespace sk
{

/// Edits, proposes, imports and exports the templates that say where a player's data lives.
Task<> editTemplates(QWidget* parent, Players* players);

} // namespace sk
