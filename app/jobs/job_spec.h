#pragma once

#include "app/editing/path_edit.h"
#include "app/saves/restore.h"
#include "app/storage/record.h"
#include "app/storage/settings.h"

namespace sk
{

/// Stored by number.
enum class JobKind { Export, Import, Edit, Rollback, Delete, Undelete, Copy, Undo };

/// Never translated, for scripts.
QString idOf(JobKind kind);

/// What a job is to do. It is stored with the job, so that any program can carry it on.
struct JobSpec {
    JobKind kind = JobKind::Export;

    // Which entries. An export that names no store at all takes every standard one, and the ordered ones that
    // are known.
    QStringList stores;
    QStringList orderedStores;
    std::optional<QString> scope; ///< nothing means every scope
    QString prefix;
    QString keysDigest; ///< set if the keys were given, and are not to be listed

    QList<PathEdit> edits;
    std::optional<Instant> time;
    QString timeAsTyped;
    RestoreChoice restore;
    QString file;
    QString fileStamp; ///< tells an export's partial file from others, and an import's file from a changed one
    bool fileIsIncomplete = false;
    QList<json::Path> columns;
    QList<json::Path> emptyColumns; ///< those that no entry turned out to have
    QStringList onlyStores;         ///< of those in an import's file
    QString toStore;
    QString toScope;
    std::optional<ConnectionRef> from; ///< where a copy reads, if that is not the job's own universe
    bool overwrite = false;
    JobId undoes{};
    QString note;

    bool writes() const { return kind != JobKind::Export; }
    /// Where a copied or imported entry goes.
    Address targetOf(Address source) const;
    /// Whether the same command would have made both.
    bool asksTheSameAs(const JobSpec& other) const;
    /// Names the change that it makes: its step, source, target and note, however its keys are chosen. An
    /// import's
    /// source is each record, and not their file. Empty for an export or an undo.
    QString change() const;
    QString describe() const;

    QByteArray toJson() const;
    static JobSpec fromJson(const QByteArray& text);
};

} // namespace sk
