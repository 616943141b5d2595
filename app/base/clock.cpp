#include "app/base/clock.h"

#include <QTimer>

namespace sk
{

Alarm Clock::after(Duration delay, std::function<void()> ring)
{
    return at(steadyNow() + delay, std::move(ring));
}

Task<> Clock::sleep(Duration delay)
{
    Completion<> rung;
    const Alarm alarm = after(delay, [&rung] { rung.complete(); });
    co_await rung;
}

Instant SystemClock::now() const
{
    return std::chrono::system_clock::now();
}

Instant SystemClock::steadyNow() const
{
    return Instant(std::chrono::steady_clock::now().time_since_epoch());
}

Alarm SystemClock::at(Instant time, std::function<void()> ring)
{
    auto timer = std::make_unique<QTimer>();
    timer->setSingleShot(true);
    timer->setTimerType(Qt::PreciseTimer);
    timer->callOnTimeout(std::move(ring));
    timer->start(ceil<std::chrono::milliseconds>(std::clamp<Duration>(time - steadyNow(), 0s, 500h)));
    return timer;
}

} // namespace sk
