#pragma once

#include "app/models/traffic_monitor.h"

#include <QAbstractButton>

namespace sk
{

/// Used and allowed for each class, and what the queue is doing. Clicking it opens the details.
class BudgetMeter : public QAbstractButton
{
    Q_OBJECT

public:
    explicit BudgetMeter(const TrafficMonitor& monitor);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    /// Of the ordered budgets, the fullest appears while any is in use.
    QList<BudgetUsage> shownBudgets() const;

    const TrafficMonitor& m_monitor;
};

} // namespace sk
