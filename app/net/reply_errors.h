#pragma once

#include "app/net/request.h"

namespace sk
{

/// What an HTTP answer means, worded for people; nothing if it is a usable success.
std::optional<Error> errorIn(const Response& response, const Request& request);

/// What a 429 asks us to leave alone.
enum class ThrottleScope { Key, Store, Endpoint, Class };
ThrottleScope throttleScopeOf(const Response& response, const Request& request);

} // namespace sk
