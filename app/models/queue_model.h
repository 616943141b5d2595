#pragma once

#include "app/models/table_model.h"
#include "app/net/request_queue.h"

namespace sk
{

/// The requests that are waiting or in flight, as of the last refresh().
class QueueModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { LaneColumn, Call, Target, Reason, Attempt, Next };

    QueueModel(RequestQueue& queue, Clock& clock);

    void refresh();
    Ticket::Id ticket(int row) const { return m_rows[row].id; }

    int size() const override { return int(m_rows.size()); }
    Cell cell(int row, int column) const override;

private:
    struct Row {
        Ticket::Id id{};
        const Endpoint* endpoint = nullptr;
        Address address;
        Priority priority = Priority::User;
        Wait wait;
        int attempt = 1;
    };

    RequestQueue& m_queue;
    Clock& m_clock;
    QList<Row> m_rows;
};

/// The store and key that a request names, if any.
Cell targetCell(const Address& address);

} // namespace sk
