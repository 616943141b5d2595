#include "app/core/address.h"

#include "app/base/text.h"

namespace sk
{

QString idOf(StoreKind kind)
{
    return std::array{"standard", "ordered", "store"}.at(size_t(kind));
}

QString Address::describe() const
{
    if (isWholeStore())
        return printable(store);
    return printable(store + " › " + (scope == defaultScope ? QString() : scope + " › ") + key);
}

} // namespace sk
