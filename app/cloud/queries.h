#pragma once

#include "app/core/entry.h"
#include "app/json/parse.h"

namespace sk
{

/// A page can be short or empty and still have a successor; only an empty token ends a listing.
template <class Item>
struct Page {
    QList<Item> items;
    QString nextToken;
};

struct StoreInfo {
    QString name;
    bool deleted = false;
    std::optional<Instant> expires; ///< when a deleted store goes for good
};

struct StoreQuery {
    QString prefix;
    bool includeDeleted = false;
};

struct KeyQuery {
    QString store;
    std::optional<QString> scope = defaultScope; ///< nothing means every scope
    QString prefix;                              ///< of the key alone
    bool includeDeleted = false;

    bool operator==(const KeyQuery&) const = default;
};

struct OrderedQuery {
    QString store;
    QString scope = defaultScope;
    bool ascending = false;
    std::optional<qint64> min;
    std::optional<qint64> max;
};

struct Score {
    QString key;
    qint64 value = 0;

    /// `place` gives the store and the scope.
    Entry toEntry(const Address& place) const
    {
        return {{place.store, place.scope, key, StoreKind::Ordered}, {json::read(QByteArray::number(value))}};
    }
};

/// Which version of an entry to read; by default the current one.
struct Version {
    RevisionId revision;
    std::optional<Instant> time;

    bool isCurrent() const { return revision.isEmpty() && !time; }
};

/// What must hold for a write to be carried out.
struct Condition {
    RevisionId revision;      ///< empty: the key must not exist
    bool isTombstone = false; ///< the revision is the marker of a deletion
};

} // namespace sk
