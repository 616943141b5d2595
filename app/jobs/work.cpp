#include "app/jobs/work.h"

namespace sk
{

Ruling Ruling::of(const Error& error)
{
    const auto verdict = [&error] {
        switch (error.fault) {
        case Fault::NotFound: return Verdict::Missing;
        case Fault::NoPath: return Verdict::NoPath;
        case Fault::Exists: return Verdict::Exists;
        case Fault::Erased: return Verdict::Erased;
        case Fault::Locked: return Verdict::Locked;
        case Fault::Conflict: return Verdict::Conflict;
        case Fault::OutcomeUnknown: return Verdict::Unknown;
        default: return Verdict::Failed;
        }
    };
    return {verdict(), error.message, {}, error.fault};
}

Task<Result<>> inSteps(Clock* clock, std::function<qint64(int)> step)
{
    constexpr int rowsInOneStep = 2000;
    for (;;) {
        const auto touched = sql::guarded([&] { return step(rowsInOneStep); });
        if (!touched || *touched == 0)
            co_return touched.map([](qint64) {});
        co_await clock->sleep(0s);
    }
}

} // namespace sk
