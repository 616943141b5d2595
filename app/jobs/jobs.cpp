#include "app/jobs/jobs.h"

#include "app/files/export_file.h"
#include "app/jobs/empty_source.h"
#include "app/jobs/gathering.h"
#include "app/jobs/intents.h"
#include "app/jobs/job_cost.h"
#include "app/jobs/repeats.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QScopeGuard>
#include <QUuid>

namespace sk
{

namespace
{

/// The same in any order.
QString digestOf(QList<Address> keys)
{
    std::ranges::sort(keys, {}, [](const Address& key) { return std::tie(key.store, key.scope, key.key); });
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Address& key : keys)
        hash.addData(QStringList{key.store, key.scope, key.key, {}}.join(QChar()).toUtf8());
    return keys.isEmpty() ? QString() : QString::fromLatin1(hash.result().toHex());
}

} // namespace

Jobs::Jobs(Writer& writer) : m_writer(writer), m_clock(writer.client().clock()), m_store(writer.journal())
{
    // Jobs from before the repeat rule are put under it.
    sql::guarded([this] {
        for (const JobState& state : m_store.withoutChange())
            m_store.setChange(state.id, JobSpec::fromJson(state.spec).change());
    });
}

Jobs::~Jobs()
{
    for (JobRun* engine : std::as_const(m_runs))
        engine->pause();
}

void Jobs::expire(Instant now)
{
    sql::guarded([&] {
        for (const JobId old : m_store.abandoned(now - Journal::retention))
            m_store.remove(old);
    });
}

Task<Result<JobId>> Jobs::create(JobSpec spec, QList<Address> keys, Start start, Repeat repeat)
{
    if (!spec.file.isEmpty())
        spec.file = QFileInfo(spec.file).absoluteFilePath();
    if (spec.kind == JobKind::Import)
        spec.fileStamp = stampOf(spec.file);
    spec.keysDigest = digestOf(keys);
    return m_tasks.shield(store(std::move(spec), std::move(keys), start, repeat));
}

Task<Result<JobId>> Jobs::store(JobSpec spec, QList<Address> keys, Start start, Repeat repeat)
{
    Result<> allowed = validate(spec, m_clock.now());
    if (allowed && spec.writes() && start != Start::WithPlan)
        allowed = m_writer.checkWritable();
    if (allowed && spec.kind == JobKind::Undo)
        allowed = checkUndoable(spec.undoes);
    if (!allowed)
        co_return fail(allowed);

    if (spec.change().isEmpty()) {
        const auto earlier = co_await takeOverExportOrUndo(spec, start);
        if (!earlier || *earlier)
            co_return earlier.map([](std::optional<JobId> id) { return *id; });
    }
    if (!spec.writes())
        spec.fileStamp = QUuid::createUuid().toString(QUuid::Id128);

    // One transaction, so that no other program's job can come between the look and the new job.
    Result<Precedent> precedent = Precedent{{spec.change()}};
    JobId id{};
    const auto stored = m_writer.journal().group().flush([&] {
        if (repeat == Repeat::OnlyTheRest)
            precedent = listWithDiscarded().and_then(
                [&](const QList<Job>& all) { return findPrecedent(all, spec, m_clock.now()); });
        if (precedent && precedent->unfinished) // "3h ago" means what it meant at first
            spec.time = precedent->unfinished->spec.time;
        if (precedent && (!precedent->unfinished || start == Start::WithPlan))
            id = m_store.create(spec.toJson(), spec.undoes, precedent->lineage, m_clock.now());
    });
    if (!stored || !precedent)
        co_return stored ? fail(precedent) : fail(stored);

    if (id == JobId()) {
        id = precedent->unfinished->id();
        const auto startItOver = [this](const Job& job) { return startOver(job); };
        const auto restarted = co_await owning(id, startItOver);
        co_return restarted.map([id] { return id; });
    }

    emit changed();
    JobContext job{id, spec, start == Start::WithPlan, m_writer, m_writer.client(), m_store};
    const auto filled = co_await fill(&job, keys);
    if (!filled)
        sql::guarded([&] { m_store.remove(id); });
    emit changed();
    co_return filled.map([id] { return id; });
}

Task<Result<>> Jobs::fill(JobContext* job, QList<Address> keys)
{
    if (auto gathered = co_await gather(job, keys, m_leaderboards()); !gathered)
        co_return gathered;
    if (job->spec.kind == JobKind::Undo && find(job->id).value_or(Job()).state.counts.total() == 0)
        co_return fail(
            Fault::Conflict,
            tr("Job %1 has no change left to undo. If an undo of it was undone, undo that newer job.")
                .arg(idText(job->spec.undoes)));

    co_return job->group().flush([&] {
        m_store.setSpec(job->id, job->spec.toJson());
        m_store.setStage(job->id, job->isPlan ? Stage::Planning : Stage::Working);
        m_store.release(job->id, {});
    });
}

/// Each entry is looked at afresh, as a new job's plan would look at it.
Task<Result<>> Jobs::startOver(Job job)
{
    JobContext context{job.id(), job.spec, false, m_writer, m_writer.client(), m_store};
    const auto noted = context.group().flush([&] {
        m_store.noteRepeated(job.id());
        if (job.spec.keysDigest.isEmpty() && job.spec.kind != JobKind::Import)
            addListings(context, {});
    });
    if (!noted)
        co_return noted;

    const auto reset = [&](int limit) {
        qint64 count = 0;
        for (int number = 1; number < verdictCount; ++number) {
            const bool wasNeedless =
                Verdict(number) == Verdict::Unchanged || Verdict(number) == Verdict::Absent;
            if (!wasNeedless || job.spec.kind == JobKind::Edit)
                count += m_store.resetItems(job.id(), Verdict(number), limit);
        }
        return count;
    };
    co_return co_await inSteps(&m_clock, reset);
}

Task<Result<std::optional<JobId>>> Jobs::takeOverExportOrUndo(JobSpec spec, Start start)
{
    const auto all = list();
    if (!all)
        co_return fail(all);

    for (const Job& job : *all) {
        if (job.isPlan() || job.isUndone() || job.state.stage == Stage::Finished)
            continue;

        const bool meantThisTime = abs(job.spec.time.value_or(Instant()) - spec.time.value_or(Instant())) < 1h;
        const bool isStale = !spec.writes() && m_clock.now() - job.state.ranAt > repeatWindow;
        if (job.spec.asksTheSameAs(spec) && meantThisTime && !isStale && start != Start::WithPlan)
            co_return job.id();
        if (!spec.writes() && !job.spec.writes() && job.spec.file == spec.file) {
            if (const auto discarded = co_await discard(job.id()); !discarded)
                co_return fail(discarded);
        }
    }
    co_return std::nullopt;
}

Result<> Jobs::checkUndoable(JobId id)
{
    return find(id).and_then([id](const Job& job) -> Result<> {
        if (job.state.isRunning)
            return fail(Fault::Conflict, tr("Job %1 is running. Pause it first.").arg(idText(id)));
        if (!job.canUndo())
            return fail(Fault::Invalid,
                        tr("Job %1 has changed nothing, so there is nothing to undo.").arg(idText(id)));
        return {};
    });
}

Task<Result<>> Jobs::owning(JobId id, std::function<Task<Result<>>(Job)> work)
{
    auto job = find(id);
    const auto claimed =
        job.and_then([&](const Job&) { return sql::guarded([&] { return m_store.claim(id); }); });
    if (!claimed)
        co_return fail(claimed);
    if (!*claimed)
        co_return fail(Fault::Conflict,
                       tr("Job %1 is running already, in this program or another.").arg(idText(id)));
    emit changed();
    job = find(id);
    Result<> done = job.map([](const Job&) {});
    if (done) {
        job->state.isRunning = false;
        done = co_await work(*job);
    }
    m_writer.journal().group().flush([&] { m_store.release(id, done ? QString() : done.error().message); });
    emit changed();
    co_return done;
}

Task<Result<Job>> Jobs::run(JobId id, RunOptions options)
{
    return m_tasks.shield(runAndFind(id, options));
}

Task<Result<Job>> Jobs::runAndFind(JobId id, RunOptions options)
{
    const auto driveIt = [this, options](const Job& job) { return drive(job, options); };
    const auto done = co_await owning(id, driveIt);
    emit m_writer.journal().changed();
    emit stopped(id);
    co_return done.and_then([&] { return find(id); });
}

Task<Result<>> Jobs::drive(Job job, RunOptions options)
{
    const JobId id = job.id();
    if (job.isUndone())
        co_return fail(Fault::Conflict, tr("Job %1 has been undone, so it cannot go on.").arg(idText(id)));
    if (job.state.stage == Stage::Gathering)
        co_return fail(Fault::Invalid,
                       tr("Job %1 was cut short before it had its keys. Start it anew.").arg(idText(id)));
    if (job.state.stage == Stage::Finished && !job.canResume())
        co_return {};
    if (job.spec.writes() && !job.isPlan()) {
        if (auto writable = m_writer.checkWritable(); !writable)
            co_return writable;
        if (const auto recovered = co_await m_writer.recover(); !recovered)
            co_return fail(recovered);
    }
    Result<std::shared_ptr<Client>> source = nullptr;
    if (job.spec.from)
        source = co_await m_openSource(*job.spec.from);
    if (!source)
        co_return fail(source);

    JobContext context{id,      job.spec, job.isPlan(), m_writer, *source ? **source : m_writer.client(),
                       m_store, job.state};
    const std::unique_ptr<Work> work = job.spec.writes() ? changeWork(context) : exportWork(context);
    JobRun engine(context, *work, options.trial, [this, id] { emit progressed(id); });
    m_runs.insert(id, &engine);
    const auto forget = qScopeGuard([&] { m_runs.remove(id); });
    const auto retry = [&](int limit) {
        qint64 count = 0;
        m_store.setStage(id, job.isPlan() ? Stage::Planning : Stage::Working);
        m_store.noteRunning(id, m_clock.now());
        if (options.skipsFailed)
            return count;

        m_store.reopenFailedListings(id);
        for (const Verdict verdict : retryableVerdicts)
            count += m_store.resetItems(id, verdict, limit);
        return count;
    };
    auto done = co_await work->prepare();
    if (done)
        done = co_await inSteps(&m_clock, retry);
    if (done)
        done = co_await engine.run();
    if (done)
        done = co_await conclude(&context, work.get(), options);
    co_return done;
}

Task<Result<>> Jobs::conclude(JobContext* job, Work* work, RunOptions options)
{
    const auto now = find(job->id);
    if (!now || now->state.hasWorkLeft())
        co_return now.map([](const Job&) {});
    if (auto found = co_await checkSourceWasFound(job, m_leaderboards()); !found || job->isPlan)
        co_return found;
    if (!job->spec.writes() && now->state.counts.failed() > 0 && !options.skipsFailed)
        co_return {};

    auto done = co_await work->finish();
    done = done.and_then([&] { return sql::guarded([&] { m_store.setStage(job->id, Stage::Finished); }); });
    if (!done || job->spec.writes())
        co_return done;
    const auto tidy = [&](int limit) {
        return m_store.dropItems(job->id, Verdict::Done, limit);
    }; // the file lists them
    co_return co_await inSteps(&m_clock, tidy);
}

Task<Result<>> Jobs::approve(JobId id)
{
    return m_tasks.shield(owning(id, [this](const Job& plan) { return startWorking(plan); }));
}

Task<Result<>> Jobs::startWorking(Job plan)
{
    if (!plan.isPlan())
        co_return {};
    if (auto writable = m_writer.checkWritable(); !writable)
        co_return writable;
    const auto reset = [&](int limit) {
        qint64 count = 0;
        for (int number = 1; number < verdictCount; ++number) {
            // Keys that were listed as live are no business of an undelete's, so they are not read at all.
            if (plan.spec.kind != JobKind::Undelete || Verdict(number) != Verdict::Unchanged)
                count += m_store.resetItems(plan.id(), Verdict(number), limit);
        }
        return count;
    };
    const auto done = co_await inSteps(&m_clock, reset);
    co_return done.and_then([&] { return sql::guarded([&] { m_store.setStage(plan.id(), Stage::Working); }); });
}

void Jobs::pause(JobId id)
{
    if (JobRun* engine = m_runs.value(id))
        engine->pause();
    emit changed();
}

Task<Result<>> Jobs::discard(JobId id)
{
    return m_tasks.shield(owning(id, [this](const Job& job) { return erase(job); }));
}

Task<Result<>> Jobs::erase(Job job)
{
    if (job.state.hasWritten)
        co_return sql::guarded([&] { m_store.discard(job.id()); });
    if (!job.spec.writes() && job.state.stage != Stage::Finished)
        ExportFile::abandon(job.spec.file);
    const auto drop = [&](int limit) {
        m_store.setStage(job.id(), Stage::Gathering); // half a job must never be resumed
        qint64 count = 0;
        for (int number = 0; number < verdictCount; ++number)
            count += m_store.dropItems(job.id(), Verdict(number), limit);
        return count;
    };
    const auto done = co_await inSteps(&m_clock, drop);
    co_return done.and_then([&] { return sql::guarded([&] { m_store.remove(job.id()); }); });
}

Job Jobs::jobOf(const JobState& state) const
{
    const JobRun* engine = m_runs.value(state.id);
    return {state, JobSpec::fromJson(state.spec), engine ? std::optional(engine->pace()) : std::nullopt};
}

Result<Job> Jobs::find(JobId id)
{
    return sql::guarded([&]() -> Result<Job> {
        if (const auto state = m_store.find(id); state && !state->isDiscarded)
            return jobOf(*state);
        return fail(Fault::NotFound, tr("This universe has no job %1.").arg(idText(id)));
    });
}

Result<QList<Job>> Jobs::list()
{
    return listWithDiscarded().map([](QList<Job> jobs) {
        jobs.removeIf([](const Job& job) { return job.state.isDiscarded; });
        return jobs;
    });
}

Result<QList<Job>> Jobs::listWithDiscarded()
{
    return sql::guarded([this] {
        QList<Job> jobs;
        for (const JobState& state : m_store.list())
            jobs << jobOf(state);
        return jobs;
    });
}

Result<QList<JobItem>> Jobs::items(JobId id, Verdict verdict, ItemId after, int limit)
{
    return sql::guarded([&] { return m_store.items(id, verdict, after, limit); });
}

QString Jobs::cost(const Job& job)
{
    const JobCounts& counts = job.state.counts;
    const bool isForApplying = job.status() == Job::Status::Planned;
    const qint64 ruledOut = job.spec.kind == JobKind::Undelete ? counts[Verdict::Unchanged] : 0;
    const qint64 left = isForApplying ? counts.total() - ruledOut : counts[Verdict::Todo] + counts.retryable();
    return describeCost(m_writer.client().network(), job.spec, job.isPlan() && !isForApplying,
                        job.state.isListed ? std::optional(left) : std::nullopt);
}

QStringList Jobs::remarks(const Job& job)
{
    constexpr int mostStores = 50;
    QStringList lines;
    const JobSpec& spec = job.spec;
    if (spec.kind == JobKind::Rollback || (spec.overwrite && spec.writes())) {
        const auto stores = sql::guarded([&] { return m_store.stores(job.id(), mostStores); });
        for (const QString& source : stores.value_or(QStringList())) {
            const QString store = spec.targetOf({source}).store;
            if (const auto kept = m_writer.reader().rules(store).map(&StoreRules::describeKept);
                kept && !kept->isEmpty())
                lines << printable(store) + ": " + *kept;
        }
    }

    if (const auto reached = items(job.id(), Verdict::Already, {}, 1); reached && !reached->isEmpty())
        lines << QStringList{reached->first().address.describe() + ':', reached->first().reason, adviseAgain()}
                     .join(' ');
    return lines;
}

} // namespace sk
