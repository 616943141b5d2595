#pragma once

#include "app/base/task.h"

#include <QLineEdit>

namespace sk
{

/// A path that can be typed or browsed for.
class FileField : public QWidget
{
    Q_OBJECT

public:
    enum class Purpose { Open, Save };

    FileField(const QString& name, QString filter, Purpose purpose);

    QString path() const;
    void setPath(const QString& path);
    /// Whether the file dialog has asked about replacing it.
    bool mayReplace() const { return path() == m_browsed; }

signals:
    void changed();

private:
    Task<> browse();

    QString m_filter;
    Purpose m_purpose;
    QString m_browsed;
    QLineEdit* m_text;
    Task<> m_browsing;
};

} // namespace sk
