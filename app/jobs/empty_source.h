#pragma once

#include "app/jobs/work.h"

namespace sk
{

/// A job that found nothing where it was sent may have been sent to the wrong place. This gives NotFound, with
/// the likely cause, unless the place is right and there is nothing left in it. Where all is well it costs no
/// request.
Task<Result<>> checkSourceWasFound(JobContext* job, QStringList leaderboards);

} // namespace sk
