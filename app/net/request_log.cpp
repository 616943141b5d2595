#include "app/net/request_log.h"

namespace sk
{

QString LoggedRequest::toCurl() const
{
    QString command =
        QString("curl -X %1 '%2'").arg(endpoint->method, QString::fromLatin1(url).replace('\'', "%27"));
    if (endpoint->api != Api::Lookup)
        command += R"( -H "x-api-key: $STOREKEEPER_API_KEY")";
    if (sentBytes > 0)
        command += " -H 'content-type: application/json' --data-binary @body.json";
    return command;
}

void RequestLog::add(LoggedRequest request)
{
    if (std::ssize(m_entries) == capacity)
        m_entries.pop_front();
    m_entries.push_back(std::move(request));
    ++m_total;
    emit added();
}

} // namespace sk
