#pragma once

#include <QString>

namespace sk
{

/// Builds a request's path and query, percent-encoding each name once.
class Target
{
public:
    explicit Target(QByteArray start) : m_text(std::move(start)) {}

    Target segment(const QString& name) const
    {
        return Target(m_text + '/' + name.toUtf8().toPercentEncoding());
    }
    Target suffix(const QByteArray& literal) const { return Target(m_text + literal); }

    /// An empty value leaves the parameter out.
    Target with(const char* name, const QString& value) const
    {
        if (value.isEmpty())
            return *this;
        return Target(m_text + (m_text.contains('?') ? '&' : '?') + name + '=' +
                      value.toUtf8().toPercentEncoding());
    }

    const QByteArray& text() const { return m_text; }

private:
    QByteArray m_text;
};

} // namespace sk
