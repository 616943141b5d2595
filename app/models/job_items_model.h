#pragma once

#include "app/jobs/jobs.h"
#include "app/models/table_model.h"
#include "app/players/players.h"

namespace sk
{

/// The entries of one job that have one verdict.
class JobItemsModel : public PagedModel
{
    Q_OBJECT

public:
    enum Column { Target, Detail };

    JobItemsModel(Jobs& jobs, Players& players, JobId job);

    void load(Verdict verdict);
    /// A running job may have given more entries this verdict.
    void lookForMore();
    const JobItem& item(int row) const { return m_items[row]; }

    int size() const override { return int(m_items.size()); }
    Cell cell(int row, int column) const override;
    bool hasMore() const override { return m_hasMore; }

protected:
    Task<Result<>> fetch() override;

private:
    Jobs& m_jobs;
    Players& m_players;
    JobId m_job;
    Verdict m_verdict = Verdict::Done;
    bool m_hasMore = false;
    QList<JobItem> m_items;
};

Cell statusCell(const Job& job);
/// Number, time, what it does, status and counts.
CellsModel::Rows jobRows(const QList<Job>& jobs, Instant now);

} // namespace sk
