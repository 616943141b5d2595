#pragma once

#include "ui/review/navigator.h"
#include "ui/widgets/actions.h"

namespace sk
{

/// Deletes the store, once the user has typed its name.
Task<Result<>> deleteStore(Navigator* navigator, QString store);
Task<Result<>> undeleteStore(Navigator* navigator, QString store);
Task<Result<>> takeSnapshot(Navigator* navigator);
/// Asks for an ordered store's name, remembers it and opens it.
Task<> addOrderedStore(Navigator* navigator);

} // namespace sk
