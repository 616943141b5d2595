#pragma once

#include "ui/review/navigator.h"

namespace sk
{

// Each asks where to, and goes on in that connection's own workspace, so that it is plain what is written to.
Task<> copyEntry(Navigator* navigator, Entry source);
Task<> copyPlayer(Navigator* navigator, UserId user);
/// Against the same entry, or another, in any connection.
Task<> compareEntry(Navigator* navigator, Entry own);

} // namespace sk
