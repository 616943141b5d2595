#include "app/sandbox/host.h"

#include "app/sandbox/server.h"

#include <QFutureWatcher>
#include <QPromise>

namespace sk::sandbox
{

Host::Host()
{
    m_there.moveToThread(&m_thread);
    m_thread.start();
}

Host::~Host()
{
    QMetaObject::invokeMethod(&m_there, [this] {
        m_server.reset();
        m_thread.quit();
    });
    m_thread.wait();
}

template <class T>
Task<Result<T>> Host::onThread(std::function<Result<T>()> work)
{
    const auto promise = std::make_shared<QPromise<Result<T>>>();
    Completion<> done;
    QObject here;
    QFutureWatcher<Result<T>> watcher;
    QObject::connect(
        &watcher, &QFutureWatcherBase::finished, &here, [&done] { done.complete(); }, Qt::QueuedConnection);
    watcher.setFuture(promise->future());
    QMetaObject::invokeMethod(&m_there, [promise, work] {
        promise->start();
        promise->addResult(sql::guarded(work));
        promise->finish();
    });
    co_await done;
    co_return watcher.result();
}

Task<Result<std::unique_ptr<Host>>> Host::start(QString folder, quint16 port)
{
    auto host = std::make_unique<Host>();
    const auto open = [self = host.get(), folder, port] {
        self->m_server = std::make_unique<Server>(folder, self->m_clock);
        self->m_server->prepareSampleGame();
        return self->m_server->listen(port);
    };
    const auto listening = co_await host->onThread<quint16>(open);
    if (!listening)
        co_return fail(listening);
    host->m_port = *listening;
    co_return host;
}

Task<Result<>> Host::reset()
{
    return onThread<void>([this] {
        m_server->resetSampleGame();
        return Result<>();
    });
}

Task<Result<Switches>> Host::switches()
{
    return onThread<Switches>([this] { return m_server->world({}).switches(); });
}

Task<Result<>> Host::setSwitch(Switch id, qint64 value)
{
    return onThread<void>([=, this] {
        m_server->world({}).setSwitch(id, value);
        return Result<>();
    });
}

} // namespace sk::sandbox
