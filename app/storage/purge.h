#pragma once

#include "app/sql/database.h"
#include "app/storage/realm.h"

namespace sk
{

// Both throw sql::Failure, and take one pass over the journal however many places there are.

/// Takes the values of these places out of the journal, drafts, waiting edits and jobs, and out of whatever was
/// copied from them. The records stay, so that jobs and the audit trail add up.
void purgePlaces(sql::Database& database, const Realm& realm, const Places& places);
/// The copies of these places that may still hold their data.
QStringList describeCopies(sql::Database& database, const Realm& realm, const Places& places);

} // namespace sk
