#include "app/saves/numbered_saves.h"

#include "app/json/pointer.h"

#include <QRegularExpression>

namespace sk
{

bool mayHoldNumberedSaves(const QString& store)
{
    static const QRegularExpression name(R"(^(?!lyra/).+/-?\d+$)");
    return store.contains('/') && store.contains(name);
}

bool mayBeNumberedSave(const Address& address)
{
    return address.isStandard() && mayHoldNumberedSaves(address.store) &&
           json::toPosition(address.key).has_value();
}

bool isNamedForPlayer(const QString& store)
{
    const qint64 number = mayHoldNumberedSaves(store) ? store.section('/', -1).toLongLong() : 0;
    const bool isYear = number >= 2006 && number < 2040;
    return number < 0 || (number >= smallestLikelyUser && !isYear);
}

std::optional<qint64> newestAmong(const QString& store, const QStringList& keys)
{
    QList<qint64> numbers;
    for (const QString& key : keys)
        numbers << json::toPosition(key).value_or(-1);
    if (numbers.isEmpty() || !isNamedForPlayer(store))
        return {};

    const auto [lowest, highest] = std::ranges::minmax(numbers);
    return lowest >= 0 && highest - lowest < numbers.size() ? std::optional(highest) : std::nullopt;
}

QString familyOf(const QString& store)
{
    return isNamedForPlayer(store) ? store.section('/', 0, -2) + "/{UserId}" : store;
}

} // namespace sk
