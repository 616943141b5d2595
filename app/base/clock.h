#pragma once

#include "app/base/instant.h"
#include "app/base/task.h"

#include <QObject>
#include <functional>
#include <memory>

namespace sk
{

/// Destroying an alarm calls it off.
using Alarm = std::unique_ptr<QObject>;

/// The time and its timers. It is passed in everywhere, so that tests never sleep.
class Clock
{
public:
    virtual ~Clock() = default;

    /// The date and time, which anyone can set.
    virtual Instant now() const = 0;
    /// For waits: it never jumps, and is the same in every program on this machine. It is no date.
    virtual Instant steadyNow() const = 0;
    /// `time` is on the steady clock.
    [[nodiscard]] virtual Alarm at(Instant time, std::function<void()> ring) = 0;

    [[nodiscard]] Alarm after(Duration delay, std::function<void()> ring);
    Task<> sleep(Duration delay);
};

class SystemClock : public Clock
{
public:
    Instant now() const override;
    Instant steadyNow() const override;
    Alarm at(Instant time, std::function<void()> ring) override;
};

} // namespace sk
