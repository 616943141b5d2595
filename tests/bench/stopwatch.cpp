#include "tests/bench/stopwatch.h"

#include "tests/bench/report.h"

#include <QAbstractEventDispatcher>
#include <QGuiApplication>
#include <QTest>
#include <QTimer>

namespace sk::bench
{

namespace
{

Figure timeOnce(const QString& name, const std::function<void()>& act, const std::function<bool()>& done)
{
    Figure figure;
    QElapsedTimer total;
    QElapsedTimer turn;
    // A timer that is always due fires once in each turn of the event loop, as input would be handled.
    const auto endTurn = [&] {
        figure.stall = std::max(figure.stall, secondsOn(turn));
        turn.start();
    };
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.callOnTimeout(endTurn);
    pulse.start(1);
    total.start();
    turn.start();
    act();
    while (done && !done()) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        if (total.hasExpired(900'000))
            qFatal("%s never ended.", qPrintable(name));
    }
    QGuiApplication::sync();
    endTurn();
    figure.seconds = secondsOn(total);
    return figure;
}

} // namespace

void showAndWait(QWidget& window)
{
    window.resize(1280, 720);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window))
        qFatal("The window did not appear.");
    window.activateWindow();
    QTest::qWait(200);
}

void measure(const QString& name, const std::function<void()>& act, const std::function<bool()>& done)
{
    measureMedian(name, 1, act, done);
}

void measureMedian(const QString& name, int runs, const std::function<void()>& act,
                   const std::function<bool()>& done)
{
    std::vector<Figure> figures(runs);
    std::ranges::generate(figures, [&] { return timeOnce(name, act, done); });
    std::ranges::sort(figures, {}, &Figure::seconds);
    tell(name, figures[runs / 2].seconds, std::ranges::max(figures, {}, &Figure::stall).stall);
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

} // namespace sk::bench
