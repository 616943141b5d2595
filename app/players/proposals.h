#pragma once

#include "app/cloud/client.h"
#include "app/players/templates.h"

namespace sk
{

/// The templates that a sample of one store's keys suggests: Player_1001 suggests Player_{UserId}.
Templates templatesFor(const QList<Address>& sample);
/// Whether a run of digits could be someone's id.
bool isLikelyUser(QStringView digits);

/// From one page of the store's keys.
Task<Result<Templates>> proposeFor(Client* client, Address store);
/// From the stores' names and one page of each store's keys, for the first 40 stores and the ordered ones
/// given.
Task<Result<Templates>> proposeTemplates(Client* client, QStringList orderedStores);

} // namespace sk
