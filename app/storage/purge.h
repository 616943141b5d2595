#pragma once

#include "app/sql/database.h"
#include "app/storage/realm.h"

namespace sk
{

/// Takes the values of these places out of the journal, drafts, waiting edits and jobs, and out of whatever was
/// copied from them. Returns the copies that may still hold them, described. Throws sql::Failure.
QStringList purgePlaces(sql::Database& database, const Realm& realm, const QList<Address>& places);

} // namespace sk
