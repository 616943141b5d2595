#include "app/jobs/job_run.h"

#include "app/base/tr.h"
#include "app/jobs/job_cost.h"
#include "app/jobs/lister.h"

#include <ranges>

namespace sk
{

namespace
{

constexpr int listingsAtOnce = 32;
constexpr Duration checkpointInterval = 150ms;
constexpr qsizetype mostUnsaved = 1000;
constexpr Duration rateWindow = 10s;
constexpr double bytesInFlight = 48e6;

/// Every other entry would meet the same.
bool concernsWholeJob(Fault fault)
{
    return fault == Fault::BadKey || fault == Fault::Forbidden || fault == Fault::ReadOnly ||
           fault == Fault::File || fault == Fault::Busy || fault == Fault::Untrusted ||
           fault == Fault::Unreachable;
}

} // namespace

JobRun::JobRun(JobContext& job, Work& work, std::optional<qint64> trial, Report report)
    : m_job(job), m_work(work), m_trial(trial), m_report(std::move(report))
{
}

Task<Result<>> JobRun::run()
{
    m_started = m_job.clock().steadyNow();
    m_job.client().network().startRamp();
    m_job.source.network().startRamp();
    checkpoint();
    schedule();
    co_await m_idle;
    m_nextCheckpoint.reset();
    if (m_saving.isPending())
        co_await m_saving;
    co_await save();
    m_report();
    co_return m_error ? Result<>(tl::unexpected(*m_error)) : Result<>();
}

void JobRun::pause()
{
    m_job.isStopping = true;
    m_job.client().network().queue().withdrawWrites(QSet(m_targets));
    schedule();
}

void JobRun::stop(const Error& error)
{
    if (!m_error)
        m_error = error;
    pause();
}

/// Everything starts from an alarm, so entries that need no request cannot hog the thread, or the stack.
void JobRun::schedule()
{
    if (!m_nextStep && m_nextCheckpoint)
        m_nextStep = m_job.clock().after(0s, [this] { advance(); });
}

void JobRun::advance()
{
    const Alarm ringing = std::move(m_nextStep);
    if (m_finished.size() >= mostUnsaved && !m_saving.isPending())
        checkpoint();
    // What is not saved yet is held in memory, so a slow disk slows the job.
    const bool waitsForDisk = m_saving.isPending() && (m_isSaveLate || m_finished.size() >= mostUnsaved);
    if (!m_job.isStopping && !waitsForDisk) {
        const auto started = sql::guarded([this] {
            startListings();
            startEntries();
        });
        if (!started)
            stop(started.error());
    }
    // A listing only reads, so a stopping job need not wait for it.
    if (m_entries == 0 && (m_job.isStopping || (m_listings == 0 && !m_nextStep && !waitsForDisk))) {
        m_tasks.cancel();
        m_nextStep.reset();
        m_idle.complete();
    }
}

void JobRun::startListings()
{
    if (!std::exchange(m_mayHaveListings, false))
        return;
    for (const JobListing& listing :
         m_job.store.openListings(m_job.id, m_lastListing, listingsAtOnce - m_listings)) {
        m_lastListing = listing.id;
        m_tasks.add(list(listing));
    }
}

void JobRun::startEntries()
{
    for (int room = entriesAtOnce() - m_entries; room > 0 && !m_job.isStopping; --room) {
        if (m_todo.empty()) {
            const QList<JobItem> more = m_job.store.items(m_job.id, Verdict::Todo, m_lastItem, 512);
            if (more.isEmpty())
                return;
            m_lastItem = more.last().id;
            m_todo.assign(more.begin(), more.end());
        }
        m_tasks.add(process(std::move(m_todo.front())));
        m_todo.pop_front();
    }
}

/// Enough to use the allowance, and no more: an entry that is read long before its turn to be written goes
/// stale.
int JobRun::entriesAtOnce() const
{
    const std::deque<LoggedRequest>& log = m_job.client().network().log().entries();
    const auto recent = double(std::clamp<size_t>(log.size(), 1, 16));
    double seconds = 0;
    double bytes = 1;
    for (const LoggedRequest& request : log | std::views::reverse | std::views::take(16)) {
        seconds += std::chrono::duration<double>(request.duration).count() / recent;
        bytes += double(request.sentBytes + request.receivedBytes) / recent;
    }
    const bool writes = m_job.spec.writes() && !m_job.isPlan;
    // Some stand ready in the queue, and a writer spends part of its time waiting for the journal.
    const double most = m_job.client().network().queue().connections().value() + (writes ? 96 : 32);
    const double useful = 2 + m_allowedPerMinute / 60 * (0.25 + 4 * seconds);
    const double proven = 16 + 16 * double(m_finishedCount); // the entries' size is not known at first
    return int(
        std::min({most, useful, proven, 2 + bytesInFlight / bytes, double(m_trial.value_or(1'000'000))}));
}

Task<> JobRun::list(JobListing listing)
{
    ++m_listings;
    const auto goOn = [this] {
        m_mayHaveListings = true;
        schedule();
    };
    const auto listed = co_await runListing(&m_job, listing, goOn);
    --m_listings;
    if (!listed)
        stop(listed.error());
    goOn();
}

Task<> JobRun::process(JobItem item)
{
    const Address target = m_job.spec.targetOf(item.address);
    ++m_entries;
    m_targets.insert(target);
    const Ruling ruling = co_await m_work.process(item);
    m_targets.remove(target);
    --m_entries;
    schedule();
    if (ruling.verdict == Verdict::Todo)
        co_return;
    ++m_finishedCount;
    m_finished.append(
        {item.id, item.address, item.position, ruling.verdict, ruling.reason, ruling.differences});
    if (ruling.verdict == Verdict::Failed)
        noteFailure(ruling);
    else if (ruling.verdict != Verdict::Unknown)
        m_failuresInARow = 0;
    if (ruling.verdict == Verdict::Done && m_trial && --*m_trial == 0)
        pause();
}

void JobRun::noteFailure(const Ruling& ruling)
{
    if (ruling.fault && concernsWholeJob(*ruling.fault))
        stop({*ruling.fault, ruling.reason});
    else if (++m_failuresInARow >= longestRunOfFailures)
        stop({Fault::Incomplete,
              Tr::tr("%1 entries in a row failed. The last: %2").arg(longestRunOfFailures).arg(ruling.reason)});
}

/// A kill loses at most these marks. A write is found again in the journal, and an export reads the entry
/// again.
Task<> JobRun::save()
{
    const QList<JobItem> finished = std::exchange(m_finished, {});
    if (finished.isEmpty())
        co_return;
    const auto markAll = [&] {
        m_job.store.noteRunning(m_job.id, m_job.clock().now());
        for (const JobItem& item : finished)
            m_job.store.mark(withoutErased(item));
    };
    Result<> saved = co_await m_work.flush();
    if (saved)
        saved = co_await m_job.group().commit(markAll);
    if (!saved)
        stop(saved.error());
    schedule();
}

/// A reason or a plan may quote a value that was read before its player was erased.
JobItem JobRun::withoutErased(JobItem item) const
{
    const bool mayQuoteValues =
        !item.differences.isEmpty() || item.verdict == Verdict::Conflict || item.verdict == Verdict::Failed;
    if (!mayQuoteValues)
        return item;

    const Instant started = m_job.client().network().serviceNow() - (m_job.clock().steadyNow() - m_started);
    if (!Erasures(m_job.writer.journal())
             .check(m_job.spec.targetOf(item.address), {item.address, started, true}))
        item.reason = item.differences = {};
    return item;
}

void JobRun::checkpoint()
{
    if (m_job.isStopping) // what was being journalled at the pause has reached the queue by now
        pause();
    const Alarm ringing =
        std::exchange(m_nextCheckpoint, m_job.clock().after(checkpointInterval, [this] { checkpoint(); }));
    m_isSaveLate = m_saving.isPending();
    if (!m_isSaveLate)
        m_saving = save();
    const Instant now = m_job.clock().steadyNow();
    if (m_samples.empty() || now - m_samples.back().first >= 250ms) {
        m_samples.emplace_back(now, m_finishedCount);
        while (now - m_samples.front().first > rateWindow)
            m_samples.pop_front();
        m_allowedPerMinute = entriesPerMinute(m_job.client().network(), m_job.spec, m_job.isPlan);
        schedule();
    }
    m_report();
}

JobPace JobRun::pace() const
{
    JobPace pace{.isStopping = m_job.isStopping};
    if (m_samples.size() > 1)
        pace.perSecond =
            double(m_samples.back().second - m_samples.front().second) /
            std::chrono::duration<double>(m_samples.back().first - m_samples.front().first).count();
    QHash<QString, int> waits;
    for (Client* client : {&m_job.client(), &m_job.source}) {
        for (const auto& [id, ticket] : client->network().queue().tickets()) {
            const auto& budget = ticket->request->endpoint->budget;
            const WaitReason reason = ticket->wait.reason;
            if (ticket->admittedAt || !budget || reason == WaitReason::None ||
                reason == WaitReason::TooManyInFlight)
                continue;
            ++waits[reason == WaitReason::Pace || reason == WaitReason::Budget
                        ? Tr::tr("The allowance for %1").arg(budget->describe())
                        : describe(reason)];
        }
    }
    pace.limit =
        m_entries == 0 && m_listings > 0 ? Tr::tr("Listing the keys") : Tr::tr("How fast the service answers");
    if (!waits.isEmpty())
        pace.limit = std::ranges::max_element(waits.cbegin(), waits.cend()).key();
    return pace;
}

} // namespace sk
