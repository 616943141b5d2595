#pragma once

#include <QCollator>

namespace sk
{

/// Puts Player_9 before Player_10.
inline bool naturallyBefore(const QString& left, const QString& right)
{
    static const QCollator collator = [] {
        QCollator numeric{QLocale(QLocale::English)};
        numeric.setNumericMode(true);
        return numeric;
    }();
    return collator.compare(left, right) < 0;
}

} // namespace sk
