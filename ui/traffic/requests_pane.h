#pragma once

#include "app/models/requests_model.h"
#include "app/models/traffic_monitor.h"

#include <QWidget>

namespace sk
{

class RequestsPane : public QWidget
{
    Q_OBJECT

public:
    RequestsPane(const RequestLog& log, const TrafficMonitor& monitor);

private:
    RequestsModel m_model;
};

} // namespace sk
