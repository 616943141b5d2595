#pragma once

class QCoreApplication;

namespace sk
{

/// Names the program and loads its translations.
void prepareApplication(QCoreApplication& application);

} // namespace sk
