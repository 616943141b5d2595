#pragma once

#include "app/core/entry.h"
#include "app/json/pointer.h"

namespace sk
{

enum class LibraryId {
    None,
    ProfileStore,
    ProfileService,
    Lapis,
    DocumentService,
    DataKeep,
    Nevermore,
    Suphi,
    Lyra,
    DataStore2,
    Sample
};

QList<LibraryId> allLibraries();
/// In lower case, for settings and scripts.
QString idOf(LibraryId id);
QString nameOf(LibraryId id);
Result<LibraryId> parseLibrary(const QString& text);

/// A place in an entry's value or, if it says so, in its attributes.
struct Field {
    json::Pointer path;
    json::Value Content::* part = &Content::value;

    json::Value in(const Content& content) const { return path.find(content.*part); }
};

/// A session lock that is kept in the entry.
struct Lock {
    Field holder;              ///< the lock is held while this is set
    std::optional<Field> time; ///< Unix seconds; without it, the revision's time counts
    Duration timeout{};
    QByteArray released; ///< what the holder becomes; empty if it is removed

    bool isHeldIn(const Content& content) const;
};

/// Part of an envelope, without which the game resets or misreads the save.
struct EnvelopePart {
    enum class Type { Table, List, Number, String, Boolean };

    json::Pointer path;
    Type type = Type::Table;
    bool isOptional = false;

    bool isSoundIn(const json::Value& value) const;
};

/// How one of the common save libraries wraps a player's data. docs/safety.md has the table.
struct SaveLibrary {
    LibraryId id = LibraryId::None;
    QString name;
    json::Pointer data;

    QList<Lock> locks;            ///< empty if the entry shows none
    QList<Field> lockRequests;    ///< go with a lock when it is released
    QList<Field> lockBookkeeping; ///< stay when it is released

    QList<EnvelopePart> envelope;
    QList<json::Pointer> versions; ///< say which schema the data is in, so they go wherever it goes
    std::optional<json::Pointer> messageQueue;
    /// Set while the data is in other entries, or is about to be changed by a trade.
    std::optional<json::Pointer> shard;
    std::optional<json::Pointer> transaction;

    /// The game overwrites the entry's metadata with these copies at each save.
    std::optional<json::Pointer> usersCopy;
    std::optional<json::Pointer> attributesCopy;

    /// All that a write takes from the current entry.
    QList<Field> lockFields() const;
};

/// The library that is known to have written the entry, or the one that is named.
std::optional<SaveLibrary> libraryFor(const Address& address, const Content& content,
                                      std::optional<LibraryId> named);

} // namespace sk
