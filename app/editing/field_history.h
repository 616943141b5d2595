#pragma once

#include "app/editing/history.h"

namespace sk
{

/// What one path held in one revision.
struct FieldPoint {
    Revision revision;
    Result<json::Value> value; ///< absent if the revision has nothing there
};

/// Reads the path in each revision, as background work that costs one read apiece. Points are reported in
/// order.
Task<> readField(History history, QList<Revision> revisions, json::Path path,
                 std::function<void(const FieldPoint&)> report);

} // namespace sk
