#pragma once

#include "app/models/traffic_monitor.h"
#include "app/session/session.h"
#include "ui/widgets/message_bar.h"

#include <QDialog>
#include <QSpinBox>

namespace sk
{

/// The budget's arithmetic with today's numbers, recent use, the owner's quota, and the controls.
class BudgetDialog : public QDialog
{
    Q_OBJECT

public:
    BudgetDialog(QWidget* parent, Session& session, const TrafficMonitor& monitor);

private:
    struct BudgetRow {
        QLabel* sum;
        QLabel* used;
        QWidget* chart;
    };

    QLayout* buildTable();
    QLayout* buildControls();
    void applyControls();
    void showFigures();

    Session& m_session;
    const TrafficMonitor& m_monitor;
    QList<BudgetRow> m_rows;
    QSpinBox* m_share = nullptr;
    QSpinBox* m_players = nullptr;
    QMap<RequestClass, QSpinBox*> m_caps;
    QLabel* m_quota;
    QLabel* m_others;
    MessageBar* m_messages;
};

} // namespace sk
