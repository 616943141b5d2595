#pragma once

#include <QElapsedTimer>
#include <QWidget>

#include <functional>

namespace sk::bench
{

inline double secondsOn(const QElapsedTimer& timer)
{
    return double(timer.nsecsElapsed()) / 1e9;
}

void showAndWait(QWidget& window);
/// From the act until `done` holds and the display has the pixels. It tells that, and the longest stall.
void measure(const QString& name, const std::function<void()>& act, const std::function<bool()>& done = {});
void measureMedian(const QString& name, int runs, const std::function<void()>& act,
                   const std::function<bool()>& done = {});

} // namespace sk::bench
