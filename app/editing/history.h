#pragma once

#include "app/editing/writer.h"
#include "app/saves/restore.h"

namespace sk
{

/// A key's past: Roblox's revisions, those that only the journal still holds, or DataStore2's numbered saves.
class History
{
public:
    History(Writer& writer, Address address, Priority priority = Priority::User);

    History inBackground() const { return {*m_writer, m_address, Priority::Background}; }

    /// Newest first. A numbered save's revision is its number.
    Listing<Revision> revisions() const;
    Task<Result<Entry>> read(Version version) const;
    /// What a deleted key last held.
    Task<Result<Entry>> lastBeforeDeletion() const;

    /// The change that brings back `old`. For a numbered save, it creates the next one.
    Task<Result<Change>> rollbackTo(Entry old, RestoreChoice choice) const;

private:
    Writer* m_writer;
    Address m_address;
    Priority m_priority;
};

} // namespace sk
