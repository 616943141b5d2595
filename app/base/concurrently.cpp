#include "app/base/concurrently.h"

namespace sk
{

namespace
{

Task<> takeTurns(qsizetype* next, qsizetype count, const std::function<Task<>(qsizetype)>* work)
{
    while (*next < count) {
        Task<> turn = (*work)((*next)++);
        co_await turn;
    }
}

} // namespace

Task<> concurrently(qsizetype count, int width, std::function<Task<>(qsizetype)> work)
{
    qsizetype next = 0;
    std::vector<Task<>> workers;
    while (next < count && std::ssize(workers) < width)
        workers.push_back(takeTurns(&next, count, &work));
    for (Task<>& worker : workers)
        co_await worker;
}

} // namespace sk
