#pragma once

#include "app/base/clock.h"
#include "app/sql/database.h"

#include <list>

namespace sk
{

/// Lets many writes share one durable transaction, since the wait for the disk is most of what each costs.
class GroupCommit
{
public:
    GroupCommit(sql::Database& database, Clock& clock) : m_database(database), m_clock(clock) {}
    ~GroupCommit();

    /// Ends when the work is on disk. Destroying the task before then withdraws the work.
    Task<Result<>> commit(std::function<void()> work);
    /// For work that can be made up for if the program dies first.
    void soon(std::function<void()> work);
    /// Does the waiting work now, and `last` with it.
    Result<> flush(const std::function<void()>& last = {});

private:
    using Listener = Completion<Result<>>;
    struct Waiting {
        std::function<void()> work;
        std::optional<std::weak_ptr<Listener>> listener;
    };

    void enqueue(Waiting waiting);
    void tell();

    sql::Database& m_database;
    Clock& m_clock;
    std::list<Waiting> m_waiting;
    std::list<std::pair<std::weak_ptr<Listener>, Result<>>> m_untold;
    Instant m_nextTurn;
    Alarm m_due;
};

} // namespace sk
