#include "app/session/startup.h"

#include "app/session/language.h"

#include <QCoreApplication>

namespace sk
{

void prepareApplication()
{
    // Each network manager has a thread, and none of them needs GLib's slower event loop.
    qputenv("QT_NO_THREADED_GLIB", "1");
    QCoreApplication::setApplicationName("Storekeeper");
    QCoreApplication::setApplicationVersion(STOREKEEPER_VERSION);
    useLanguageFor(QCoreApplication::arguments());
}

} // namespace sk
