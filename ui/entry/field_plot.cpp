#include "ui/entry/field_plot.h"

#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace sk
{

FieldPlot::FieldPlot(const FieldHistoryModel& model) : m_model(model)
{
    setAccessibleName(tr("Plot of the values in the table"));
    setFixedHeight(170);
    connect(&model, &FieldHistoryModel::rowsInserted, this, [this](const QModelIndex&, int row) {
        if (m_model.number(row))
            show();
        update();
    });
    connect(&model, &FieldHistoryModel::modelReset, this, &QWidget::hide);
    hide();
}

void FieldPlot::setSelectedRow(int row)
{
    m_selected = row;
    update();
}

QRectF FieldPlot::area() const
{
    const int text = fontMetrics().height() + theme::gap;
    return QRectF(rect()).adjusted(2 * theme::gap, text, -2 * theme::gap, -text);
}

qreal FieldPlot::xOf(int row) const
{
    return area().right() - area().width() * row / std::max(1, m_model.size() - 1);
}

void FieldPlot::paintEvent(QPaintEvent* /*event*/)
{
    double low = 0;
    double high = 0;
    for (int row = 0; row < m_model.size(); ++row) {
        low = std::min(low, m_model.number(row).value_or(0));
        high = std::max(high, m_model.number(row).value_or(0));
    }
    const auto pointOf = [&](int row) {
        return QPointF(xOf(row), area().bottom() - area().height() * (*m_model.number(row) - low) /
                                                       (high > low ? high - low : 1));
    };
    const theme::Colours& colours = theme::colours();
    QPainter painter(this);
    painter.fillRect(rect(), colours.surface);
    painter.setPen(colours.border);
    painter.drawLine(area().topLeft(), area().topRight());
    painter.drawLine(area().bottomLeft(), area().bottomRight());
    painter.setPen(colours.muted);
    const QRectF text =
        QRectF(rect()).adjusted(2 * theme::gap, theme::halfGap, -2 * theme::gap, -theme::halfGap);
    const auto when = [this](int row) { return m_model.cell(row, FieldHistoryModel::When).text; };
    painter.drawText(text, Qt::AlignTop | Qt::AlignLeft, QLocale().toString(high, 'g', 12));
    painter.drawText(text, Qt::AlignBottom | Qt::AlignLeft, when(m_model.size() - 1));
    painter.drawText(text, Qt::AlignBottom | Qt::AlignRight, when(0));

    const int drop = m_model.largestDrop();
    if (drop >= 0) {
        painter.setPen(colours.bad);
        painter.drawText(
            text, Qt::AlignTop | Qt::AlignRight,
            tr("Largest drop: %1, %2").arg(m_model.cell(drop, FieldHistoryModel::Step).text, when(drop)));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = m_model.size() - 1; row >= 0; --row) {
        if (!m_model.number(row))
            continue;
        const QColor colour = row == drop ? colours.bad : colours.accent;
        painter.setPen(QPen(colour, row == drop ? 3 : 1.5));
        if (m_model.number(row + 1))
            painter.drawLine(pointOf(row + 1), pointOf(row));
        painter.setBrush(row == m_selected ? colours.surface : colour);
        const qreal radius = row == m_selected ? 5 : 2;
        painter.drawEllipse(pointOf(row), radius, radius);
    }
}

void FieldPlot::mousePressEvent(QMouseEvent* event)
{
    const int last = m_model.size() - 1;
    emit picked(std::clamp(qRound((area().right() - event->position().x()) / area().width() * last), 0, last));
}

} // namespace sk
