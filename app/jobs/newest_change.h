#pragma once

#include "app/jobs/jobs.h"

namespace sk
{

/// A single change, or a whole job.
using UndoTarget = std::variant<RecordId, JobId>;

/// What an undo that names nothing means: the last thing that was done and has not been taken back. If that
/// cannot be undone it is an error, since whatever lies behind it is not what the person has in mind.
Result<UndoTarget> newestChange(Journal& journal, Jobs& jobs);

} // namespace sk
