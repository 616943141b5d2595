#include "app/cli/run.h"
#include "app/session/startup.h"

#include <QCoreApplication>
#include <QFile>
#include <QTimer>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace
{

sk::Task<> runAndExit(sk::cli::Streams streams, sk::Clock* clock)
{
    const int code = co_await sk::cli::run(QCoreApplication::arguments().mid(1), streams, clock);
    QCoreApplication::exit(code);
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication application(argc, argv);
    sk::prepareApplication();
    QFile in;
    QFile out;
    QFile err;
    if (!in.open(stdin, QIODevice::ReadOnly) || !out.open(stdout, QIODevice::WriteOnly) ||
        !err.open(stderr, QIODevice::WriteOnly))
        return 1;

    sk::SystemClock clock;
    sk::Task<> command;
    QTimer::singleShot(0, &application,
                       [&] { command = runAndExit({in, out, err, isatty(err.handle()) != 0}, &clock); });
    return QCoreApplication::exec();
}
