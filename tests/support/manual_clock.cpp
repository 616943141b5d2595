#include "tests/support/manual_clock.h"

namespace sk::test
{

Alarm ManualClock::at(Instant time, std::function<void()> ring)
{
    auto alarm = std::make_unique<QObject>();
    m_alarms.emplace(time, std::pair(alarm.get(), std::move(ring)));
    if (time <= m_now)
        QMetaObject::invokeMethod(
            alarm.get(),
            [this] {
                while (ringOne(m_now)) {
                }
            },
            Qt::QueuedConnection);
    return alarm;
}

void ManualClock::advance(Instant limit)
{
    if (!ringOne(limit) && limit != Instant::max())
        m_now = limit;
}

void ManualClock::advanceBy(Duration span)
{
    const Instant end = m_now + span;
    while (ringOne(end)) {
    }
    m_now = end;
}

bool ManualClock::ringOne(Instant limit)
{
    while (!m_alarms.empty() && m_alarms.begin()->first <= limit) {
        const auto due = m_alarms.extract(m_alarms.begin());
        if (due.mapped().first) {
            m_now = std::max(m_now, due.key());
            due.mapped().second();
            return true;
        }
    }
    return false;
}

} // namespace sk::test
