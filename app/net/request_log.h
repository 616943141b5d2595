#pragma once

#include "app/net/request.h"

#include <QObject>
#include <deque>

namespace sk
{

/// One attempt. It holds neither the key nor any body.
struct LoggedRequest {
    const Endpoint* endpoint = nullptr;
    Address address;
    QByteArray url;
    Instant time;
    Duration duration{};
    int attempt = 1;
    int status = 0; ///< 0 without an answer
    QString error;
    qint64 sentBytes = 0;
    qint64 receivedBytes = 0;
    Headers limitHeaders;

    QString toCurl() const;
};

class RequestLog : public QObject
{
    Q_OBJECT

public:
    static constexpr qsizetype capacity = 2000;

    void add(LoggedRequest request);
    /// Oldest first.
    const std::deque<LoggedRequest>& entries() const { return m_entries; }
    /// How many were ever added.
    qint64 total() const { return m_total; }

signals:
    void added();

private:
    std::deque<LoggedRequest> m_entries;
    qint64 m_total = 0;
};

} // namespace sk
