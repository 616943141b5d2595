#pragma once

#include "app/storage/settings.h"

class QWidget;

namespace sk
{

/// "PRODUCTION", "READ-ONLY" or "SANDBOX", as they apply.
QWidget* connectionMarks(const Connection& connection);
/// The connection's colour, name and marks.
QWidget* connectionBadge(const Connection& connection);

} // namespace sk
