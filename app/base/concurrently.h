#pragma once

#include "app/base/task.h"

#include <functional>
#include <vector>

namespace sk
{

/// Does `work(0)` to `work(count - 1)`, at most `width` of them at a time.
Task<> concurrently(qsizetype count, int width, std::function<Task<>(qsizetype)> work);

} // namespace sk
