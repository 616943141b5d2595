#include "tests/bench/stage.h"

#include "app/json/print.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QEventLoop>
#include <QProcess>
#include <QTimer>

namespace sk::bench
{

QByteArray playerValue(qint64 number)
{
    QByteArrayList pets;
    for (qint64 pet = 0; pet < 27; ++pet)
        pets << QString(R"({"Id":"pet-%1","Species":"Otter","Level":%2,"Shiny":false})")
                    .arg((number * 31 + pet) * 2654435761 % 0xffffffff, 8, 16, QChar('0'))
                    .arg(1 + (number + pet) % 30)
                    .toLatin1();
    return R"({"Data":{"Coins":)" + QByteArray::number(number * 7919 % 1000) + R"(,"Pets":[)" + pets.join(',') +
           R"(]},"MetaData":{"ProfileCreateTime":1760000000,"SessionLoadCount":42,"LastUpdate":1767225600,"MetaTags":[]},"GlobalUpdates":[0,[]],"UserIds":[],"RobloxMetaData":[]})";
}

QString playerKey(qint64 number)
{
    return "Player_" + QString::number(100'000'000 + number);
}

QString besideThisProgram(const QString& name)
{
    return QCoreApplication::applicationDirPath() + '/' + name;
}

Stage::Stage() : server(path("server"), m_clock), m_port(server.listen(0).value())
{
    qputenv("STOREKEEPER_API_KEY", "bench-key");
    qputenv("XDG_CACHE_HOME", path("cache").toUtf8());
    world().setSwitch(sandbox::Switch::Players, amplePlayers);
}

void Stage::fill(const QString& store, qint64 count, const std::function<QByteArray(qint64)>& value)
{
    if (world().store(store))
        return;
    world().database().transact([&] {
        for (qint64 number = 0; number < count; ++number)
            put({store, defaultScope, playerKey(number)}, value(number), 48h);
    });
}

void Stage::put(const Address& address, const QByteArray& value, Duration age)
{
    world().append(address, {.time = m_clock.now() - age, .value = value});
}

QStringList Stage::options(const QString& data) const
{
    return {"--universe", idText(universe), "--base-url", "http://127.0.0.1:" + QString::number(m_port),
            "--data-dir", path(data)};
}

Stage::Run Stage::run(const QString& program, const QStringList& arguments, const std::function<bool()>& until)
{
    Run run;
    QProcess child;
    QEventLoop waiting;
    QElapsedTimer timer;
    QTimer sampling;
    const auto sample = [&] {
        run.figure.peakBytes = std::max(run.figure.peakBytes, memoryOf(child.processId(), "VmHWM"));
    };
    const auto end = [&] {
        if (run.figure.seconds == 0)
            run.figure.seconds = double(timer.nsecsElapsed()) / 1e9;
        sample();
        waiting.quit();
    };
    sampling.callOnTimeout(sample);
    QObject::connect(&child, &QProcess::finished, end);
    QTimer watching;
    watching.setTimerType(Qt::PreciseTimer);
    watching.callOnTimeout([&] { until() ? end() : void(); });
    if (until)
        watching.start(1ms);
    child.setProcessChannelMode(QProcess::MergedChannels);
    sampling.start(10ms);
    timer.start();
    child.start(program, arguments);
    if (child.waitForStarted())
        waiting.exec();
    run.output = child.readAll();
    if (until ? !until() : child.error() != QProcess::UnknownError || child.exitCode() != 0)
        qFatal("%s %s failed:\n%s", qPrintable(program), qPrintable(arguments.join(' ')),
               run.output.right(2000).constData());
    child.kill();
    child.waitForFinished();
    return run;
}

Figure Stage::command(const QString& line, const QString& data)
{
    return run(besideThisProgram("storekeeper-cli"), options(data) + QProcess::splitCommand(line)).figure;
}

Figures Stage::part(const QStringList& arguments, const QString& data)
{
    return figuresIn(
        run(QCoreApplication::applicationFilePath(), options(data) + QStringList{"--part"} + arguments).output);
}

Figure median(std::vector<Figure> figures)
{
    std::ranges::sort(figures, {}, &Figure::seconds);
    return figures[figures.size() / 2];
}

Figure median(int runs, const std::function<Figure()>& measure)
{
    std::vector<Figure> figures(runs);
    std::ranges::generate(figures, measure);
    return median(figures);
}

} // namespace sk::bench
