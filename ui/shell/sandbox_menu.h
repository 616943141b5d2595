#pragma once

#include "app/session/environment.h"

#include <QMenu>

namespace sk
{

/// Fills a menu with the sandbox's switches.
class SandboxMenu : public QObject
{
    Q_OBJECT

public:
    SandboxMenu(QMenu* menu, Environment& environment);

signals:
    void flipped();
    void failed(const sk::Error& error);

private:
    Task<> showValues();
    Task<> flip(QList<std::pair<sandbox::Switch, qint64>> values);

    Environment& m_environment;
    QList<std::pair<sandbox::SwitchInfo, QAction*>> m_switches;
    TaskGroup m_tasks;
};

} // namespace sk
