#pragma once

#include "app/base/instant.h"

#include <array>

namespace sk
{

struct RetryRule {
    Fault fault;
    int readAttempts;
    int writeAttempts;
    Duration firstPause; ///< doubles each time, with up to a quarter of jitter
};

/// A write goes out again here only when it is known not to have landed. The write path settles the rest.
inline constexpr std::array retryPolicy{
    RetryRule{Fault::Throttled, 8, 8, 500ms},
    RetryRule{Fault::ServiceError, 6, 1, 250ms},
    RetryRule{Fault::NoAnswer, 6, 1, 250ms},
    RetryRule{Fault::BadReply, 6, 1, 250ms},
};

/// The pause after the given attempt, counting from 1.
constexpr Duration backOff(Duration firstPause, int attempt, Duration longest = 32s)
{
    return std::min(firstPause * (1 << std::min(attempt - 1, 16)), longest);
}

/// Whether a write that ended this way may have been carried out all the same.
constexpr bool mayHaveLanded(Fault fault)
{
    return fault == Fault::ServiceError || fault == Fault::NoAnswer || fault == Fault::BadReply;
}

} // namespace sk
