#pragma once

#include "app/cloud/lookups.h"

#include <QObject>

namespace sk
{

/// A user id, a user name or the address of a profile, as someone typed it. One of the two fields is set.
Result<User> parseWho(const QString& text);

/// Players' names, looked up in batches. They are kept in memory only.
class UserNames : public QObject
{
    Q_OBJECT

public:
    explicit UserNames(Network& network) : m_network(network) {}

    /// Empty until it is known.
    QString nameOf(UserId user) const { return m_names.value(user); }
    /// Replaces whatever was wanted before and has not been asked for yet.
    void want(const QList<UserId>& users);
    /// A name must be looked up. An id needs nothing, so it works while the look-up is down.
    Task<Result<User>> identify(QString who);
    /// Ends when the name is known, or cannot be.
    Task<Result<>> learn(QList<UserId> users);

signals:
    void learned();

private:
    Task<> serveWanted();

    Network& m_network;
    QHash<UserId, QString> m_names;
    QList<UserId> m_wanted;
    Task<> m_serving;
};

} // namespace sk
