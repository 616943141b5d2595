#include "app/cli/interruption.h"

#include <atomic>
#include <csignal>

namespace sk::cli
{

namespace
{

std::atomic<bool> wasSignalled = false;

void handleWith(void (*handler)(int))
{
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

/// A handler may do next to nothing, so a timer looks for its mark.
void noteSignal(int number)
{
    wasSignalled = true;
    std::signal(number, SIG_DFL);
}

} // namespace

Interruption::Interruption(std::function<void()> stop)
{
    wasSignalled = false;
    handleWith(noteSignal);
    m_watch.callOnTimeout([this, stop = std::move(stop)] {
        if (!wasSignalled)
            return;
        m_watch.stop();
        stop();
    });
    m_watch.start(20);
}

Interruption::~Interruption()
{
    handleWith(SIG_DFL);
}

} // namespace sk::cli
