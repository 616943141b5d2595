#pragma once

#include "app/models/cell.h"

#include <QColor>
#include <QFont>

class QWidget;

namespace sk::theme
{

enum class Mode { System, Light, Dark };

/// The one spacing scale.
constexpr int gap = 8;
constexpr int halfGap = 4;

struct Colours {
    QColor window, surface, hover, border, selection, scroll;
    QColor text, muted, faint, accent, onAccent;
    QColor good, warning, bad, string, number, keyword;
};

void apply(Mode mode);
const Colours& colours();
QColor colour(Tone tone);
/// A faint background in a tone.
QColor wash(Tone tone);
/// Colours a label's text, in whichever theme is chosen later.
void setTone(QWidget* text, Tone tone);
QFont monospace();

} // namespace sk::theme
