#pragma once

#include "app/core/entry.h"

/// The entries that Lyra keeps beside a record in lyra/records/NAME.
namespace sk::lyra
{

constexpr Duration lockTimeout = 90s;

/// Where the record's lock is, in a game that keeps its locks in a data store. Nothing for any other address.
std::optional<Address> lockOf(const Address& record);
/// The entries that hold a large save, and those of earlier saves that Lyra has yet to delete.
QList<Address> shardsOf(const Entry& record);

} // namespace sk::lyra
