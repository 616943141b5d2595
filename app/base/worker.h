#pragma once

#include "app/base/task.h"

#include <QObject>
#include <QRunnable>
#include <QSemaphore>

#include <functional>

namespace sk
{

/// One piece of work on a pooled thread. Destroying it withdraws the work, or waits for it if it has begun,
/// so the work may use whatever outlives the errand.
class Errand : QRunnable
{
public:
    /// `done` is called on this thread, and may destroy the errand.
    Errand(std::function<void()> work, std::function<void()> done);
    ~Errand() override;

    /// How many this thread is waiting for. A test's clock stands still meanwhile.
    static int pending();

private:
    void run() override;

    std::function<void()> m_work;
    std::function<void()> m_done;
    QSemaphore m_ended;
    QObject m_home;
};

/// The work must not throw, nor touch anything that this thread changes meanwhile.
template <class Work>
Task<std::invoke_result_t<Work>> onWorker(Work work)
{
    std::optional<std::invoke_result_t<Work>> result;
    Completion<> done;
    const Errand errand([&] { result.emplace(work()); }, [&done] { done.complete(); });
    co_await done;
    co_return std::move(*result);
}

/// For work whose time grows with `bytes`. A little is done at once, since a hand-over would take longer.
template <class Work>
Task<std::invoke_result_t<Work>> onWorkerIfLarge(size_t bytes, Work work)
{
    constexpr size_t large = 200'000;
    if (bytes < large)
        co_return work();
    co_return co_await onWorker(std::ref(work));
}

} // namespace sk
