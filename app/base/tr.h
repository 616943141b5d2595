#pragma once

#include <QCoreApplication>

namespace sk
{

/// The translation context of code that is not in a QObject.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Storekeeper)
};

} // namespace sk
