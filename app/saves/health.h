#pragma once

#include "app/saves/presence.h"

namespace sk
{

struct Finding {
    bool isProblem = false;
    QString text;
};

/// Why a player might fail to load: the lock, the envelope and the size.
QList<Finding> checkHealth(const Save& save);

} // namespace sk
