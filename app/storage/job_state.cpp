#include "app/storage/job_state.h"

#include "app/base/tr.h"

#include <numeric>

namespace sk
{

QString idOf(Verdict verdict)
{
    return std::array{"todo",    "done",          "unchanged",  "absent",  "missing",
                      "no-path", "created-since", "no-history", "exists",  "erased",
                      "locked",  "conflict",      "failed",     "unknown", "already"}
        .at(size_t(verdict));
}

QString describe(Verdict verdict, bool inPlan)
{
    switch (verdict) {
    case Verdict::Todo: return Tr::tr("To do");
    case Verdict::Done: return inPlan ? Tr::tr("Will change") : Tr::tr("Done");
    case Verdict::Unchanged: return Tr::tr("Unchanged");
    case Verdict::Absent: return Tr::tr("Not there");
    case Verdict::Missing: return Tr::tr("Not found");
    case Verdict::NoPath: return Tr::tr("Without the path");
    case Verdict::CreatedSince: return Tr::tr("Created since");
    case Verdict::NoHistory: return Tr::tr("Without history");
    case Verdict::Exists: return Tr::tr("Not overwritten");
    case Verdict::Erased: return Tr::tr("Erased player");
    case Verdict::Locked: return Tr::tr("Locked");
    case Verdict::Conflict: return Tr::tr("Conflict");
    case Verdict::Failed: return Tr::tr("Failed");
    case Verdict::Unknown: return Tr::tr("Outcome unknown");
    case Verdict::Already: return Tr::tr("Already done");
    }
    return {};
}

qint64 JobCounts::between(Verdict first, Verdict last) const
{
    return std::accumulate(counts.begin() + int(first), counts.begin() + int(last) + 1, qint64(0));
}

} // namespace sk
