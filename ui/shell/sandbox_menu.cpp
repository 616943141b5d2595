#include "ui/shell/sandbox_menu.h"

namespace sk
{

SandboxMenu::SandboxMenu(QMenu* menu, Environment& environment) : m_environment(environment)
{
    menu->addSeparator();
    const std::array groups{menu->addMenu(tr("The &Game")), menu->addMenu(tr("&Faults")),
                            menu->addMenu(tr("&Undocumented Behaviour"))};
    QList<std::pair<sandbox::Switch, qint64>> allOff;
    for (const sandbox::SwitchInfo& info : sandbox::allSwitches()) {
        QAction* action = groups[size_t(info.group)]->addAction(info.label);
        action->setCheckable(true);
        connect(action, &QAction::triggered, this,
                [this, info](bool on) { m_tasks.add(flip({{info.id, on ? info.on : info.off}})); });
        m_switches.append({info, action});
        allOff.append({info.id, info.off});
    }
    menu->addAction(tr("Turn Everything &Off"), this, [this, allOff] { m_tasks.add(flip(allOff)); });
    // Another program may have flipped them.
    connect(menu, &QMenu::aboutToShow, this, [this] { m_tasks.add(showValues()); });
}

Task<> SandboxMenu::showValues()
{
    const auto host = co_await m_environment.sandbox();
    if (!host)
        co_return;
    const auto values = co_await (*host)->switches();
    for (const auto& [info, action] : std::as_const(m_switches))
        action->setChecked(values && values->value(info.id) != info.off);
}

Task<> SandboxMenu::flip(QList<std::pair<sandbox::Switch, qint64>> values)
{
    const auto host = co_await m_environment.sandbox();
    Result<> done = host.map([](sandbox::Host*) {});
    for (qsizetype i = 0; done && i < values.size(); ++i)
        done = co_await (*host)->setSwitch(values[i].first, values[i].second);
    if (done)
        emit flipped();
    else
        emit failed(done.error());
}

} // namespace sk
