#pragma once

#include "app/models/field_history_model.h"

#include <QWidget>

namespace sk
{

/// A number across revisions, oldest on the left, with its largest drop marked.
class FieldPlot : public QWidget
{
    Q_OBJECT

public:
    explicit FieldPlot(const FieldHistoryModel& model);

    void setSelectedRow(int row);

signals:
    void picked(int row);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF area() const;
    qreal xOf(int row) const;

    const FieldHistoryModel& m_model;
    int m_selected = -1;
};

} // namespace sk
