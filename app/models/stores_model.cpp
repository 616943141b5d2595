#include "app/models/stores_model.h"

#include "app/models/natural_order.h"

namespace sk
{

StoresModel::StoresModel(Client& client) : PagedModel({tr("Store")}), m_client(client) {}

void StoresModel::load(bool withDeleted)
{
    stop();
    m_listing = m_client.stores({.includeDeleted = withDeleted});
    m_all.clear();
    replace(m_stores, {});
    start();
}

void StoresModel::setFilter(const QString& text)
{
    m_filter = text;
    replace(m_stores, matching(m_all));
    emit stateChanged();
}

QList<StoreInfo> StoresModel::matching(QList<StoreInfo> stores) const
{
    stores.removeIf(
        [this](const StoreInfo& store) { return !store.name.contains(m_filter, Qt::CaseInsensitive); });
    return stores;
}

int StoresModel::rowOf(const QString& name) const
{
    const auto found = std::ranges::find(m_stores, name, &StoreInfo::name);
    return found == m_stores.end() ? -1 : int(found - m_stores.begin());
}

void StoresModel::noteStore(const QString& name)
{
    if (hasMore() || std::ranges::find(m_all, name, &StoreInfo::name) != m_all.end())
        return;
    m_all.append({name});
    append(m_stores, matching({m_all.last()}));
    emit stateChanged();
}

Cell StoresModel::cell(int row, int /*column*/) const
{
    const StoreInfo& store = m_stores[row];
    Cell cell{.text = printable(store.name), .icon = "store", .struck = store.deleted};
    if (store.deleted) {
        cell.tone = Tone::Muted;
        cell.hint = store.expires ? tr("%1 left").arg(describe(*store.expires - m_client.clock().now()))
                                  : tr("deleted");
        cell.icon = "trash";
    }
    return cell;
}

Task<Result<>> StoresModel::fetch()
{
    auto stores = co_await m_listing.collect(1);
    if (!stores)
        co_return fail(stores);
    std::ranges::sort(*stores, naturallyBefore, &StoreInfo::name);
    m_all += *stores;
    append(m_stores, matching(*stores));
    co_return {};
}

} // namespace sk
