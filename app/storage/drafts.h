#pragma once

#include "app/storage/journal.h"

namespace sk
{

/// An editor's contents, exactly as typed, so possibly not valid.
struct Draft {
    QString id;
    Entry base;
    QByteArray text;
    QString users;
    QString attributes;
};

/// Unsaved edits, kept beside the journal so that they survive a closed window or a crash.
class Drafts
{
public:
    explicit Drafts(Journal& journal) : m_journal(journal) {}

    Result<> keep(const Draft& draft);
    Task<Result<>> keepOnWorker(Draft draft);
    Result<> discard(const QString& id);
    /// Takes over the drafts that no running window has open.
    Result<QList<Draft>> adopt();

private:
    Journal& m_journal;
};

} // namespace sk
