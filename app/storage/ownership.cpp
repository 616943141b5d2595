#include "app/storage/ownership.h"

#include "app/base/tr.h"
#include "app/sql/database.h"

#include <QDir>
#include <QUuid>

namespace sk
{

Ownership::Ownership(const QString& dataDir)
    : m_folder(dataDir + "/owners/"), m_mark(QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_folder + m_mark)
{
}

const QString& Ownership::claim()
{
    if (!m_lock.isLocked() && !(QDir().mkpath(m_folder) && m_lock.tryLock()))
        throw sql::Failure{
            Tr::tr("Cannot write in %1. Is the disk full?").arg(QDir::toNativeSeparators(m_folder))};
    return m_mark;
}

bool Ownership::isAlive(const QString& mark) const
{
    if (mark == m_mark || mark.isEmpty())
        return !mark.isEmpty();
    QLockFile probe(m_folder + mark);
    probe.setStaleLockTime(0); // a lock is stale when its process is gone, never for its age
    return QFile::exists(probe.fileName()) && !probe.tryLock();
}

} // namespace sk
