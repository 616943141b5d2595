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
    Alarm at(Instant time, std::function<void()> ring) override;

    /// Jumps to the next alarm, unless that is after `limit`, and rings it.
    void advance(Instant limit);

private:
    bool ringOne(Instant limit);

    Instant m_now;
    std::multimap<Instant, std::pair<QPointer<QObject>, std::function<void()>>> m_alarms;
};

} // namespace sk::test
