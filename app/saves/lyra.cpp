#include "app/saves/lyra.h"

namespace sk::lyra
{

namespace
{

constexpr QLatin1String records("lyra/records/");

Address beside(const Address& record, const QString& folder, const QString& key)
{
    return {folder + record.store.mid(records.size()), record.scope, key};
}

} // namespace

std::optional<Address> lockOf(const Address& record)
{
    if (!record.isStandard() || !record.store.startsWith(records))
        return {};
    return beside(record, "lyra/locks/", record.key);
}

QList<Address> shardsOf(const Entry& record)
{
    constexpr qint64 mostShards = 1000; // 4 GB
    if (!lockOf(record.address))
        return {};
    std::vector<json::Value> files = record.content.value["orphanedFiles"].children();
    files.push_back(record.content.value["file"]);

    QList<Address> shards;
    for (const json::Value& file : files) {
        const qint64 count = file["shard"] ? std::min(file["count"].toInteger().value_or(0), mostShards) : 0;
        for (qint64 number = 1; number <= count; ++number)
            shards << beside(record.address, "lyra/shards/",
                             file["shard"].toString() + '-' + QString::number(number));
    }
    return shards;
}

} // namespace sk::lyra
