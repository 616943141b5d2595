#pragma once

#include "ui/review/navigator.h"

namespace sk
{

/// Opens the dialog that takes an erasure request, shows what it would delete, erases, and gives the receipt.
/// It belongs to the workspace, since it closes the player's own tabs.
void offerErasure(Navigator& navigator, const QString& request);

} // namespace sk
