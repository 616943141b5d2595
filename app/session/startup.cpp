#include "app/session/startup.h"

#include <QCoreApplication>
#include <QTranslator>

namespace sk
{

void prepareApplication(QCoreApplication& application)
{
    // Each network manager has a thread, and none of them needs GLib's slower event loop.
    qputenv("QT_NO_THREADED_GLIB", "1");
    QCoreApplication::setApplicationName("Storekeeper");
    QCoreApplication::setApplicationVersion(STOREKEEPER_VERSION);
    // English needs a catalogue too, for its plurals.
    auto* english = new QTranslator(&application);
    if (english->load(":/i18n/storekeeper_en.qm"))
        QCoreApplication::installTranslator(english);
}

} // namespace sk
