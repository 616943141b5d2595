#pragma once

#include "app/core/entry.h"
#include "app/json/pointer.h"

namespace sk
{

/// How one of the common save libraries wraps a player's data. docs/safety.md has the table.
struct SaveLibrary {
    QString name;
    bool (*recognises)(const Address&, const Content&) = nullptr;
    json::Pointer data;

    /// Null if the lock is kept where Open Cloud cannot see it.
    bool (*isLocked)(const Content&) = nullptr;
    std::optional<json::Pointer> lockTime; ///< Unix seconds; without it, the revision's time counts
    Duration lockTimeout{};
    QList<json::Pointer> lockFields;
    QList<json::Pointer> lockAttributes;
    /// The unlocked form: each path gets this text, or is removed if the text is empty.
    QList<std::pair<json::Pointer, QByteArray>> unlocked;

    QList<json::Pointer> tables;   ///< the game resets the save if one of these is no table
    QList<json::Pointer> required; ///< the game misreads the save without these
    QList<json::Pointer> versions; ///< say which schema the data is in, so they go wherever it goes
    QList<json::Pointer> noRollback;
    std::optional<json::Pointer> messageQueue;
    /// The game overwrites the entry's metadata with these copies at each save.
    std::optional<json::Pointer> usersCopy;
    std::optional<json::Pointer> attributesCopy;
};

/// Null for a value that no library is known to have written.
const SaveLibrary* recognise(const Address& address, const Content& content);

/// Whether the names fit DataStore2, which keeps a player's saves under numbered keys in a store NAME/USERID.
bool looksLikeNumberedSave(const Address& address);

} // namespace sk
