#include "app/models/requests_model.h"

#include "app/models/queue_model.h"

namespace sk
{

RequestsModel::RequestsModel(const RequestLog& log)
    : TableModel(
          {tr("Time"), tr("Status"), tr("Request"), tr("Entry"), tr("Took"), tr("Size"), tr("Limit headers")}),
      m_log(log)
{
}

void RequestsModel::refresh()
{
    const auto& entries = m_log.entries();
    const auto unseen =
        std::min<qint64>(m_log.total() - std::exchange(m_seen, m_log.total()), std::ssize(entries));
    QList<LoggedRequest> fresh;
    std::copy_if(entries.rbegin(), entries.rbegin() + unseen, std::back_inserter(fresh),
                 [this](const LoggedRequest& request) {
                     return QStringList{QString::number(request.status), Tr::tr(request.endpoint->name),
                                        request.address.describe(), request.error}
                         .join(' ')
                         .contains(m_filter, Qt::CaseInsensitive);
                 });
    if (fresh.isEmpty())
        return;
    beginInsertRows({}, 0, int(fresh.size()) - 1);
    m_rows = fresh + m_rows;
    endInsertRows();
    if (m_rows.size() > RequestLog::capacity) {
        beginRemoveRows({}, RequestLog::capacity, size() - 1);
        m_rows.resize(RequestLog::capacity);
        endRemoveRows();
    }
}

void RequestsModel::setFilter(const QString& text)
{
    m_filter = text;
    m_seen = 0;
    replace(m_rows, {});
    refresh();
}

Cell RequestsModel::cell(int row, int column) const
{
    const LoggedRequest& request = m_rows[row];
    switch (column) {
    case Time:
        return {.text = toDateTime(request.time).toString("HH:mm:ss.zzz"),
                .tone = Tone::Muted,
                .monospace = true,
                .tip = exactTime(request.time)};
    case Status:
        return {.text = request.status ? QString::number(request.status) : tr("none"),
                .tone = request.error.isEmpty() ? Tone::Good : Tone::Bad,
                .monospace = true,
                .hint = request.attempt > 1 ? tr("attempt %1").arg(request.attempt) : QString(),
                .tip = request.error};
    case Call: return {.text = Tr::tr(request.endpoint->name), .tip = QString::fromLatin1(request.url)};
    case Target: return targetCell(request.address);
    case Took: return {tr("%1 ms").arg(request.duration / 1ms)};
    case Size: return {describeSize(std::max(request.sentBytes, request.receivedBytes))};
    default: break;
    }
    QStringList headers;
    for (const auto& [name, value] : request.limitHeaders)
        headers << printable(QString::fromLatin1(name + ": " + value));
    headers.sort();
    return {.text = headers.join("  ").remove("x-ratelimit-"),
            .tone = Tone::Muted,
            .monospace = true,
            .tip = headers.join('\n')};
}

} // namespace sk
