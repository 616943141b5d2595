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

    virtual Instant now() const = 0;
    [[nodiscard]] virtual Alarm at(Instant time, std::function<void()> ring) = 0;

    [[nodiscard]] Alarm after(Duration delay, std::function<void()> ring);
    Task<> sleep(Duration delay);
};

class SystemClock : public Clock
{
public:
    Instant now() const override;
    Alarm at(Instant time, std::function<void()> ring) override;
};

} // namespace sk
