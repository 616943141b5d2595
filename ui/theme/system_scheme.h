#pragma once

#include <QObject>

namespace sk::theme
{

/// Whether the desktop is set to dark, and when that changes.
class SystemScheme : public QObject
{
    Q_OBJECT

public:
    explicit SystemScheme(QObject* parent);

    bool isDark() const { return m_dark; }

signals:
    void changed();

private slots:
    void askPortal();

private:
    void setDark(bool dark);

    bool m_dark;
};

} // namespace sk::theme
