#include "app/base/tr.h"
#include "app/editing/history.h"
#include "app/files/export_file.h"
#include "app/jobs/work.h"
#include "app/saves/numbered_saves.h"

namespace sk
{

namespace
{

class ExportWork : public Work
{
public:
    explicit ExportWork(JobContext& job) : m_job(job) {}

    Task<Result<>> prepare() override
    {
        auto file = ExportFile::open(m_job.spec.file, m_job.spec.fileStamp);
        if (!file)
            co_return fail(file);
        m_file = std::move(*file);
        for (const QString& path : {m_job.spec.file, partialPathOf(m_job.spec.file)})
            Erasures(m_job.writer.journal()).noteFile(path);
        // If the partial file has gone, what it held is read again.
        const auto forget = [this](int limit) {
            return m_file->isFresh() ? m_job.store.resetItems(m_job.id, Verdict::Done, limit) : 0;
        };
        co_return co_await inSteps(&m_job.clock(), forget);
    }

    Task<Ruling> process(JobItem item) override
    {
        const bool cameWithItsScore = item.address.isOrdered() && m_job.spec.keysDigest.isEmpty();
        Result<Entry> entry = Score{item.address.key, item.position}.toEntry(item.address);
        const Version version{.time = m_job.spec.time};
        if (version.time && item.address.isOrdered())
            co_return co_await exportPointer(*entry);
        if (!cameWithItsScore) {
            const History history(m_job.writer, item.address, Priority::Background);
            // Numbered saves are exported as the keys that they are, so their history is Roblox's alone.
            Task<Result<Entry>> reading = version.time && !mayBeNumberedSave(item.address)
                                              ? history.read(version)
                                              : m_job.client().get(item.address, version, Priority::Background);
            entry = co_await reading;
        }
        if (entry && item.address.isStandard()) {
            const auto allowed = Erasures(m_job.writer.journal()).check(*entry);
            if (!allowed)
                co_return failedWith(allowed, Fault::Erased) ? Ruling{Verdict::Absent}
                                                             : Ruling::of(allowed.error());
        }
        if (entry) {
            m_file->add(*entry);
            co_return Ruling();
        }
        if (!failedWith(entry, Fault::NotFound) || (!version.time && !m_job.spec.keysDigest.isEmpty()))
            co_return Ruling::of(entry.error());
        if (version.time) {
            const auto now = co_await m_job.client().current(item.address, Priority::Background);
            if (!now)
                co_return Ruling::of(now.error());
            if (now->exists() && now->created <= *version.time)
                co_return Ruling{Verdict::NoHistory, entry.error().message};
        }
        co_return Ruling{Verdict::Absent};
    }

    Task<Result<>> flush() override { return m_file->flush(); }

    Task<Result<>> finish() override
    {
        if (auto dropped = dropErased(); !dropped)
            co_return dropped;
        const auto empty = co_await m_file->finish(m_job.spec.columns);
        co_return empty.and_then([this](const QList<json::Path>& columns) {
            m_job.spec.emptyColumns = columns;
            return sql::guarded([this] { m_job.store.setSpec(m_job.id, m_job.spec.toJson()); });
        });
    }

private:
    /// An ordered store has no history, but DataStore2's pointer to a save is as old as that save.
    Task<Ruling> exportPointer(Entry pointer)
    {
        if (pointer.address.key != toText(pointer.content.value.raw()))
            co_return Ruling{Verdict::Absent};
        const Address address{pointer.address.store, pointer.address.scope, pointer.address.key};
        const Version then{.time = m_job.spec.time};
        const auto save = co_await m_job.client().get(address, then, Priority::Background);
        if (!save)
            co_return failedWith(save, Fault::NotFound) ? Ruling{Verdict::Absent} : Ruling::of(save.error());
        m_file->add(pointer);
        co_return Ruling();
    }

    /// Players may have been erased since their entries were read.
    Result<> dropErased()
    {
        Erasures erasures(m_job.writer.journal());
        const Instant started =
            m_job.client().network().serviceNow() - (m_job.clock().now() - m_job.state.time);
        return erasures.places().and_then([&](const QList<Erasures::Place>& all) -> Result<> {
            QList<Address> recent;
            for (const Erasures::Place& place : all) {
                if (place.time >= started)
                    recent << place.address;
            }
            if (recent.isEmpty())
                return {};
            return m_file->drop([&erasures, places = Places(recent)](const Entry& entry) {
                return places.hold(entry.address) &&
                       !erasures.check(entry.address, {entry.address, entry.time});
            });
        });
    }
    JobContext& m_job;
    std::unique_ptr<ExportFile> m_file;
};

} // namespace

std::unique_ptr<Work> exportWork(JobContext& job)
{
    return std::make_unique<ExportWork>(job);
}

} // namespace sk
