#pragma once

#include "app/cloud/client.h"

namespace sk
{

struct Permission {
    QString name; ///< as the Creator Dashboard spells it
    QString purpose;
    bool forChanges = false;
};

/// What a key needs for everything that Storekeeper does.
QList<Permission> neededPermissions();

struct KeyReport {
    QList<Permission> missing;
    bool isComplete = true; ///< false if Roblox would not describe the key, so that only listing was tried
    std::optional<Instant> expires;
};

/// Tries the key on the client's universe, changing nothing.
Task<Result<KeyReport>> checkKey(Client* client, bool readOnly);

} // namespace sk
