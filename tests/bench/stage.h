#pragma once

#include "app/sandbox/sample_game.h"
#include "app/sandbox/server.h"
#include "tests/bench/report.h"

#include <QTemporaryDir>

namespace sk::bench
{

constexpr UniverseId universe = sandbox::testUniverse;
constexpr qint64 amplePlayers = 1'000'000;

/// A 2 KB ProfileStore save. One in a hundred has fewer than 10 coins.
QByteArray playerValue(qint64 number);
QString playerKey(qint64 number);

/// The sandbox, served by this process, and the programs that are timed against it.
class Stage
{
public:
    struct Run {
        Figure figure;
        QByteArray output;
    };

    Stage();

    sandbox::World world() { return server.world(universe); }
    void setDelay(int milliseconds) { world().setSwitch(sandbox::Switch::Delay, milliseconds); }
    /// Unless the store is there already.
    void fill(const QString& store, qint64 count, const std::function<QByteArray(qint64)>& value = playerValue);
    void put(const Address& address, const QByteArray& value, Duration age);
    QString path(const QString& name) const { return m_folder.filePath(name); }
    /// The options that lead a program here, with the data folder of that name.
    QStringList options(const QString& data = "data") const;

    /// With `until`, it is ended as soon as that holds.
    Run run(const QString& program, const QStringList& arguments, const std::function<bool()>& until = {});
    Figure command(const QString& line, const QString& data = "data");
    /// One of this program's own parts, in a process of its own.
    Figures part(const QStringList& arguments, const QString& data = "data");

private:
    QTemporaryDir m_folder;
    SystemClock m_clock;

public:
    sandbox::Server server;

private:
    quint16 m_port;
};

QString besideThisProgram(const QString& name);
/// The middle one, by its time.
Figure median(std::vector<Figure> figures);
Figure median(int runs, const std::function<Figure()>& measure);

} // namespace sk::bench
