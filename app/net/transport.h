#pragma once

#include "app/base/clock.h"
#include "app/net/request.h"

#include <deque>

class QNetworkAccessManager;

namespace sk
{

/// Puts one request on the wire exactly once. This is the only user of QNetworkAccessManager.
class Transport
{
public:
    static constexpr Duration silenceLimit = 15s;
    /// Room for the largest value with every character escaped.
    static constexpr qint64 maxReplyBytes = 32 * limits::megabyte;

    Transport(Origin origin, ApiKey key, Clock& clock);
    ~Transport();

    /// Any complete HTTP answer is a success here. Both arguments must outlive the task. `sendings` counts how
    /// often
    /// the request left, since newer Qt repeats a dropped read by itself.
    Task<Result<Response>> exchange(const Request* request, int* sendings);
    /// Idle connections count against a server's cap too.
    void closeIdleConnections();
    int inFlight() const;

private:
    struct Channel {
        std::unique_ptr<QNetworkAccessManager> manager;
        int load = 0;
        qint64 uses = 0;
    };

    Channel& freeChannel();

    Origin m_origin;
    ApiKey m_key;
    Clock& m_clock;
    std::deque<Channel> m_channels;
};

} // namespace sk
