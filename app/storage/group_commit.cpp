#include "app/storage/group_commit.h"

namespace sk
{

GroupCommit::~GroupCommit()
{
    flush();
}

Task<Result<>> GroupCommit::commit(std::function<void()> work)
{
    const auto listener = std::make_shared<Listener>();
    enqueue({std::move(work), listener});
    co_return co_await listener->operator co_await();
}

void GroupCommit::soon(std::function<void()> work)
{
    enqueue({std::move(work)});
}

void GroupCommit::enqueue(Waiting waiting)
{
    m_waiting.push_back(std::move(waiting));
    if (!m_due)
        m_due = m_clock.at(m_nextTurn, [this] { tell(); });
}

Result<> GroupCommit::flush(const std::function<void()>& last)
{
    if (m_waiting.empty() && !last)
        return {};
    const std::list<Waiting> batch = std::exchange(m_waiting, {});
    const Instant start = m_clock.steadyNow();
    Result<> done = sql::guarded([&] {
        m_database.transact([&] {
            for (const Waiting& waiting : batch) {
                if (!waiting.listener || !waiting.listener->expired())
                    waiting.work();
            }
            if (last)
                last();
        });
    });
    // However slow the disk is, it gets at most a third of the time.
    m_nextTurn = m_clock.steadyNow() + std::min<Duration>(2 * (m_clock.steadyNow() - start), 100ms);
    for (const Waiting& waiting : batch) {
        if (waiting.listener)
            m_untold.emplace_back(*waiting.listener, done);
    }
    return done;
}

/// Only the alarm resumes those who wait, so that flush() can be called from anywhere.
void GroupCommit::tell()
{
    const Alarm ringing = std::move(m_due);
    flush();
    for (const auto& [waiting, result] : std::exchange(m_untold, {})) {
        if (const auto listener = waiting.lock())
            listener->complete(result);
    }
}

} // namespace sk
