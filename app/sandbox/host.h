#pragma once

#include "app/base/clock.h"
#include "app/sandbox/switches.h"

#include <QThread>

namespace sk::sandbox
{

class Server;

/// Serves the sample game from a thread of its own, so that its work never holds up the window.
class Host
{
public:
    /// The first start generates the game, which takes a few seconds.
    static Task<Result<std::unique_ptr<Host>>> start(QString folder, quint16 port);

    Host();
    ~Host();

    quint16 port() const { return m_port; }
    Task<Result<>> reset();
    Task<Result<Switches>> switches();
    Task<Result<>> setSwitch(Switch id, qint64 value);

private:
    template <class T>
    Task<Result<T>> onThread(std::function<Result<T>()> work);

    QThread m_thread;
    QObject m_there;
    SystemClock m_clock;
    std::unique_ptr<Server> m_server;
    quint16 m_port = 0;
};

} // namespace sk::sandbox
