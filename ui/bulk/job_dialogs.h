#pragma once

#include "ui/review/navigator.h"

namespace sk
{

// Each asks what the job is to do, makes it, and opens its page. One that writes starts as a plan.
Task<> askForExport(Navigator* navigator, ChosenKeys chosen);
Task<> askForImport(Navigator* navigator);
Task<> askForBulkChange(Navigator* navigator, ChosenKeys chosen);

Task<Result<>> startJob(Navigator* navigator, JobSpec spec, QList<Address> keys,
                        Jobs::Repeat repeat = Jobs::Repeat::OnlyTheRest);

} // namespace sk
