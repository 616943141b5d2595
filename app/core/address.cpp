#include "app/core/address.h"

#include "app/base/text.h"

#include <QRegularExpression>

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

bool nameFits(const QString& pattern, const QString& name)
{
    if (!pattern.endsWith('*'))
        return name == pattern;
    const QStringView start = QStringView(pattern).chopped(1);
    const bool goesOnCounting = !start.isEmpty() && start.back().isDigit() && name.size() > start.size() &&
                                name[start.size()].isDigit();
    return name.startsWith(start) && !goesOnCounting;
}

bool liesIn(const Address& address, const Address& place)
{
    return nameFits(place.store, address.store) &&
           (place.isWholeStore() || (place.kind == address.kind && nameFits(place.scope, address.scope) &&
                                     nameFits(place.key, address.key)));
}

bool hasWildcard(const Address& place)
{
    return place.store.endsWith('*') || place.scope.endsWith('*') || place.key.endsWith('*');
}

QStringList numbersIn(const Address& address)
{
    static const QRegularExpression other("[^0-9]+");
    return (address.key + ' ' + address.scope + ' ' + address.store).split(other, Qt::SkipEmptyParts);
}

Places::Places(const QList<Address>& places)
{
    for (const Address& place : places) {
        const QStringList numbers = hasWildcard(place) ? numbersIn(place) : QStringList();
        m_keys.insert(place.key);
        if (numbers.isEmpty())
            m_exact.insert(place);
        else
            m_patterns.insert(std::ranges::max(numbers, {}, &QString::size), place);
    }
}

QList<Address> Places::holding(const Address& address) const
{
    QList<Address> found;
    for (const Address& place : {address, wholeStore(address.store)}) {
        if (m_exact.contains(place))
            found << place;
    }
    for (const QString& number : m_patterns.isEmpty() ? QStringList() : numbersIn(address)) {
        std::ranges::copy_if(m_patterns.values(number), std::back_inserter(found),
                             [&address](const Address& place) { return liesIn(address, place); });
    }
    return found;
}

} // namespace sk
