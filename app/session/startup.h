#pragma once

namespace sk
{

/// Names the program and loads its translations.
void prepareApplication();

} // namespace sk
