#pragma once

#include "app/editing/field_history.h"
#include "app/models/table_model.h"

namespace sk
{

/// One path across a key's revisions, newest first.
class FieldHistoryModel : public TableModel
{
    Q_OBJECT

public:
    enum Column { When, Value, Step };

    explicit FieldHistoryModel(Clock& clock);

    void load(const History& history, const QList<Revision>& revisions, const json::Path& path);
    void clear();
    const QList<FieldPoint>& points() const { return m_points; }
    std::optional<double> number(int row) const;
    /// The row at which the number fell furthest; -1 if it never fell.
    int largestDrop() const;

    int size() const override { return int(m_points.size()); }
    Cell cell(int row, int column) const override;

private:
    Clock& m_clock;
    QList<FieldPoint> m_points;
    Task<> m_reading;
};

} // namespace sk
