#include "ui/theme/style.h"

// The style's measurements. Its painting is in style_painting.cpp.

#include "ui/theme/icons.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QStyleOption>
#include <QTabBar>

namespace sk::theme
{

namespace
{

constexpr auto lookProperty = "look";
constexpr int fieldPadding = 5;
constexpr int arrowRoom = 24;

/// A groove with a handle, and no arrows.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    constexpr int shortestHandle = 28;
    const bool across = bar.orientation == Qt::Horizontal;
    const int length = across ? bar.rect.width() : bar.rect.height();
    const qint64 whole = std::max<qint64>(1, qint64(bar.maximum) - bar.minimum + bar.pageStep);
    const int handle = std::min(length, std::max(shortestHandle, int(qint64(length) * bar.pageStep / whole)));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition,
                                                      length - handle, bar.upsideDown);
    const auto span = [&](int from, int size) {
        return across ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return span(0, length);
    case QStyle::SC_ScrollBarSubPage: return span(0, start);
    case QStyle::SC_ScrollBarSlider: return span(start, handle);
    case QStyle::SC_ScrollBarAddPage: return span(start + handle, length - start - handle);
    default: return {};
    }
}

} // namespace

void setLook(QWidget* button, Look look)
{
    button->setProperty(lookProperty, int(look));
}

Look lookOf(const QWidget* button)
{
    return button ? Look(button->property(lookProperty).toInt()) : Look::Plain;
}

void Style::polish(QWidget* widget)
{
    QProxyStyle::polish(widget);
    if (qobject_cast<QTabBar*>(widget))
        widget->setAttribute(Qt::WA_Hover);
}

/// Every menu bar asks for this one, and Qt would load its image plug-ins to answer.
QIcon Style::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    return which == SP_ToolBarHorizontalExtensionButton ? icon("more")
                                                        : QProxyStyle::standardIcon(which, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* answer) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ScrollBar_Transient: return 0;
    default: return QProxyStyle::styleHint(hint, option, widget, answer);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_DefaultFrameWidth: return qobject_cast<const QPlainTextEdit*>(widget) ? fieldPadding : 1;
    case PM_ScrollBarExtent: return 12;
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight: return 15;
    case PM_HeaderMargin: return gap;
    case PM_MenuHMargin:
    case PM_MenuVMargin:
    case PM_ToolTipLabelFrameWidth: return halfGap;
    case PM_MenuPanelWidth: return 1;
    case PM_TabBarTabHSpace: return 3 * gap;
    case PM_TabBarBaseOverlap:
    case PM_TabBarTabOverlap:
    case PM_TabBarTabShiftVertical:
    case PM_MenuBarItemSpacing: return 0;
    case PM_MenuButtonIndicator: return qobject_cast<const QPushButton*>(widget) ? 2 * gap : 0;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                              const QWidget* widget) const
{
    const int line = option->fontMetrics.height();
    const int field = line + 12;
    const auto fusion = [&] { return QProxyStyle::sizeFromContents(type, option, contents, widget); };
    switch (type) {
    case CT_PushButton: return {contents.width() + 26, std::max(field, contents.height() + 8)};
    case CT_ToolButton: return contents + QSize(lookOf(widget) == Look::Field ? 64 : 11, 10);
    case CT_LineEdit:
    case CT_SpinBox: return {contents.width() + 2 * fieldPadding, field};
    case CT_ComboBox: return {contents.width() + gap + halfGap + arrowRoom, field};
    case CT_CheckBox:
    case CT_RadioButton: return fusion() + QSize(halfGap, halfGap);
    case CT_HeaderSection: return {fusion().width(), line + 13};
    case CT_TabBarTab: return {contents.width(), line + 16};
    case CT_TabWidget: return contents + QSize(0, 1);
    case CT_ItemViewItem: return fusion().expandedTo({0, line + gap});
    case CT_MenuBarItem: return contents + QSize(2 * gap, gap);
    case CT_MenuItem:
        return {fusion().width(), static_cast<const QStyleOptionMenuItem*>(option)->menuItemType ==
                                          QStyleOptionMenuItem::Separator
                                      ? gap + 1
                                      : line + 10};
    case CT_ProgressBar: return {contents.width(), halfGap};
    default: return fusion();
    }
}

QRect Style::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const
{
    const auto fusion = [&] { return QProxyStyle::subElementRect(element, option, widget); };
    switch (element) {
    case SE_LineEditContents:
        return static_cast<const QStyleOptionFrame*>(option)->lineWidth > 0
                   ? option->rect.adjusted(fieldPadding, 0, -fieldPadding, 0)
                   : option->rect;
    case SE_CheckBoxIndicator:
    case SE_RadioButtonIndicator: return fusion().translated(2, 0);
    case SE_CheckBoxFocusRect:
    case SE_RadioButtonFocusRect: return option->rect;
    case SE_TabWidgetTabContents:
        return QProxyStyle::subElementRect(SE_TabWidgetTabPane, option, widget).adjusted(0, 1, 0, 0);
    default: return fusion();
    }
}

QRect Style::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                            const QWidget* widget) const
{
    const QRect whole = option->rect;
    if (control == CC_ScrollBar)
        return scrollBarPart(*static_cast<const QStyleOptionSlider*>(option), part);
    if (control == CC_ComboBox && part == SC_ComboBoxArrow)
        return whole.adjusted(whole.width() - arrowRoom, 0, 0, 0);
    if (control == CC_ComboBox && part == SC_ComboBoxEditField)
        return whole.adjusted(gap, 2, -arrowRoom, -2);
    if (control == CC_SpinBox && part == SC_SpinBoxEditField)
        return whole.adjusted(fieldPadding, 2, -fieldPadding, -2);
    return QProxyStyle::subControlRect(control, option, part, widget);
}

} // namespace sk::theme
