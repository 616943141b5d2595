#pragma once

#include "app/models/queue_model.h"
#include "app/models/traffic_monitor.h"
#include "ui/widgets/actions.h"

#include <QWidget>

namespace sk
{

class QueuePane : public QWidget
{
    Q_OBJECT

public:
    QueuePane(Network& network, const TrafficMonitor& monitor, Actions& actions);

private:
    QueueModel m_model;
};

} // namespace sk
