#include "app/models/queue_model.h"

namespace sk
{

Cell targetCell(const Address& address)
{
    return {.text = address.key.isEmpty() ? printable(address.store) : address.describe(), .monospace = true};
}

QueueModel::QueueModel(RequestQueue& queue, Clock& clock)
    : TableModel({tr("Queue"), tr("Request"), tr("Entry"), tr("Why it waits"), tr("Attempt"), tr("Next")}),
      m_queue(queue), m_clock(clock)
{
}

void QueueModel::refresh()
{
    const RequestQueue::Tickets& tickets = m_queue.tickets();
    for (int row = size() - 1; row >= 0; --row) {
        if (const auto live = tickets.find(m_rows[row].id); live != tickets.end()) {
            m_rows[row].wait = live->second->wait;
            m_rows[row].attempt = live->second->attempt;
        } else {
            beginRemoveRows({}, row, row);
            m_rows.removeAt(row);
            endRemoveRows();
        }
    }
    QList<Row> arrivals;
    for (const auto& [id, ticket] : tickets) {
        if (m_rows.isEmpty() || id > m_rows.last().id)
            arrivals.append({id, ticket->request->endpoint, ticket->request->address, ticket->request->priority,
                             ticket->wait, ticket->attempt});
    }
    append(m_rows, arrivals);
    allChanged();
}

Cell QueueModel::cell(int row, int column) const
{
    const Row& request = m_rows[row];
    switch (column) {
    case LaneColumn:
        return {.text = describe(laneOf(*request.endpoint)),
                .hint = request.priority == Priority::Background ? tr("background") : QString()};
    case Call: return {Tr::tr(request.endpoint->name)};
    case Target: return targetCell(request.address);
    case Reason: return {describe(request.wait.reason), request.wait ? Tone::Warning : Tone::Muted};
    case Attempt: return {QString::number(request.attempt)};
    default:
        return {request.wait.until ? tr("in %1").arg(describe(*request.wait.until - m_clock.steadyNow()))
                                   : QString()};
    }
}

} // namespace sk
