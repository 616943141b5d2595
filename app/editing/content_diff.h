#pragma once

#include "app/base/task.h"
#include "app/core/entry.h"
#include "app/json/diff.h"
#include "app/json/merge.h"
#include "app/saves/save.h"

namespace sk
{

enum class Part { Value, Users, Attributes };

/// "/Data/Coins", "users/0" or "attributes/version".
QString describe(Part part, const json::Pointer& path);

struct ContentDifference : json::Difference {
    Part part = Part::Value;

    QString where() const { return describe(part, path); }
    /// "number to string"; empty if the type stays.
    QString typeChange() const;
    QString toLine() const;
    QByteArray toJson() const;
    static ContentDifference fromJson(const json::Value& object);
};

using ContentDiff = QList<ContentDifference>;

ContentDiff diff(const Content& before, const Content& after);

struct ContentComparison {
    Content before;
    Content after;
    ContentDiff differences;
};

/// As diff(), without holding the thread.
Task<ContentComparison> compareOnWorker(Content before, Content after);

/// `before` with those of diff()'s differences that are not marked as skipped.
Content patch(const Content& before, const Content& after, const ContentDiff& differences);

struct ContentClash : json::Clash {
    Part part = Part::Value;

    QString where() const { return describe(part, path); }
};

struct ContentMerge {
    Content content;
    QList<ContentClash> clashes;
};

/// Merges an edit of `base` into the current entry, whose lock fields always stay. Clash number i keeps the
/// current value unless keepMine[i] is true.
ContentMerge merge(const Content& base, const Content& mine, const Save& current,
                   const QList<bool>& keepMine = {}, const json::Sums& sums = {});

} // namespace sk
