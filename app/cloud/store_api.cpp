#include "app/cloud/store_api.h"

#include "app/base/tr.h"
#include "app/cloud/decoding.h"
#include "app/cloud/endpoints.h"
#include "app/cloud/v2_api.h"

namespace sk
{

QString Snapshot::describe() const
{
    return isNew ? Tr::tr("A snapshot was taken at %1. The next write to each key keeps the version before it.")
                       .arg(localTime(time))
                 : Tr::tr("Today's snapshot had been taken already, at %1. Roblox allows one each UTC day.")
                       .arg(localTime(time));
}

Task<Result<Page<StoreInfo>>> StoreApi::list(StoreQuery query, QString token, Priority priority)
{
    const Target target = storesTarget(m_network.universe())
                              .with("maxPageSize", "100")
                              .with("filter", prefixFilter(query.prefix))
                              .with("showDeleted", query.includeDeleted ? "true" : "")
                              .with("pageToken", token);
    const Request request{&endpoints::listStores, target.text(), {}, priority};
    const auto reply = co_await m_network.send(request);
    co_return decodePage<StoreInfo>(reply, "dataStores", "nextPageToken", [](const json::Value& store) {
        const StoreInfo info{store["id"].toString(), isDeleted(store),
                             fromRfc3339(store["expireTime"].toString())};
        return info.name.isEmpty() ? std::nullopt : std::optional(info);
    });
}

Task<Result<>> StoreApi::setDeleted(QString store, bool deleted, Priority priority)
{
    const Request request{
        .endpoint = deleted ? &endpoints::deleteStore : &endpoints::undeleteStore,
        .target = storesTarget(m_network.universe()).segment(store).suffix(deleted ? "" : ":undelete").text(),
        .address = wholeStore(store),
        .priority = priority,
        .body = deleted ? "" : "{}"};
    const auto reply = co_await m_network.send(request);
    co_return reply.map([](const Response&) {});
}

Task<Result<Snapshot>> StoreApi::snapshot()
{
    const Request request{.endpoint = &endpoints::snapshot,
                          .target = storesTarget(m_network.universe()).suffix(":snapshot").text(),
                          .body = "{}"};
    const auto reply = co_await m_network.send(request);
    if (!reply)
        co_return fail(reply);
    const Snapshot taken{reply->body["newSnapshotTaken"].isTrue(), timeIn(reply->body["latestSnapshotTime"])};
    if (taken.time == Instant())
        co_return unreadableReply();
    co_return taken;
}

} // namespace sk
