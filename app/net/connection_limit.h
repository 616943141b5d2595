#pragma once

#include <algorithm>

namespace sk
{

/// How many connections background work may use. Roblox names no cap, and a proxy may have one of its own, so
/// it is found by trying: the limit grows while requests succeed, and halves when several fail close together.
class ConnectionLimit
{
public:
    /// More than a page of keys, so that a job never falls behind its listing.
    static constexpr int most = 336;

    int value() const { return int(m_limit); }
    /// Goes up at each cut. Requests from before a cut say nothing about the new limit.
    int round() const { return m_round; }

    void noteSuccess(int inFlight)
    {
        ++m_sinceFailure;
        if (2 * inFlight >= value()) // only a limit that is being used has been proven
            m_limit = std::min<double>(most, m_limit + (m_round == 0 ? 1.0 : 1.0 / 32));
    }

    void noteFailure(int round)
    {
        if (round != m_round)
            return;
        if (m_sinceFailure < closeTogether) {
            m_limit = std::max<double>(fewest, m_limit / 2);
            ++m_round;
        }
        m_sinceFailure = 0;
    }

private:
    static constexpr int fewest = 3;
    static constexpr int closeTogether = 32;

    double m_limit = 32;
    int m_round = 0;
    long long m_sinceFailure = closeTogether;
};

} // namespace sk
