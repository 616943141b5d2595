#include "ui/theme/theme.h"

#include "ui/theme/style.h"
#include "ui/theme/system_scheme.h"

#include <QApplication>

#include <QFontDatabase>
#include <QPalette>
#include <QToolTip>
#include <QWidget>

namespace sk::theme
{

namespace
{

const Colours light{0xf5f6f8, 0xffffff, 0xeaecf0, 0xdcdfe5, 0xdce8fd, 0xc2c7d0, 0x1b1f27, 0x5b6472, 0x878e9a,
                    0x1c58cf, 0xffffff, 0x146c36, 0x8a5200, 0xb92525, 0x0b6b57, 0x1f54c4, 0x8434b8};
const Colours dark{0x1b1d22, 0x22252b, 0x2e323a, 0x353942, 0x2b3d5e, 0x4b515d, 0xe4e7ec, 0xaab2bf, 0x727987,
                   0x77a9ff, 0x0e1626, 0x62d08c, 0xf0b955, 0xff8f8a, 0x7fd6b4, 0x8fb8ff, 0xd3a4f5};

const Colours* current = &light;

QPalette paletteOf(const Colours& scheme)
{
    QPalette palette(scheme.surface, scheme.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, scheme.text);
        palette.setColor(QPalette::Disabled, role, scheme.faint);
    }
    palette.setColor(QPalette::Base, scheme.surface);
    palette.setColor(QPalette::Highlight, scheme.accent);
    palette.setColor(QPalette::HighlightedText, scheme.onAccent);
    palette.setColor(QPalette::Disabled, QPalette::Base, scheme.window);
    palette.setColor(QPalette::ToolTipText, scheme.text);
    palette.setColor(QPalette::PlaceholderText, scheme.muted);
    palette.setColor(QPalette::Link, scheme.accent);
    return palette;
}

constexpr auto toneProperty = "tone";

} // namespace

void apply(Mode mode)
{
    static Mode chosen = mode;
    static const SystemScheme* system = [] {
        auto* scheme = new SystemScheme(qApp);
        QObject::connect(scheme, &SystemScheme::changed, qApp, [] { apply(chosen); });
        QApplication::setStyle(new Style);
        return scheme;
    }();
    chosen = mode;
    current = mode == Mode::Dark || (mode == Mode::System && system->isDark()) ? &dark : &light;
    QApplication::setPalette(paletteOf(*current));
    QToolTip::setPalette(paletteOf(*current));
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant tone = widget->property(toneProperty); tone.isValid())
            setTone(widget, Tone(tone.toInt()));
        widget->update();
    }
}

void setTone(QWidget* text, Tone tone)
{
    if (tone == Tone::Plain && !text->property(toneProperty).isValid())
        return;
    text->setProperty(toneProperty, int(tone));
    QPalette palette;
    for (const auto role : {QPalette::WindowText, QPalette::Text})
        palette.setColor(role, colour(tone));
    text->setPalette(palette);
}

const Colours& colours()
{
    return *current;
}

QColor colour(Tone tone)
{
    return std::array{current->text, current->muted,  current->accent, current->good,   current->warning,
                      current->bad,  current->string, current->number, current->keyword}[size_t(tone)];
}

QColor wash(Tone tone)
{
    QColor faint = colour(tone);
    faint.setAlphaF(0.11F);
    return faint;
}

QFont monospace()
{
    static const QFont font = [] {
        QFont fixed = QFontDatabase::systemFont(QFontDatabase::FixedFont);
        fixed.setPointSizeF(QApplication::font().pointSizeF());
        return fixed;
    }();
    return font;
}

} // namespace sk::theme
