#pragma once

#include "app/core/entry.h"

/// The compression of Suphi's DataStore Module, which turns a whole value into one string.
namespace sk::suphi
{

/// Whether the game will decompress the value.
bool isCompressed(const Content& content);
/// The content with its value as JSON. Any other content, or a damaged string, stays as it is.
Content decompressed(Content content);
/// The reverse. JSON cannot tell the key 1001 from "1001", nor keep every large number, so whatever stands in
/// one of the stored versions in `like` keeps its spelling from there.
Result<Content> compressed(Content content, const QList<Content>& like);

} // namespace sk::suphi
