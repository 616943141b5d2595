#pragma once

#include "app/session/session.h"

class QWidget;

namespace sk
{

/// Edits a store's lock time-out and the paths that its rollbacks always keep.
Task<> editStoreRules(QWidget* parent, Session* session, QString store);

} // namespace sk
