#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QRadioButton>
#include <QStyleOption>

namespace sk::theme
{

namespace
{

constexpr qreal corner = 6;
const QColor none = Qt::transparent;

bool has(const QStyleOption* option, QStyle::StateFlag flag)
{
    return option->state.testFlag(flag);
}

void drawBox(QPainter* painter, const QRectF& box, const QColor& fill, const QColor& edge = none,
             qreal radius = corner, qreal edgeWidth = 1)
{
    const qreal inset = edge == none ? 0 : edgeWidth / 2;
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(edge == none ? QPen(Qt::NoPen) : QPen(edge, edgeWidth));
    painter->setBrush(fill);
    painter->drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius - inset, radius - inset);
    painter->restore();
}

/// The points are in pixels from the middle of the room.
void drawStroke(QPainter* painter, const QRectF& room, const QPolygonF& points, const QColor& ink, qreal width)
{
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    painter->setPen(QPen(ink, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter->drawPolyline(points.translated(room.center()));
    painter->restore();
}

void drawChevron(QPainter* painter, const QRectF& room)
{
    drawStroke(painter, room, QList<QPointF>{{-3.5, -1.5}, {0, 2}, {3.5, -1.5}}, colours().faint, 1.4);
}

void drawField(QPainter* painter, const QStyleOption* option, qreal radius = corner)
{
    const Colours& c = colours();
    const bool focused = has(option, QStyle::State_HasFocus);
    drawBox(painter, option->rect, has(option, QStyle::State_Enabled) ? c.surface : c.window,
            focused ? c.accent : c.faint, radius, focused ? 2 : 1);
}

void drawPushButton(QPainter* painter, const QStyleOption* option, Look look)
{
    const Colours& c = colours();
    const bool focused = has(option, QStyle::State_HasFocus);
    const bool isUnderMouse = has(option, QStyle::State_MouseOver) || has(option, QStyle::State_Sunken);
    if (!has(option, QStyle::State_Enabled))
        drawBox(painter, option->rect, c.window, c.border);
    else if (look == Look::Primary)
        drawBox(painter, option->rect, c.accent, focused ? c.text : none, corner, 2);
    else
        drawBox(painter, option->rect, isUnderMouse ? c.hover : c.surface, focused ? c.accent : c.border);
}

void drawToolButton(QPainter* painter, const QStyleOption* option, Look look)
{
    const Colours& c = colours();
    const bool isField = look == Look::Field;
    QColor fill = isField ? c.surface : none;
    if (has(option, QStyle::State_On))
        fill = c.selection;
    else if (has(option, QStyle::State_MouseOver) && has(option, QStyle::State_Enabled))
        fill = c.hover;
    drawBox(painter, option->rect, fill,
            has(option, QStyle::State_HasFocus) ? c.accent : (isField ? c.border : none));
}

void drawIndicator(QPainter* painter, const QStyleOption* option, bool isRound)
{
    const Colours& c = colours();
    const bool isOn = has(option, QStyle::State_On);
    const bool isEnabled = has(option, QStyle::State_Enabled);
    const QRectF box = option->rect;
    const QColor ink = isEnabled ? (isOn ? c.accent : c.muted) : c.faint;
    drawBox(painter, box, isOn ? ink : c.surface, ink, isRound ? box.width() / 2 : 3);
    if (isOn && isRound)
        drawBox(painter, box.adjusted(5, 5, -5, -5), c.onAccent, none, box.width() / 2);
    else if (isOn)
        drawStroke(painter, box, QList<QPointF>{{-3.5, 0.5}, {-1, 3}, {3.5, -2.5}}, c.onAccent, 1.7);
}

void drawTab(QPainter* painter, const QStyleOption* option)
{
    const QRect tab = option->rect;
    if (has(option, QStyle::State_HasFocus))
        painter->fillRect(tab, colours().selection);
    if (has(option, QStyle::State_Selected))
        painter->fillRect(tab.adjusted(0, tab.height() - 2, 0, 0), colours().accent);
}

void drawProgress(QPainter* painter, const QStyleOptionProgressBar& bar)
{
    QRectF track(bar.rect.left(), bar.rect.top() + (bar.rect.height() - halfGap) / 2.0, bar.rect.width(),
                 halfGap);
    drawBox(painter, track, colours().border, none, 2);
    if (bar.maximum > bar.minimum && bar.progress > bar.minimum) {
        track.setWidth(track.width() * (bar.progress - bar.minimum) / (bar.maximum - bar.minimum));
        drawBox(painter, track, colours().accent, none, 2);
    }
}

/// A copy of the option, whose text Fusion draws in another colour.
template <class Option>
Option inked(const QStyleOption* option, const QColor& ink)
{
    Option copy = *static_cast<const Option*>(option);
    if (has(option, QStyle::State_Enabled)) {
        for (const auto role : {QPalette::WindowText, QPalette::ButtonText, QPalette::Text})
            copy.palette.setColor(role, ink);
    }
    return copy;
}

} // namespace

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const Colours& c = colours();
    const QRect box = option->rect;
    switch (element) {
    case PE_PanelButtonCommand: drawPushButton(painter, option, lookOf(widget)); break;
    case PE_IndicatorArrowDown: drawChevron(painter, box); break;
    case PE_PanelLineEdit:
        if (static_cast<const QStyleOptionFrame*>(option)->lineWidth > 0) {
            const QWidget* viewport = widget ? widget->parentWidget() : nullptr;
            const bool isInCell = viewport && qobject_cast<QAbstractItemView*>(viewport->parentWidget());
            drawField(painter, option, isInCell ? 1 : corner);
        }
        break;
    case PE_Frame:
        if (qobject_cast<const QPlainTextEdit*>(widget))
            drawField(painter, option);
        else
            drawBox(painter, box, none, c.border, 1);
        break;
    case PE_FrameFocusRect: // the other controls show the focus in their own outline or selection
        if (qobject_cast<const QCheckBox*>(widget) || qobject_cast<const QRadioButton*>(widget))
            drawBox(painter, box, none, c.accent, halfGap);
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton: drawIndicator(painter, option, element == PE_IndicatorRadioButton); break;
    case PE_PanelMenu:
    case PE_PanelTipLabel:
        painter->fillRect(box, c.border);
        painter->fillRect(box.adjusted(1, 1, -1, -1), c.surface);
        break;
    case PE_FrameTabWidget: painter->fillRect(box.adjusted(0, 0, 0, 1 - box.height()), c.border); break;
    case PE_FrameMenu:
    case PE_FrameTabBarBase:
    case PE_PanelItemViewRow: break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    const Colours& c = colours();
    const QRect box = option->rect;
    const auto fusion = [&](const QStyleOption& changed) {
        QProxyStyle::drawControl(element, &changed, painter, widget);
    };
    switch (element) {
    case CE_PushButtonLabel:
        fusion(inked<QStyleOptionButton>(option, lookOf(widget) == Look::Primary ? c.onAccent : c.text));
        break;
    case CE_TabBarTabShape: drawTab(painter, option); break;
    case CE_TabBarTabLabel:
        fusion(inked<QStyleOptionTab>(
            option, has(option, State_Selected) || has(option, State_MouseOver) ? c.text : c.muted));
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(box, c.border);
        painter->fillRect(box.adjusted(0, 0, 0, -1), c.surface);
        break;
    case CE_HeaderLabel: {
        auto header = inked<QStyleOptionHeaderV2>(option, c.muted);
        header.rect.adjust(0, -gap, 0, gap); // the margin is meant for the sides alone
        header.textAlignment |= Qt::AlignVCenter;
        // NOLINTNEXTLINE(bugprone-parent-virtual-call): Fusion's adds a margin
        QCommonStyle::drawControl(element, &header, painter, widget);
        break;
    }
    case CE_MenuBarItem:
    case CE_MenuItem: {
        auto item = *static_cast<const QStyleOptionMenuItem*>(option);
        if (has(option, State_Selected) && has(option, State_Enabled))
            drawBox(painter, box, c.selection, none, halfGap);
        item.state &= ~(State_Selected | State_Sunken);
        if (item.menuItemType == QStyleOptionMenuItem::Separator)
            painter->fillRect(box.left() + gap, box.center().y(), box.width() - 2 * gap, 1, c.border);
        else if (element == CE_MenuBarItem)
            // NOLINTNEXTLINE(bugprone-parent-virtual-call): Fusion's adds a ground
            QCommonStyle::drawControl(element, &item, painter, widget);
        else
            fusion(item);
        break;
    }
    case CE_ProgressBar: drawProgress(painter, *static_cast<const QStyleOptionProgressBar*>(option)); break;
    case CE_Splitter: painter->fillRect(box, c.border); break;
    case CE_MenuBarEmptyArea: break;
    default: fusion(*option);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                               const QWidget* widget) const
{
    const Colours& c = colours();
    switch (control) {
    case CC_ToolButton: {
        const bool isField = lookOf(widget) == Look::Field;
        drawToolButton(painter, option, lookOf(widget));
        auto label = inked<QStyleOptionToolButton>(option, isField ? c.muted : c.text);
        label.rect.adjust(isField ? gap : halfGap, 0, -halfGap, 0);
        drawControl(CE_ToolButtonLabel, &label, painter, widget);
        break;
    }
    case CC_ComboBox:
        drawField(painter, option);
        drawChevron(painter, subControlRect(control, option, SC_ComboBoxArrow, widget));
        break;
    case CC_SpinBox: drawField(painter, option); break;
    case CC_ScrollBar: {
        const QWidget* holder = widget ? widget->parentWidget() : nullptr;
        const auto* area = holder ? qobject_cast<QAbstractScrollArea*>(holder->parentWidget()) : nullptr;
        if (area)
            painter->fillRect(option->rect, area->palette().color(area->viewport()->backgroundRole()));
        drawBox(painter, subControlRect(control, option, SC_ScrollBarSlider, widget).adjusted(3, 3, -3, -3),
                has(option, State_MouseOver) ? c.faint : c.scroll, none, 3);
        break;
    }
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

} // namespace sk::theme
