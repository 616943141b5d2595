#pragma once

#include "app/base/result.h"

#include <QUrl>

namespace sk
{

enum class Host { Apis, Games, Users };

/// Who answers the requests: Roblox, the sandbox, or a stand-in for every Roblox host.
class Origin
{
public:
    Origin() = default;
    static Origin sandbox(quint16 port);
    /// https, or http on loopback only. An empty text means Roblox.
    static Result<Origin> fromBaseUrl(const QString& text);

    /// What the journal, the budget and saved keys belong to. The sandbox's does not depend on its port.
    QString id() const;
    bool isSandbox() const { return m_isSandbox; }
    const QByteArray& baseUrl() const { return m_baseUrl; }
    QByteArray urlOf(Host host) const;

private:
    QByteArray m_baseUrl;
    bool m_isSandbox = false;
};

/// A type of its own, so that a key cannot slip into a message or a file as a string could.
class ApiKey
{
public:
    ApiKey() = default;
    /// Trims what was pasted, and refuses what a header cannot carry.
    static Result<ApiKey> parse(const QString& text);

    /// Whether a word has the look of a key: far longer than any name, and all of it base 64.
    static bool resembles(const QString& word);

    bool isEmpty() const { return m_secret.isEmpty(); }
    const QByteArray& reveal() const { return m_secret; }
    /// Tells keys apart without giving them away.
    QByteArray digest() const;
    QString redact(QString text) const;

private:
    QByteArray m_secret;
};

} // namespace sk
