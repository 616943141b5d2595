#pragma once

#include "app/core/limits.h"

#include <QMap>
#include <optional>

namespace sk
{

/// What the user has said about the budget.
struct BudgetSettings {
    static constexpr int defaultShare = 50;
    static constexpr qint64 maxPlayers = 100'000'000;

    int sharePercent = defaultShare;
    std::optional<qint64> players; ///< typed in; otherwise they are looked up
    QMap<RequestClass, qint64> caps;
};

/// The arithmetic of one budget, in requests a minute.
struct Allowance {
    RequestClass requestClass = RequestClass::Read;
    qint64 players = 0;
    int sharePercent = BudgetSettings::defaultShare;
    std::optional<qint64> cap;

    qint64 experience() const { return limits::experience(requestClass).at(players); }

    qint64 total() const
    {
        const qint64 share = std::max<qint64>(1, experience() * sharePercent / 100);
        return std::min(share, cap.value_or(share));
    }

    /// Leaves 4% for the user's clicks. A small allowance rounds up, or it would fall below 95%.
    qint64 background() const { return std::max(total() * 96 / 100, (total() * 95 + 99) / 100); }
};

inline Allowance allowanceFor(RequestClass requestClass, qint64 players, const BudgetSettings& settings)
{
    const bool capped = settings.caps.contains(requestClass);
    return {requestClass, players, settings.sharePercent,
            capped ? std::optional(settings.caps[requestClass]) : std::nullopt};
}

} // namespace sk
