#include "app/editing/field_history.h"

#include "app/json/print.h"

namespace sk
{

namespace
{

Task<FieldPoint> readPoint(History history, Revision revision, json::Path path)
{
    if (revision.deleted)
        co_return FieldPoint{revision, json::Value()};
    const Version version{revision.id};
    const auto entry = co_await history.inBackground().read(version);
    if (!entry)
        co_return FieldPoint{revision, fail(entry)};
    revision.time = entry->time;
    // A copy, so that the point does not keep the whole revision in memory.
    co_return FieldPoint{revision, json::read(json::compact(path.find(readable(entry->content).value)))};
}

} // namespace

Task<> readField(History history, QList<Revision> revisions, json::Path path,
                 std::function<void(const FieldPoint&)> report)
{
    constexpr size_t readAhead = 16;
    std::deque<Task<FieldPoint>> reads;
    while (!revisions.isEmpty() || !reads.empty()) {
        while (!revisions.isEmpty() && reads.size() < readAhead)
            reads.push_back(readPoint(history, revisions.takeFirst(), path));
        const FieldPoint point = co_await reads.front();
        reads.pop_front();
        report(point);
    }
}

} // namespace sk
