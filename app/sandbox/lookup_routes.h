#pragma once

#include "app/sandbox/http.h"
#include "app/sandbox/switches.h"

#include <optional>

namespace sk::sandbox
{

/// Games, places, users and key descriptions. Nothing if the request is none of these.
std::optional<HttpResponse> answerLookup(const HttpRequest& request, const Switches& switches);

} // namespace sk::sandbox
