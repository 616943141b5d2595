#pragma once

#include <QHash>
#include <QString>

namespace sk::bench
{

/// One timed piece of work.
struct Figure {
    double seconds = 0;
    double stall = 0; ///< the longest time for which a window's thread was held
    qint64 peakBytes = 0;
    qint64 bytes = 0; ///< resident when it ended
};
using Figures = QHash<QString, Figure>;

/// A field of /proc/PID/status, such as VmHWM. 0 once the process has gone.
qint64 memoryOf(qint64 pid, const QByteArray& field);

/// How a child process hands a figure to its parent.
void tell(const QString& name, double seconds, double stall = 0);
Figures figuresIn(const QByteArray& output);

QString timeText(double seconds);
QString megabytes(qint64 bytes);
void printHeading(const QString& title, const QStringList& columns);
void printRow(const QStringList& cells);
void printGoalHeading(const QString& title);
/// The goal is met if `ratio` is at least, or with `atMost` at most, `goal`.
void printGoal(const QString& work, const QString& ours, const QString& baseline, double ratio,
               std::optional<double> goal, const Figure& figure, bool atMost = false);
/// For work that is to be `goal` times as fast as its baseline.
void printSpeedUp(const QString& work, const Figure& ours, const Figure& baseline, double goal);
/// For work that may take `goal` times as long as its baseline.
void printWithin(const QString& work, const Figure& ours, const Figure& baseline, double goal);

} // namespace sk::bench
