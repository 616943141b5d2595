#include "app/saves/save.h"

#include "app/base/tr.h"
#include "app/saves/suphi.h"

namespace sk
{

Save::Save(const Entry& entry, StoreRules storeRules)
    : Entry(entry), rules(std::move(storeRules)), library(libraryOf(entry.content))
{
}

std::optional<SaveLibrary> Save::libraryOf(const Content& other) const
{
    constexpr Duration ownLockTimeout = 1800s; // the longest of any library
    auto found = libraryFor(address, other, rules.library);
    if (!rules.lock || !other.exists() || !address.isStandard())
        return found;

    if (!found)
        found = SaveLibrary{.name = Tr::tr("custom")};
    const auto time = rules.lockTime ? std::optional(Field{*rules.lockTime}) : std::nullopt;
    found->locks.append({{*rules.lock}, time, ownLockTimeout});
    return found;
}

Content readable(const Content& stored)
{
    return suphi::decompressed(stored);
}

Result<Content> storable(const Content& edited, const QList<Content>& like)
{
    return suphi::compressed(edited, like);
}

} // namespace sk
