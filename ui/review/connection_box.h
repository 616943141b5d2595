#pragma once

#include "ui/review/navigator.h"

#include <QCheckBox>
#include <QComboBox>

namespace sk
{

/// Picks one of the known connections. It starts on the workspace's own.
class ConnectionBox : public QComboBox
{
    Q_OBJECT

public:
    explicit ConnectionBox(Navigator& navigator);

    const Connection& connection() const { return m_connections[currentIndex()]; }
    bool isOwn() const { return currentIndex() == 0; }

private:
    QList<Connection> m_connections;
};

/// The box that a change to a production universe needs ticked. Elsewhere it is hidden, and ticked already.
QCheckBox* productionTick(const Connection& connection);
Result<> checkTicked(const QCheckBox* production);

} // namespace sk
