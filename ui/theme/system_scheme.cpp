#include "ui/theme/system_scheme.h"

#include <QGuiApplication>
#include <QPalette>
#include <QStyleHints>

#ifdef Q_OS_LINUX
#include <QDBusConnection>
#include <QDBusPendingReply>
#include <QDBusVariant>
#endif

namespace sk::theme
{

SystemScheme::SystemScheme(QObject* parent)
    : QObject(parent), m_dark(QGuiApplication::palette().window().color().lightness() < 128)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QGuiApplication::styleHints(), &QStyleHints::colorSchemeChanged, this,
            [this](Qt::ColorScheme scheme) { setDark(scheme == Qt::ColorScheme::Dark); });
#endif
    askPortal();
}

/// Qt 6.4 does not pass on a Linux desktop's choice, so the desktop's settings portal is asked directly.
void SystemScheme::askPortal()
{
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS"))
        return;
    auto question =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Settings", "Read");
    question << "org.freedesktop.appearance" << "color-scheme";
    QDBusConnection bus = QDBusConnection::sessionBus();
    bus.connect({}, question.path(), question.interface(), "SettingChanged", this, SLOT(askPortal()));
    connect(new QDBusPendingCallWatcher(bus.asyncCall(question), this), &QDBusPendingCallWatcher::finished,
            this, [this](QDBusPendingCallWatcher* call) {
                constexpr uint prefersDark = 1;
                if (const QDBusPendingReply<QDBusVariant> reply = *call; reply.isValid())
                    setDark(reply.value().variant().value<QDBusVariant>().variant().toUInt() == prefersDark);
                call->deleteLater();
            });
#endif
}

void SystemScheme::setDark(bool dark)
{
    if (std::exchange(m_dark, dark) != dark)
        emit changed();
}

} // namespace sk::theme
