#include "app/net/origin.h"

#include "app/base/tr.h"

#include <QCryptographicHash>
#include <QHostAddress>
#include <QRegularExpression>

namespace sk
{

Origin Origin::sandbox(quint16 port)
{
    Origin origin;
    origin.m_baseUrl = "http://127.0.0.1:" + QByteArray::number(port);
    origin.m_isSandbox = true;
    return origin;
}

Result<Origin> Origin::fromBaseUrl(const QString& text)
{
    if (text.isEmpty())
        return Origin();
    QUrl url(text.trimmed(), QUrl::StrictMode);
    const bool loopback = url.host() == "localhost" || QHostAddress(url.host()).isLoopback();
    const bool secure = url.scheme() == "https";
    if (!url.isValid() || url.host().isEmpty() || !(secure || (url.scheme() == "http" && loopback)))
        return fail(
            Fault::Invalid,
            Tr::tr("A base URL must be https, or http on loopback, since the key travels with every request."));
    if (url.hasQuery() || url.hasFragment() || !url.userInfo().isEmpty())
        return fail(Fault::Invalid, Tr::tr("A base URL cannot have a query, a fragment or a user name."));
    if (url.port() == (secure ? 443 : 80))
        url.setPort(-1);
    Origin origin;
    origin.m_baseUrl = url.toEncoded(QUrl::NormalizePathSegments);
    while (origin.m_baseUrl.endsWith('/'))
        origin.m_baseUrl.chop(1);
    return origin;
}

QString Origin::id() const
{
    return m_isSandbox ? "sandbox" : QString::fromLatin1(urlOf(Host::Apis));
}

QByteArray Origin::urlOf(Host host) const
{
    constexpr std::array roblox{"https://apis.roblox.com", "https://games.roblox.com",
                                "https://users.roblox.com"};
    return m_baseUrl.isEmpty() ? roblox[size_t(host)] : m_baseUrl;
}

Result<ApiKey> ApiKey::parse(const QString& text)
{
    const QString trimmed = text.trimmed();
    if (trimmed.isEmpty())
        return fail(Fault::Invalid, Tr::tr("The API key is empty."));
    if (std::ranges::any_of(trimmed, [](QChar c) { return c <= ' ' || c > '~'; }))
        return fail(
            Fault::Invalid,
            Tr::tr(
                "The API key holds a space, a line break or another character that no key has. Copy it again."));
    ApiKey key;
    key.m_secret = trimmed.toLatin1();
    return key;
}

bool ApiKey::resembles(const QString& word)
{
    static const QRegularExpression key(R"(^(?=.*[a-z])(?=.*[A-Z])(?=.*\d)[A-Za-z0-9+/]{64,}={0,2}$)");
    // A path has short parts.
    return word.contains(key) && word.count('/') * 16 < word.size();
}

QByteArray ApiKey::digest() const
{
    return QCryptographicHash::hash(m_secret, QCryptographicHash::Sha256).left(8).toHex();
}

QString ApiKey::redact(QString text) const
{
    // Anything shorter is a stand-in's dummy key, and would match ordinary words.
    constexpr qsizetype shortestKey = 8;
    return m_secret.size() < shortestKey ? text : text.replace(QLatin1String(m_secret), "[API key]");
}

} // namespace sk
