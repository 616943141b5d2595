#pragma once

#include "app/base/clock.h"

#include <QPointer>

namespace sk::test
{

/// A clock that moves only when it is told to.
class ManualClock : public Clock
{
public:
    explicit ManualClock(Instant start) : m_now(start) {}

    Instant now() const override { return m_now; }
    Instant steadyNow() const override { return m_now; }
    Alarm at(Instant time, std::function<void()> ring) override;

    /// Jumps to the next alarm, unless that is after `limit`, and rings it.
    void advance(Instant limit);
    /// Rings every alarm on the way.
    void advanceBy(Duration span);

private:
    bool ringOne(Instant limit);

    Instant m_now;
    std::multimap<Instant, std::pair<QPointer<QObject>, std::function<void()>>> m_alarms;
};

/// A machine whose date is wrong, beside a service whose date is right.
class WrongClock : public Clock
{
public:
    explicit WrongClock(Clock& right) : m_right(right) {}

    Instant now() const override { return m_right.now() + error; }
    Instant steadyNow() const override { return m_right.steadyNow(); }
    Alarm at(Instant time, std::function<void()> ring) override { return m_right.at(time, std::move(ring)); }

    Duration error{};

private:
    Clock& m_right;
};

} // namespace sk::test
