#include "app/core/address.h"

#include "app/base/text.h"

namespace sk
{

QString Address::describe() const
{
    return printable(store + " › " + (scope == defaultScope ? QString() : scope + " › ") + key);
}

} // namespace sk
