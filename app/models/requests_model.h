#pragma once

#include "app/models/table_model.h"
#include "app/net/request_log.h"

namespace sk
{

/// The request log, newest first, as of the last refresh().
class RequestsModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { Time, Status, Call, Target, Took, Size, Limits };

    explicit RequestsModel(const RequestLog& log);

    void refresh();
    /// Keeps the requests whose status, call, entry or error holds the text.
    void setFilter(const QString& text);
    const LoggedRequest& request(int row) const { return m_rows[row]; }

    int size() const override { return int(m_rows.size()); }
    Cell cell(int row, int column) const override;

private:
    const RequestLog& m_log;
    QString m_filter;
    qint64 m_seen = 0;
    QList<LoggedRequest> m_rows;
};

} // namespace sk
