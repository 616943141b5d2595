#pragma once

#include "app/models/table_model.h"
#include "app/storage/journal.h"

namespace sk
{

/// The journal, newest first. Its records come without their values.
class ChangesModel : public PagedModel
{
    Q_OBJECT

public:
    enum Column { Id, Time, ActionColumn, Target, OutcomeColumn, Edit, Who };

    ChangesModel(Journal& journal, Clock& clock);

    void load(const QString& search);
    const RecordQuery& query() const { return m_query; }
    const Record& record(int row) const { return m_records[row]; }
    /// -1 if it is not loaded.
    int rowOf(RecordId id) const;

    int size() const override { return int(m_records.size()); }
    Cell cell(int row, int column) const override;
    bool hasMore() const override { return m_unsearched > 0; }

protected:
    Task<Result<>> fetch() override;

private:
    Journal& m_journal;
    Clock& m_clock;
    RecordQuery m_query;
    qint64 m_unsearched = 0; ///< the highest id that has not been looked at
    QList<Record> m_records;
};

} // namespace sk
