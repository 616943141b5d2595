#include "app/jobs/intents.h"

#include "app/base/tr.h"
#include "app/editing/changes.h"
#include "app/editing/copying.h"
#include "app/editing/history.h"
#include "app/saves/numbered_saves.h"

#include <QFileInfo>

namespace sk
{

namespace
{

constexpr Priority inBackground = Priority::Background;

template <class T>
tl::unexpected<Ruling> ruledOut(const Result<T>& failed)
{
    return tl::unexpected(Ruling::of(failed.error()));
}

tl::unexpected<Ruling> ruledOut(Verdict verdict, const QString& reason = {})
{
    return tl::unexpected(Ruling{verdict, reason});
}

Intents::Answer intend(const Result<Change>& change, const Save& current)
{
    if (!change)
        return ruledOut(change);
    return Intent{*change, current};
}

} // namespace

QString stampOf(const QString& path)
{
    const QFileInfo file(path);
    return QString("%1 %2").arg(file.size()).arg(file.lastModified().toMSecsSinceEpoch());
}

Result<> Intents::prepare()
{
    if (m_job.spec.kind != JobKind::Import)
        return {};
    auto file = ImportFile::open(m_job.spec.file);
    if (!file)
        return fail(file);
    if (stampOf(m_job.spec.file) != m_job.spec.fileStamp)
        return fail(Fault::File,
                    Tr::tr("%1 has changed since it was checked. Discard this job, and import it again.")
                        .arg(m_job.spec.file));
    m_file = std::move(*file);
    return {};
}

Task<Intents::Answer> Intents::intentFor(JobItem item, bool mustRead)
{
    const JobSpec& spec = m_job.spec;
    if (spec.kind == JobKind::Import || spec.kind == JobKind::Copy)
        co_return co_await bringIn(item, mustRead);
    const auto current = co_await m_job.writer.reader().read(item.address, inBackground);
    if (!current)
        co_return ruledOut(current);
    if (spec.kind == JobKind::Rollback)
        co_return co_await rollBack(*current);
    if (spec.kind == JobKind::Undelete)
        co_return co_await undelete(*current);
    if (spec.kind == JobKind::Undo) {
        const auto record = m_job.writer.journal().find(RecordId(item.position));
        if (record && record->isInDoubt)
            co_return ruledOut(
                Verdict::Conflict,
                Tr::tr("A write to it was interrupted, and may yet land. Retry in a few minutes."));
        if (record && (record->undoneBy != RecordId() || record->outcome == Outcome::NotApplied))
            co_return ruledOut(Verdict::Unchanged);
        co_return intend(changes::undo(m_job.writer.journal(), RecordId(item.position)), *current);
    }
    if (spec.kind == JobKind::Delete && !current->exists())
        co_return ruledOut(Verdict::Absent);
    co_return intend(spec.kind == JobKind::Delete
                         ? changes::remove(item.address)
                         : changes::edit(item.address, spec.edits, NoMatch::IsHarmless),
                     *current);
}

Task<Intents::Answer> Intents::rollBack(Save current)
{
    const Version then{.time = m_job.spec.time};
    if (current.exists() && current.time != Instant() && current.time <= *then.time)
        co_return ruledOut(Verdict::Unchanged);
    const History history(m_job.writer, current.address, inBackground);
    const auto old = co_await history.read(then);
    if (failedWith(old, Fault::NotFound) && !current.exists())
        co_return ruledOut(Verdict::Absent);
    if (failedWith(old, Fault::NotFound) && current.created > *then.time)
        co_return ruledOut(Verdict::CreatedSince,
                           Tr::tr("It was created at %1, and is left alone.").arg(localTime(current.created)));
    if (failedWith(old, Fault::NotFound))
        co_return ruledOut(Verdict::NoHistory, old.error().message);
    if (!old)
        co_return ruledOut(old);
    const auto change = co_await history.rollbackTo(*old, m_job.spec.restore);
    if (change && change->replacesSave)
        co_return ruledOut(Verdict::NoHistory,
                           Tr::tr("DataStore2's numbered saves are rolled back one player at a time."));
    co_return intend(change, current);
}

Task<Intents::Answer> Intents::undelete(Save current)
{
    if (current.exists())
        co_return ruledOut(Verdict::Unchanged);
    const History history(m_job.writer, current.address, inBackground);
    const auto last = co_await history.lastBeforeDeletion();
    if (failedWith(last, Fault::NotFound))
        co_return ruledOut(Verdict::NoHistory, last.error().message);
    co_return intend(last.map(changes::undelete), current);
}

Task<Intents::Answer> Intents::bringIn(JobItem item, bool mustRead)
{
    // One listing pays for itself only in a store that is about to get many entries.
    constexpr qint64 worthAListing = 16;
    const JobSpec& spec = m_job.spec;
    const Address target = spec.targetOf(item.address);
    m_runInStore = std::exchange(m_lastStore, target.store) == target.store ? m_runInStore + 1 : 1;
    if (m_runInStore == worthAListing && !m_wasEmpty.contains(target.store) && target.isStandard())
        co_await findOutIfEmpty(target.store);

    Result<Entry> source;
    if (m_file) {
        source = m_file->at(item.position).and_then([&](const QByteArray& text) {
            return parseRecord(text, spec.toStore);
        });
        if (source && spec.targetOf(source->address) != target)
            source = fail(Fault::File,
                          Tr::tr("%1 has changed since it was checked. Discard this job, and import it again.")
                              .arg(spec.file));
    } else {
        if (isNamedForPlayer(item.address.store) && mayBeNumberedSave(item.address)) {
            const Address pointer{item.address.store, item.address.scope, item.address.key, StoreKind::Ordered};
            if (const auto score = co_await m_job.source.current(pointer, inBackground);
                score && score->exists())
                co_return ruledOut(
                    Verdict::Failed,
                    Tr::tr("DataStore2 finds its saves through an ordered store, so copy the player instead."));
        }
        const Version latest;
        source = co_await m_job.source.get(item.address, latest, inBackground);
    }
    if (!source)
        co_return ruledOut(source);
    Result<Save> current = m_job.writer.reader().interpret({target});
    if (mustRead || !target.isStandard() || !m_wasEmpty.value(target.store))
        current = co_await m_job.writer.reader().read(target, inBackground);
    if (!current)
        co_return ruledOut(current);
    co_return intend(m_file ? changes::import(*source, target, spec.overwrite)
                            : changes::copy(*source, target, {spec.overwrite}),
                     *current);
}

/// Empty, that is, but for what this job has put there.
Task<> Intents::findOutIfEmpty(QString store)
{
    m_wasEmpty = {{store, false}};
    const KeyQuery everything{store, std::nullopt, {}, true};
    Listing<Address> listing = m_job.client().keys(everything, inBackground);
    const auto keys = co_await listing.next();
    const auto isOurs = [this](const Address& address) {
        const auto newest = m_job.writer.journal().list({.address = address, .limit = 1});
        return newest && !newest->isEmpty() && newest->first().slot.job == m_job.id;
    };
    m_wasEmpty[store] =
        failedWith(keys, Fault::NotFound) || (keys && listing.atEnd() && std::ranges::all_of(*keys, isOurs));
}

} // namespace sk
