#pragma once

#include "app/sql/database.h"

namespace sk
{

/// journal.sqlite: changes, drafts, jobs and erasures. They share a file so that they can share a transaction.
sql::Schema journalSchema();

} // namespace sk
