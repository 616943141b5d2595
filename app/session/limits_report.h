#pragma once

#include "app/net/allowance.h"

namespace sk
{

struct GameSize {
    static constexpr qint64 usualServer = 20;

    qint64 players = 0;
    qint64 playersPerServer = 0;
    qint64 lifetimeUsers = 0;
};

/// A titled table of text, for a terminal or a dialog.
struct LimitsTable {
    QString title;
    QStringList header;
    QList<QStringList> rows;
};

/// Roblox's limits, worked out for a game of this size.
QList<LimitsTable> workOutLimits(const GameSize& game, const BudgetSettings& budget);
/// "(300 + 40 × 320) × 50% = 6,550".
QString arithmetic(const Allowance& allowance);

} // namespace sk
