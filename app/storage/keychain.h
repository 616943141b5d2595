#pragma once

#include "app/base/task.h"
#include "app/net/origin.h"
#include "app/storage/settings.h"

/// API keys in the system's keychain. A key is filed under its connection and its origin, so it cannot be
/// found for, or sent to, any other origin.
namespace sk::keychain
{

Task<Result<ApiKey>> read(Connection connection);
Task<Result<>> write(Connection connection, ApiKey key);
Task<Result<>> remove(Connection connection);

} // namespace sk::keychain
