#include "app/base/worker.h"

#include <QThreadPool>

namespace sk
{

namespace
{

thread_local int pendingErrands = 0;

} // namespace

Errand::Errand(std::function<void()> work, std::function<void()> done)
    : m_work(std::move(work)), m_done(std::move(done))
{
    ++pendingErrands;
    setAutoDelete(false);
    QThreadPool::globalInstance()->start(this);
}

Errand::~Errand()
{
    --pendingErrands;
    if (!QThreadPool::globalInstance()->tryTake(this))
        m_ended.acquire();
}

int Errand::pending()
{
    return pendingErrands;
}

void Errand::run()
{
    m_work();
    QMetaObject::invokeMethod(&m_home, std::move(m_done), Qt::QueuedConnection);
    m_ended.release();
}

} // namespace sk
