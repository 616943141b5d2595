#include "app/players/user_names.h"

#include "app/base/tr.h"
#include "app/players/templates.h"

#include <QRegularExpression>

namespace sk
{

Result<User> parseWho(const QString& text)
{
    static const QRegularExpression profile(R"(roblox\.com/(?:[\w-]+/)?users/(\d+))",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression name(R"(^@?([A-Za-z0-9_.]{2,20})$)");
    const QString typed = text.trimmed();
    const auto address = profile.match(typed);
    if (const auto id = toUserId(address.hasMatch() ? address.captured(1) : typed))
        return User{*id};
    if (const auto match = name.match(typed); match.hasMatch())
        return User{.name = match.captured(1)};
    return fail(Fault::Invalid, Tr::tr("“%1” is not a user name, a user id or the address of a profile.")
                                    .arg(printable(typed.left(80))));
}

void UserNames::want(const QList<UserId>& users)
{
    m_wanted = users;
    m_wanted.removeIf([this](UserId user) { return m_names.contains(user); });
    if (!m_wanted.isEmpty() && !m_serving.isPending())
        m_serving = serveWanted();
}

Task<> UserNames::serveWanted()
{
    constexpr qsizetype largestBatch = 100;
    while (!m_wanted.isEmpty()) {
        const auto known = co_await learn(m_wanted.mid(0, largestBatch));
        // The pause gathers what scrolls past, and spares a service that is down.
        const Duration pause = known ? Duration(300ms) : Duration(1min);
        co_await m_network.clock().sleep(pause);
        m_wanted.removeIf([&](UserId user) { return !known || m_names.contains(user); });
    }
}

Task<Result<>> UserNames::learn(QList<UserId> users)
{
    for (const UserId user : std::as_const(users)) {
        if (user < UserId()) // one of Studio's test players, whom Roblox does not know
            m_names[user] = {};
    }
    users.removeIf([this](UserId user) { return m_names.contains(user); });
    if (users.isEmpty())
        co_return {};
    const auto found = co_await lookUpUsers(&m_network, users);
    if (!found)
        co_return fail(found);
    for (const UserId user : std::as_const(users))
        m_names[user] = {};
    for (const User& user : *found)
        m_names[user.id] = user.name;
    emit learned();
    co_return {};
}

Task<Result<User>> UserNames::identify(QString who)
{
    auto user = parseWho(who);
    if (!user || user->name.isEmpty())
        co_return user;
    for (const auto& [id, name] : m_names.asKeyValueRange()) {
        if (name.compare(user->name, Qt::CaseInsensitive) == 0)
            co_return User{id, name};
    }
    user = co_await lookUpUser(&m_network, user->name);
    if (user)
        m_names[user->id] = user->name;
    co_return user;
}

} // namespace sk
