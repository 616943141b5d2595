#pragma once

#include "app/files/key_file.h"
#include "app/players/players.h"

namespace sk
{

/// Reads a key file for one store. Where the store's keys follow a template, a bare user id stands for that
/// player's key. `client` is the store's universe.
Task<Result<KeyFile>> keysFromFile(Client* client, Templates saved, QString path, Address place,
                                   QString column);

} // namespace sk
