#pragma once

#include <QList>
#include <QMap>
#include <QString>

namespace sk::sandbox
{

enum class Switch {
    // The game
    Players,
    GameLoad,
    Delay,
    HotStores,
    SmallOwnerQuota,
    // Faults: each value is the percentage of requests that it hits
    Throttle,
    ThrottleBare,
    ServerError,
    ServerErrorAfter,
    Slow,
    Hang,
    DropBefore,
    DropAfter,
    LandLate,
    Html,
    // What Roblox has not said, and a client must survive either way
    ThrottlePhrases,
    V1SpendsBudget,
    SizeCountsSpaces,
    FilterEscapes,
    SlashesUnrouted,
    DeletedReadsAsState,
    DeletedBlocksCreate,
    ClampsNumbers,
    ConflictIs412,
};

struct SwitchInfo {
    enum class Group { Game, Fault, OpenQuestion };

    Switch id;
    Group group;
    QString name; ///< for the command line and the database; never translated
    QString label;
    qint64 on = 1;
    qint64 off = 0;
};

QList<SwitchInfo> allSwitches();

using Switches = QMap<Switch, qint64>;

} // namespace sk::sandbox
