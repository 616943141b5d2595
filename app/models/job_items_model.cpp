#include "app/models/job_items_model.h"

namespace sk
{

JobItemsModel::JobItemsModel(Jobs& jobs, Players& players, JobId job)
    : PagedModel({tr("Entry"), tr("Detail")}), m_jobs(jobs), m_players(players), m_job(job)
{
    connect(&players.names(), &UserNames::learned, this, &JobItemsModel::allChanged);
    connect(&players, &Players::erasing, this, [this] { load(m_verdict); }, Qt::QueuedConnection);
}

void JobItemsModel::load(Verdict verdict)
{
    stop();
    m_verdict = verdict;
    m_hasMore = true;
    replace(m_items, {});
    start();
}

void JobItemsModel::lookForMore()
{
    if (!std::exchange(m_hasMore, true))
        fetchMore({});
}

Cell JobItemsModel::cell(int row, int column) const
{
    const JobItem& item = m_items[row];
    if (column == Target)
        return {.text = item.address.describe(), .monospace = true, .hint = m_players.nameAt(item.address)};
    const ContentDiff changes = plannedChanges(item).first;
    return {.text = printable(item.reason), .hint = changes.isEmpty() ? QString() : changes.first().toLine()};
}

Task<Result<>> JobItemsModel::fetch()
{
    constexpr int pageSize = 200;
    co_return m_jobs.items(m_job, m_verdict, m_items.isEmpty() ? ItemId() : m_items.last().id, pageSize)
        .map([this](const QList<JobItem>& items) {
            m_hasMore = items.size() == pageSize;
            append(m_items, items);
        });
}

Cell statusCell(const Job& job)
{
    constexpr std::array tones{Tone::Accent, Tone::Warning, Tone::Accent, Tone::Warning, Tone::Good};
    return {.text = job.describeStatus(),
            .tone = job.isUndone() ? (job.state.isUndoneInPart ? Tone::Warning : Tone::Muted)
                                   : tones[size_t(job.status())],
            .tip = job.state.message};
}

CellsModel::Rows jobRows(const QList<Job>& jobs, Instant now)
{
    CellsModel::Rows rows;
    for (const Job& job : jobs) {
        rows.append({{idText(job.id()), Tone::Muted},
                     {.text = relativeTime(job.state.time, now), .tip = exactTime(job.state.time)},
                     {.text = job.spec.describe(), .hint = printable(job.spec.note)},
                     statusCell(job),
                     {job.pace ? job.describeProgress() : job.describeCounts(), Tone::Muted}});
    }
    return rows;
}

} // namespace sk
