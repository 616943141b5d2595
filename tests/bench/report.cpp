#include "tests/bench/report.h"

#include <QCoreApplication>
#include <QFile>
#include <QTextStream>

namespace sk::bench
{

qint64 memoryOf(qint64 pid, const QByteArray& field)
{
    QFile status(QString("/proc/%1/status").arg(pid));
    const QByteArray text = status.open(QIODevice::ReadOnly) ? status.readAll() : QByteArray();
    const qsizetype at = text.indexOf(field + ':');
    return at < 0 ? 0 : text.mid(at + field.size() + 1).trimmed().split(' ').first().toLongLong() * 1024;
}

void tell(const QString& name, double seconds, double stall)
{
    const qint64 pid = QCoreApplication::applicationPid();
    QTextStream(stdout) << name << '\t' << seconds << '\t' << stall << '\t' << memoryOf(pid, "VmHWM") << '\t'
                        << memoryOf(pid, "VmRSS") << Qt::endl;
}

Figures figuresIn(const QByteArray& output)
{
    Figures figures;
    for (const QByteArray& line : output.split('\n')) {
        if (const QByteArrayList cells = line.split('\t'); cells.size() == 5)
            figures[QString::fromUtf8(cells[0])] = {cells[1].toDouble(), cells[2].toDouble(),
                                                    cells[3].toLongLong(), cells[4].toLongLong()};
    }
    return figures;
}

QString timeText(double seconds)
{
    return seconds >= 1 ? QString::asprintf("%.1f s", seconds)
                        : QString::asprintf(seconds < 0.01 ? "%.1f ms" : "%.0f ms", seconds * 1000);
}

QString megabytes(qint64 bytes)
{
    return bytes > 0 ? QString::number(bytes >> 20) + " MB" : QString();
}

void printHeading(const QString& title, const QStringList& columns)
{
    QTextStream(stdout) << "\n### " << title << "\n\n";
    printRow(columns);
    QTextStream(stdout) << QString("|---").repeated(columns.size()) << '|' << Qt::endl;
}

void printRow(const QStringList& cells)
{
    QTextStream(stdout) << "| " << cells.join(" | ") << " |" << Qt::endl;
}

void printGoalHeading(const QString& title)
{
    printHeading(title, {"Work", "Storekeeper", "Baseline", "Ratio", "Goal", "Peak memory", "Longest stall"});
}

void printGoal(const QString& work, const QString& ours, const QString& baseline, double ratio,
               std::optional<double> goal, const Figure& figure, bool atMost)
{
    QString verdict;
    if (goal)
        verdict = (atMost ? "≤ " : "≥ ") + QString::number(*goal) + "×" +
                  ((atMost ? ratio <= *goal : ratio >= *goal) ? "" : ", **missed**");
    printRow({work, ours, baseline, QString::number(ratio, 'f', ratio < 10 ? 2 : 0) + "×", verdict,
              megabytes(figure.peakBytes), figure.stall > 0 ? timeText(figure.stall) : QString()});
}

void printSpeedUp(const QString& work, const Figure& ours, const Figure& baseline, double goal)
{
    printGoal(work, timeText(ours.seconds), timeText(baseline.seconds), baseline.seconds / ours.seconds, goal,
              ours);
}

void printWithin(const QString& work, const Figure& ours, const Figure& baseline, double goal)
{
    printGoal(work, timeText(ours.seconds), timeText(baseline.seconds), ours.seconds / baseline.seconds, goal,
              ours, true);
}

} // namespace sk::bench
