#pragma once

#include <QVariant>

namespace sk
{

/// What a piece of text means. The theme gives each a colour.
enum class Tone { Plain, Muted, Accent, Good, Warning, Bad, String, Number, Keyword };

/// How a model describes one cell without knowing about fonts or colours. All of its text is plain.
struct Cell {
    static constexpr int role = Qt::UserRole;

    QString text;
    Tone tone = Tone::Plain;
    bool monospace = false;
    QString hint; ///< quieter text after the main one
    QString tip;
    const char* icon = nullptr;
    bool struck = false;
    std::optional<Tone> wash; ///< a faint background

    static bool answers(int wanted)
    {
        return wanted == Qt::DisplayRole || wanted == Qt::AccessibleDescriptionRole || wanted == role;
    }

    QVariant forRole(int wanted) const
    {
        switch (wanted) {
        case Qt::DisplayRole: return text;
        case Qt::AccessibleDescriptionRole: return hint;
        case role: return QVariant::fromValue(*this);
        default: return {};
        }
    }
};

} // namespace sk
