#pragma once

#include "app/editing/change.h"

namespace sk
{

/// Whose data an entry was, and whose the copy is.
struct Retag {
    UserId from{};
    UserId to{};
};

struct CopyOptions {
    bool overwrite = false;
    std::optional<Retag> retag;
};

/// Player_1001 to Player_7, for an entry that is tagged 1001, means that 1001 becomes 7.
std::optional<Retag> retagBetween(const Entry& source, const Address& target);

namespace changes
{

/// Writes the entry elsewhere, without its lock or its queued messages. The target keeps its own.
Change copy(const Entry& source, const Address& target, const CopyOptions& options);
/// As copy(), but a new entry is as the file has it, messages included.
Change import(const Entry& source, const Address& target, bool overwrite);

} // namespace changes

} // namespace sk
