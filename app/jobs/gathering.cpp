#include "app/jobs/gathering.h"

#include "app/base/tr.h"
#include "app/core/validation.h"
#include "app/files/export_file.h"
#include "app/jobs/intents.h"
#include "app/jobs/lister.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace sk
{

namespace
{

/// Checks a file a few lines at a time, and notes where each record lies.
class ImportScan
{
public:
    ImportScan(JobContext& job, ImportFile& file) : m_job(job), m_file(file) {}

    /// Returns how many lines it took.
    qint64 step(int limit)
    {
        constexpr qint64 bytesInOneStep = 1 << 20;
        qint64 taken = 0;
        for (qint64 bytes = 0;
             taken < limit && bytes < bytesInOneStep && !m_atEnd && m_complaints.size() < mostComplaints;
             ++taken) {
            const auto line = m_file.next();
            if (!line)
                throw sql::Failure{line.error().message, line.error().fault};
            m_atEnd = !*line;
            if (m_atEnd)
                break;
            bytes += (*line)->record.size();
            ++m_records;
            if (const auto added = add(**line); !added)
                m_complaints << Tr::tr("Line %1: %2").arg((*line)->number).arg(added.error().message);
        }
        return taken;
    }

    Result<> verdict() const
    {
        if (m_records == 0)
            return fail(Fault::Invalid, Tr::tr("%1 holds no entries.").arg(m_job.spec.file));
        const JobSpec& spec = m_job.spec;
        for (const QString& store : spec.onlyStores) {
            if (!m_stores.contains(store) && m_complaints.isEmpty())
                return noSuchStore(store, m_stores.values());
        }
        if (!spec.toStore.isEmpty() && m_takenStores.size() > 1) {
            QStringList names = m_takenStores.values();
            names.sort();
            return fail(
                Fault::Invalid,
                Tr::tr(
                    "%1 holds several stores, which cannot all go into one: %2. Choose one (on the command line, with --only).")
                    .arg(spec.file, printable(names.mid(0, 20).join(", "))));
        }
        if (m_complaints.isEmpty())
            return {};
        const QString heading = Tr::tr("%1 cannot be imported, and nothing was written.").arg(m_job.spec.file);
        return fail(Fault::Invalid, (QStringList{heading} + m_complaints).join('\n'));
    }

private:
    static constexpr qsizetype mostComplaints = 10;

    Result<> add(const ImportFile::Line& line)
    {
        const QStringList& only = m_job.spec.onlyStores;
        if (const QString store = only.isEmpty() ? QString() : json::read(line.record)["store"].toString();
            !store.isEmpty()) {
            m_stores.insert(store);
            if (!only.contains(store))
                return {};
        }

        const auto entry = parseRecord(line.record, m_job.spec.toStore);
        if (!entry)
            return fail(entry);
        if (!m_job.spec.toStore.isEmpty())
            m_takenStores.insert(entry->address.store);

        const Address target = m_job.spec.targetOf(entry->address);
        const QByteArray digest =
            QCryptographicHash::hash(entry->content.toText(), QCryptographicHash::Md5).toBase64();
        if (m_job.store.addItem(m_job.id, {.address = target, .position = line.position, .digest = digest}))
            return {};
        const auto earlier =
            m_file.at(m_job.store.positionOf(m_job.id, target)).and_then([this](const QByteArray& text) {
                return parseRecord(text, m_job.spec.toStore);
            });
        if (earlier && sameMeaning(earlier->content, entry->content))
            return {};
        return fail(Fault::Invalid, Tr::tr("An earlier line gives %1 another value.").arg(target.describe()));
    }

    JobContext& m_job;
    ImportFile& m_file;
    qint64 m_records = 0;
    bool m_atEnd = false;
    QStringList m_complaints;
    QSet<QString> m_stores;
    QSet<QString> m_takenStores;
};

/// As inSteps(), with each step one transaction.
Task<Result<>> inTransactions(JobContext* job, std::function<qint64(int)> step)
{
    return inSteps(&job->clock(), [job, step](int limit) {
        qint64 touched = 0;
        job->writer.journal().database().transact([&] { touched = step(limit); });
        return touched;
    });
}

Task<Result<>> gatherImport(JobContext* job)
{
    JobSpec& spec = job->spec;

    const auto file = ImportFile::open(spec.file);
    if (!file)
        co_return fail(file);
    spec.fileIsIncomplete = (*file)->isIncomplete();

    ImportScan scan(*job, **file);
    const auto step = [&scan](int limit) { return scan.step(limit); };
    const auto scanned = co_await inTransactions(job, step);
    co_return scanned.and_then([&scan] { return scan.verdict(); }).map([&] {
        Erasures(job->writer.journal()).noteFile(spec.file);
    });
}

Result<> validateExport(const JobSpec& spec)
{
    const auto format = exportFormatOf(spec.file);
    if (!format)
        return fail(format);
    if (!spec.columns.isEmpty() && *format != ExportFormat::Csv)
        return fail(Fault::Invalid, Tr::tr("Only a .csv export takes paths as columns."));
    if (spec.time && !spec.orderedStores.isEmpty())
        return fail(Fault::Invalid,
                    Tr::tr("Ordered stores have no history, so they cannot be exported as of a time."));
    if (QFileInfo::exists(spec.file) && (!spec.overwrite || !QFileInfo(spec.file).isFile()))
        return fail(
            Fault::Invalid,
            Tr::tr(
                "%1 exists already, and may be the only backup. Choose another name, or confirm replacing it (on the command line, with --overwrite).")
                .arg(spec.file));
    return {};
}

} // namespace

Result<> validate(const JobSpec& spec, Instant now)
{
    if (spec.time && *spec.time > now)
        return fail(Fault::Invalid, Tr::tr("%1 is in the future.").arg(localTime(*spec.time)));
    if (spec.kind == JobKind::Rollback && !spec.time)
        return fail(Fault::Invalid, Tr::tr("Say what time to go back to."));
    if (spec.kind == JobKind::Edit && spec.edits.isEmpty())
        return fail(Fault::Invalid, Tr::tr("Give at least one edit."));
    if (spec.kind == JobKind::Copy) {
        const Address source{spec.stores.value(0), spec.scope.value_or(QString()), "key"};
        if (!spec.from && spec.targetOf(source) == source)
            return fail(Fault::Invalid, Tr::tr("A copy needs another store, scope or universe to go to."));
        if (!spec.scope && !spec.toScope.isEmpty())
            return fail(Fault::Invalid,
                        Tr::tr("Every scope cannot be copied into one, since their keys could collide."));
        return validateNewAddress(spec.targetOf({source.store, spec.scope.value_or(defaultScope), source.key}));
    }
    return spec.kind == JobKind::Export ? validateExport(spec) : Result<>();
}

void addListings(JobContext& job, const QStringList& leaderboards)
{
    const JobSpec& spec = job.spec;
    for (const QString& store : spec.stores)
        addStoreListing(job, store);

    const bool takesEverything = spec.stores.isEmpty() && spec.orderedStores.isEmpty();
    for (const QString& store : takesEverything && !spec.time ? leaderboards : spec.orderedStores)
        job.store.addListing(job.id, {.kind = StoreKind::Ordered, .store = store});
    if (takesEverything)
        job.store.addListing(job.id, {.kind = StoreKind::Whole});
}

Task<Result<>> gather(JobContext* job, QList<Address> keys, QStringList leaderboards)
{
    if (job->spec.kind == JobKind::Import)
        co_return co_await gatherImport(job);
    qsizetype next = 0;
    ItemId lastUndone{};
    const auto step = [&](int limit) -> qint64 {
        if (job->spec.kind == JobKind::Undo) {
            const auto last = job->store.addUndoItems(job->id, job->spec.undoes, lastUndone, limit);
            lastUndone = last.value_or(lastUndone);
            return last ? 1 : 0;
        }
        if (keys.isEmpty())
            addListings(*job, leaderboards);
        const QList<Address> some = keys.mid(next, limit);
        for (const Address& address : some)
            job->store.addItem(job->id, {.address = address});
        next += some.size();
        return some.size();
    };
    co_return co_await inTransactions(job, step);
}

} // namespace sk
