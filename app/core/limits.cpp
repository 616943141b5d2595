#include "app/core/limits.h"

#include "app/base/tr.h"

namespace sk
{

QString idOf(RequestClass requestClass)
{
    return std::array{"read", "write", "list", "remove"}[size_t(requestClass)];
}

QString Budget::id() const
{
    return (kind == StoreKind::Ordered ? "ordered-" : "standard-") + idOf(requestClass);
}

QString Budget::describe() const
{
    const bool ordered = kind == StoreKind::Ordered;
    switch (requestClass) {
    case RequestClass::Read: return ordered ? Tr::tr("Ordered read") : Tr::tr("Read");
    case RequestClass::Write: return ordered ? Tr::tr("Ordered write") : Tr::tr("Write");
    case RequestClass::List: return ordered ? Tr::tr("Ordered list") : Tr::tr("List");
    case RequestClass::Remove: return ordered ? Tr::tr("Ordered remove") : Tr::tr("Remove");
    }
    return {};
}

QList<Budget> allBudgets()
{
    QList<Budget> budgets;
    for (const StoreKind kind : {StoreKind::Standard, StoreKind::Ordered}) {
        for (const RequestClass requestClass : requestClasses)
            budgets.append({kind, requestClass});
    }
    return budgets;
}

Rate limits::experience(RequestClass requestClass)
{
    switch (requestClass) {
    case RequestClass::Write: return {300, 20};
    case RequestClass::List: return {300, 2};
    default: return {300, 40};
    }
}

Rate limits::gameServer(Budget budget)
{
    if (budget.requestClass == RequestClass::List)
        return {5, 2};
    if (budget.kind == StoreKind::Ordered && budget.requestClass != RequestClass::Read)
        return {30, 5};
    return {60, 40};
}

} // namespace sk
