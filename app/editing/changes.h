#pragma once

#include "app/editing/change.h"
#include "app/editing/delta.h"
#include "app/editing/path_edit.h"
#include "app/saves/restore.h"

/// Each kind of change, described for the one write path.
namespace sk::changes
{

/// Refuses a key that exists.
Change create(const Address& address, const Content& content);
/// Replaces the value, and keeps users and attributes.
Change setValue(const Address& address, const json::Value& value, bool mayCreate);
/// Writes what an editor made of `base`, provided that the entry is still that revision.
Change save(const Entry& base, const Content& edited, const QList<Addition>& additions = {});
Change edit(const Address& address, const QList<PathEdit>& edits, NoMatch noMatch = NoMatch::IsError);
Change increment(const Address& address, const json::Value& amount);
Change remove(const Address& address);
/// A delete whose record holds no value, so that it cannot be undone.
Change erase(const Address& address);
Change undeleteStore(const QString& store);
/// `last` is the entry as it was before it was deleted.
Change undelete(const Entry& last);
Change rollback(const Entry& old, const RestoreChoice& choice);
/// A planned rollback, cut down to `part`: the content with only some of its differences made.
Change partOfRollback(const Plan& whole, const Content& part);
Change releaseLock(const Address& address);
/// Reverts just what the record changed, sparing what has happened since.
Result<Change> undo(Journal& journal, RecordId id);
/// Carries out an edit that has waited.
Change fulfil(const Record& waiting);

/// The change for another try, after one from `before` to `after` met a conflict. It then means the same items
/// as it did at first, wherever they have moved.
Change retry(Change change, const Content& before, const Content& after);
/// Makes a change depend on the entry's still being this revision.
Change onlyAt(const RevisionId& revision, Change change);

} // namespace sk::changes
