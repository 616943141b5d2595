#pragma once

#include "app/models/cell.h"
#include "app/net/network.h"

namespace sk
{

/// The budget and the queue as the window shows them: sampled, so that a busy queue cannot flood the screen.
class TrafficMonitor : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype historyLength = 180;

    explicit TrafficMonitor(Network& network);

    const QList<BudgetUsage>& usage() const { return m_usage; }
    /// How full a budget was, from 0 to 1, once a second.
    const QList<double>& history(qsizetype budget) const { return m_history[budget]; }
    /// "2 queued · retry in 4 s".
    Cell status() const;
    /// What the latest replies said of the owner's quota, one line for each endpoint.
    QStringList ownerQuotas() const;

signals:
    void updated();

private:
    void sample();
    void tick();

    Network& m_network;
    QList<BudgetUsage> m_usage;
    QList<QList<double>> m_history;
    QString m_trouble;
    Alarm m_second;
    Alarm m_soon;
};

} // namespace sk
