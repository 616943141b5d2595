#include "ui/traffic/budget_meter.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace sk
{

namespace
{

constexpr int narrowestBar = 12;
constexpr int widestBar = 44;

QString figures(const BudgetUsage& usage)
{
    return describeCount(usage.used) + '/' + describeCount(usage.limit());
}

} // namespace

BudgetMeter::BudgetMeter(const TrafficMonitor& monitor) : m_monitor(monitor)
{
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setAccessibleName(tr("Budget"));
    setToolTip(tr("This machine's requests in the last minute, against its allowance. Click for details."));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(&monitor, &TrafficMonitor::updated, this, [this] {
        QStringList words;
        for (const BudgetUsage& usage : shownBudgets())
            words << usage.budget.describe() + ' ' + figures(usage);
        setText((words << m_monitor.status().text).join("; "));
    });
}

QSize BudgetMeter::sizeHint() const
{
    return {640, fontMetrics().height() + theme::gap};
}

QList<BudgetUsage> BudgetMeter::shownBudgets() const
{
    QList<BudgetUsage> shown;
    std::optional<BudgetUsage> busiest;
    const auto fullness = [](const BudgetUsage& usage) { return qreal(usage.used) / qreal(usage.limit()); };
    for (const BudgetUsage& usage : m_monitor.usage()) {
        if (usage.budget.kind == StoreKind::Standard)
            shown << usage;
        else if (fullness(usage) > (busiest ? fullness(*busiest) : 0))
            busiest = usage;
    }
    return busiest ? shown << *busiest : shown;
}

void BudgetMeter::paintEvent(QPaintEvent* /*event*/)
{
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (hasFocus())
        painter.fillRect(rect(), colours.selection);
    QRect room = rect().adjusted(theme::gap, 0, -theme::gap, 0);
    const Cell status = m_monitor.status();
    painter.setPen(theme::colour(status.tone));
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, status.text);
    room.setRight(room.right() - fontMetrics().horizontalAdvance(status.text) - theme::gap);

    const auto write = [&](const QString& text, const QColor& colour) {
        painter.setPen(colour);
        painter.drawText(room, Qt::AlignVCenter, text);
        room.setLeft(room.left() + fontMetrics().horizontalAdvance(text) + theme::gap - 2);
    };
    // The bars shrink first. Then whole budgets go, since half of a number would mislead.
    const auto widthOfWords = [this](const BudgetUsage& usage) {
        return fontMetrics().horizontalAdvance(usage.budget.describe() + figures(usage)) + 4 * theme::gap;
    };
    const QList<BudgetUsage> budgets = shownBudgets();
    int spare = room.width();
    for (const BudgetUsage& usage : budgets)
        spare -= widthOfWords(usage);
    const int barWidth = std::clamp(spare / std::max(1, int(budgets.size())), narrowestBar, widestBar);
    for (const BudgetUsage& usage : budgets) {
        if (widthOfWords(usage) + barWidth > room.width() + 2 * theme::gap)
            break;
        const qreal fullness = std::min(1.0, qreal(usage.used) / qreal(usage.limit()));
        write(usage.budget.describe(), colours.muted);
        QRectF bar(room.left(), height() / 2.0 - 2, barWidth, 5);
        painter.setPen(Qt::NoPen);
        painter.setBrush(colours.border);
        painter.drawRoundedRect(bar, 2.5, 2.5);
        bar.setWidth(usage.used > 0 ? std::max(4.0, barWidth * fullness) : 0);
        painter.setBrush(usage.heldUntil
                             ? colours.bad
                             : (fullness > 0.9 || usage.loweredRate ? colours.warning : colours.accent));
        painter.drawRoundedRect(bar, 2.5, 2.5);
        room.setLeft(room.left() + barWidth + theme::gap - 2);
        write(figures(usage), usage.heldUntil ? colours.bad : colours.text);
        room.setLeft(room.left() + theme::gap + theme::halfGap);
    }
}

} // namespace sk
