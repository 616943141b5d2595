#include "app/core/entry.h"

#include "app/json/compare.h"
#include "app/json/print.h"

namespace sk
{

json::Value Content::noAttributes()
{
    // Each thread has its own, since a document caches its fingerprints.
    thread_local const json::Value none = json::read("{}");
    return none;
}

QByteArray Content::toText() const
{
    return json::Builder()
        .value("value", value)
        .raw("users", usersToJson(users))
        .value("attributes", attributes)
        .build();
}

Content Content::fromJson(const json::Value& object)
{
    const json::Value attributes = object["attributes"];
    return {object["value"], usersFromJson(object["users"]),
            attributes.is(json::Kind::Object) ? attributes : noAttributes()};
}

Content activeStore()
{
    return {json::read(R"("ACTIVE")")};
}

bool sameMeaning(const Content& left, const Content& right)
{
    return json::equalAsDoubles(left.value, right.value) &&
           std::ranges::is_permutation(left.users, right.users) &&
           json::equalAsDoubles(left.attributes, right.attributes);
}

bool sameSpelling(const Content& left, const Content& right)
{
    if (!left.exists() || !right.exists())
        return left.exists() == right.exists();
    return left.users == right.users && json::sameSpelling(left.value, right.value) &&
           json::sameSpelling(left.attributes, right.attributes);
}

QByteArray usersToJson(const QList<UserId>& users)
{
    json::Builder array(json::Kind::Array);
    for (const UserId user : users)
        array.item(idText(user).toLatin1());
    return array.build();
}

QList<UserId> usersFromJson(const json::Value& array)
{
    QList<UserId> users;
    for (const json::Value& user : array)
        users.append(UserId(user.toInteger().value_or(user.toString().section('/', -1).toLongLong())));
    return users;
}

QByteArray Entry::toRecord() const
{
    json::Builder record;
    record.text("kind", idOf(address.kind))
        .text("store", address.store)
        .text("scope", address.scope)
        .text("key", address.key)
        .raw("revision", revision.isEmpty() ? "null" : json::quote(revision.text))
        .raw("time", time == Instant() ? "null" : json::quote(toRfc3339(time)))
        .raw("users", usersToJson(content.users))
        .value("attributes", content.attributes)
        .value("value", content.value);
    return record.build();
}

Entry Entry::fromRecord(const json::Value& record)
{
    const StoreKind kind = record["kind"].toString() == "ordered" ? StoreKind::Ordered : StoreKind::Standard;
    return {.address = {record["store"].toString(), record["scope"].toString(), record["key"].toString(), kind},
            .content = Content::fromJson(record),
            .revision = {record["revision"].toString()},
            .time = fromRfc3339(record["time"].toString()).value_or(Instant())};
}

} // namespace sk
