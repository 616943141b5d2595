#pragma once

#include <QLockFile>
#include <QString>

namespace sk
{

/// Marks stored work as one running program's. The system frees the mark when that program dies.
class Ownership
{
public:
    explicit Ownership(const QString& dataDir);

    /// This program's mark. Throws sql::Failure if it cannot be made.
    const QString& claim();
    const QString& mark() const { return m_mark; }
    bool isAlive(const QString& mark) const;

private:
    QString m_folder;
    QString m_mark;
    QLockFile m_lock;
};

} // namespace sk
