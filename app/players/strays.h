#pragma once

#include "app/cloud/client.h"
#include "app/players/templates.h"

namespace sk
{

/// What a search of every store found of some players, outside the places that their templates name.
struct Strays {
    QList<std::pair<UserId, Address>> found;
    /// Deleted already, though their values could still be brought back.
    QList<std::pair<UserId, Address>> deleted;
    QList<std::pair<Address, Error>> failures;
    /// Too large to list whole, so they were searched for keys of the forms that their first pages hold.
    QStringList sampledStores;
};

struct StrayQuery {
    QList<UserId> users;
    Templates templates;
    Places covered;
    QStringList stores;
    QStringList leaderboards;
    QList<Address> journalled; ///< this machine holds values of these, whether or not a listing shows them
};

/// Looks for the players' ids in the names of stores, scopes and keys. Stores that belong to other players are
/// not looked into.
Task<Strays> findStrays(Client* client, StrayQuery query);

} // namespace sk
