#pragma once

#include "app/files/key_file.h"
#include "app/players/players.h"

namespace sk
{

/// A key file, and what was said beside it.
struct KeySource {
    QString name; ///< for messages
    QByteArray text;
    Address place;             ///< the store, and the scope of rows that name none
    bool isScopeGiven = false; ///< then no row may name another
    QString column;
};

struct KeyList {
    QList<Address> keys; ///< without repeats, in the file's order; none at all is nothing to do
    QStringList remarks; ///< what was passed over, for people
};

/// Works out which keys a file means. Where the store's keys follow a template, a bare user id stands for that
/// player's key. A line that can be read in two ways means whichever key the store has, and is refused if it
/// has both. `client` is the store's universe.
Task<Result<KeyList>> keysFromFile(Client* client, Templates saved, KeySource source);

} // namespace sk
