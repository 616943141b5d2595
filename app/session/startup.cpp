#include "app/session/startup.h"

#include "app/session/language.h"

#include <QCoreApplication>

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif
#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sk
{

namespace
{

/// A job holds hundreds of connections, and Qt aborts when it runs out of files. macOS allows 256 at first.
void allowManyOpenFiles()
{
#ifdef Q_OS_UNIX
    constexpr rlim_t wanted = 8192;
    if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0 && files.rlim_cur < wanted) {
        files.rlim_cur = std::min(wanted, files.rlim_max);
        setrlimit(RLIMIT_NOFILE, &files);
    }
#endif
}

} // namespace

void prepareApplication()
{
    allowManyOpenFiles();
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, 4); // each reserves 64 MB of address space, and a job has dozens of threads
#endif
    // Each network manager has a thread, and none of them needs GLib's slower event loop.
    qputenv("QT_NO_THREADED_GLIB", "1");
    QCoreApplication::setApplicationName("Storekeeper");
    QCoreApplication::setApplicationVersion(STOREKEEPER_VERSION);
    useLanguageFor(QCoreApplication::arguments());
}

} // namespace sk
