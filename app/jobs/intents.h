#pragma once

#include "app/files/import_file.h"
#include "app/jobs/work.h"

namespace sk
{

/// The change that a job wants for one entry, with the entry as it was read.
struct Intent {
    Change change;
    Save current;
};

/// Works out each kind of job's change to each entry, or why there is none.
class Intents
{
public:
    using Answer = tl::expected<Intent, Ruling>;

    explicit Intents(JobContext& job) : m_job(job) {}

    Result<> prepare();
    /// Unless `mustRead`, an entry in a store that was empty is taken to be missing. Creating it checks that.
    Task<Answer> intentFor(JobItem item, bool mustRead);

private:
    Task<Answer> rollBack(Save current);
    Task<Answer> undelete(Save current);
    Task<Answer> bringIn(JobItem item, bool mustRead);
    Task<> findOutIfEmpty(QString store);

    JobContext& m_job;
    std::unique_ptr<ImportFile> m_file;
    QHash<QString, bool> m_wasEmpty;
    QString m_lastStore;
    qint64 m_runInStore = 0;
};

/// Changes when the file does.
QString stampOf(const QString& path);

} // namespace sk
