#pragma once

#include "app/models/cell.h"

#include <QIcon>

namespace sk::theme
{

/// One of resources/icons, in whatever colour the tone has when it is painted.
QIcon icon(const char* name, Tone tone = Tone::Muted);
QIcon logo();
/// A connection's colour.
QIcon swatch(const QColor& colour);

} // namespace sk::theme
