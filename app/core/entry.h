#pragma once

#include "app/base/instant.h"
#include "app/core/address.h"
#include "app/json/parse.h"

namespace sk
{

/// Everything that a write replaces. Without a value, it stands for an entry that does not exist.
struct Content {
    json::Value value;
    QList<UserId> users;
    json::Value attributes = noAttributes();

    bool exists() const { return bool(value); }

    static json::Value noAttributes();
    /// As one JSON object, which fromJson() reads.
    QByteArray toText() const;
    static Content fromJson(const json::Value& object);
};

/// What a whole store holds, as an entry, unless it is deleted.
Content activeStore();

/// Whether a game could tell the two apart.
bool sameMeaning(const Content& left, const Content& right);
/// Whether the two are the same to the letter, white space aside.
bool sameSpelling(const Content& left, const Content& right);

QByteArray usersToJson(const QList<UserId>& users);
/// Reads both 1001 and "users/1001".
QList<UserId> usersFromJson(const json::Value& array);

struct Entry {
    Address address;
    Content content;
    RevisionId revision;
    Instant time;    ///< when this revision was written
    Instant created; ///< when the first one was
    Instant seenAt;  ///< the service's own clock when it answered

    bool exists() const { return content.exists(); }
    /// By the service's clock, a time at which it held this. An ordered entry has no time of its own.
    Instant asOf() const { return time == Instant() ? seenAt : time; }

    /// The one-line record of the command line and of exports.
    QByteArray toRecord() const;
    static Entry fromRecord(const json::Value& record);
};

struct Revision {
    RevisionId id;
    Instant time;
    bool deleted = false;
    bool local = false; ///< Roblox has dropped it, and the journal holds it
};

} // namespace sk
