#pragma once

#include "app/saves/rules.h"

namespace sk
{

/// An entry together with what its value means: the store's rules, the save library, and what that library
/// keeps in other entries. Whatever changes or judges a save takes one of these, so that none can forget the
/// rules.
struct Save : Entry {
    Save() = default;
    Save(const Entry& entry, StoreRules storeRules);

    StoreRules rules;
    std::optional<SaveLibrary> library;
    /// Lyra's lock, in a game that keeps its locks in a data store. It does not exist while nobody holds it.
    std::optional<Entry> lockEntry;
    /// What a deleted entry last held. It is read only for a change that keeps some of today's paths.
    std::optional<Entry> beforeDeletion;

    /// The library of other content for the same key, with the game's own lock if the rules name one.
    std::optional<SaveLibrary> libraryOf(const Content& other) const;
};

/// The content as people read and edit it, which is as it is stored unless all of it is compressed.
Content readable(const Content& stored);
/// The reverse, in the manner of the stored versions that it was made from.
Result<Content> storable(const Content& edited, const QList<Content>& like);

} // namespace sk
