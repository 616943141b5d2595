#pragma once

#include "app/players/holdings.h"
#include "app/players/players.h"

namespace sk
{

/// What an erasure would delete, or what it did. It holds no value.
struct ErasureReceipt {
    enum class State { Empty, Found, Deleted, Failed };
    struct Line {
        UserId user{};
        Address address;
        State state = State::Empty;
        QString reason;
        bool isUnknown = false; ///< its delete was sent, and may yet land
        /// The Lyra record that it is a shard or the lock of. Only that record tells where it is, so it goes
        /// first.
        std::optional<Address> partOf;
    };

    UniverseId universe{};
    QList<UserId> users;
    std::optional<Instant> time; ///< nothing for a plan
    QList<Line> lines;
    QStringList problems;  ///< on this machine
    QStringList elsewhere; ///< files and copies that may still hold the data

    QStringList sampledStores; ///< too large to list whole
    QStringList deletedStores; ///< their keys cannot be listed

    bool isComplete() const;
    /// Those of whom nothing was found anywhere.
    QList<UserId> usersWithoutData() const;
    /// What a script should hear.
    Result<> verdict() const;
    QString summary() const;
    /// What is left to say besides the lines.
    QStringList remarks() const;
    QString toText() const;
    QByteArray toJson() const;
};

QString describe(ErasureReceipt::State state);

Task<ErasureReceipt> planErasure(Players* players, Templates templates, QList<UserId> users);
/// Deletes, verifies by reading again, and purges this machine. It can be repeated until it is complete.
Task<Result<ErasureReceipt>> erase(Players* players, Templates templates, QList<UserId> users, QString note);

} // namespace sk
