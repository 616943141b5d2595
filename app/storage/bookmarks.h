#pragma once

#include "app/storage/settings.h"

#include <QObject>

namespace sk
{

/// Places in one universe that the user wants at hand: ordered stores, which Roblox cannot list, and entries.
class Bookmarks : public QObject
{
    Q_OBJECT

public:
    enum class Shelf { OrderedStores, Pinned, Recent };

    Bookmarks(Settings& settings, Realm realm) : m_settings(settings), m_realm(std::move(realm)) {}

    /// Newest first.
    QList<Address> on(Shelf shelf) const;
    QStringList orderedStores() const;
    Result<> add(Shelf shelf, const Address& address);
    Result<> remove(Shelf shelf, const Address& address);
    /// For a shelf that has never been used.
    void stock(Shelf shelf, const Address& address);

signals:
    void orderedStoresChanged();

private:
    Result<> store(Shelf shelf, const QList<Address>& addresses);

    Settings& m_settings;
    Realm m_realm;
};

inline Address orderedStore(const QString& name)
{
    return {name, defaultScope, {}, StoreKind::Ordered};
}

} // namespace sk
