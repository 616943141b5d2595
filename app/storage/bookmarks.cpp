#include "app/storage/bookmarks.h"

#include "app/core/entry.h"
#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

constexpr qsizetype mostRecent = 20;

QString nameOf(Bookmarks::Shelf shelf)
{
    return std::array{"ordered-stores", "pinned", "recent"}[size_t(shelf)];
}

} // namespace

QList<Address> Bookmarks::on(Shelf shelf) const
{
    QList<Address> addresses;
    for (const json::Value& record : json::read(m_settings.preference(nameOf(shelf), m_realm)))
        addresses << Entry::fromRecord(record).address;
    return addresses;
}

QStringList Bookmarks::orderedStores() const
{
    QStringList names;
    for (const Address& address : on(Shelf::OrderedStores))
        names << address.store;
    names.sort(Qt::CaseInsensitive);
    return names;
}

Result<> Bookmarks::add(Shelf shelf, const Address& address)
{
    QList<Address> addresses = on(shelf);
    if (shelf != Shelf::Recent && addresses.contains(address))
        return {};
    addresses.removeAll(address);
    addresses.prepend(address);
    return store(shelf, shelf == Shelf::Recent ? addresses.mid(0, mostRecent) : addresses);
}

Result<> Bookmarks::remove(Shelf shelf, const Address& address)
{
    QList<Address> addresses = on(shelf);
    return addresses.removeAll(address) > 0 ? store(shelf, addresses) : Result<>();
}

void Bookmarks::stock(Shelf shelf, const Address& address)
{
    if (m_settings.preference(nameOf(shelf), m_realm).isEmpty())
        store(shelf, {address});
}

Result<> Bookmarks::store(Shelf shelf, const QList<Address>& addresses)
{
    json::Builder records(json::Kind::Array);
    for (const Address& address : addresses)
        records.item(Entry{address}.toRecord());
    return m_settings.setPreference(nameOf(shelf), records.build(), m_realm).map([&] {
        if (shelf == Shelf::OrderedStores)
            emit orderedStoresChanged();
    });
}

} // namespace sk
