#include "app/sandbox/call.h"

#include "app/json/print.h"

// The sandbox speaks as Roblox does, in English, so its error bodies are not translated.

namespace sk::sandbox
{

namespace
{

QString statusName(int status)
{
    static const QHash<int, QString> names{{400, "INVALID_ARGUMENT"},    {403, "PERMISSION_DENIED"},
                                           {404, "NOT_FOUND"},           {409, "ABORTED"},
                                           {412, "FAILED_PRECONDITION"}, {429, "RESOURCE_EXHAUSTED"}};
    return names.value(status, "INTERNAL");
}

/// Counts for no longer than the minute, so a client that keeps the limit is never refused.
Instant minuteAfter(Instant now)
{
    return now - now.time_since_epoch() % 200ms + 60s;
}

qint64 secondsUntil(Instant time, Instant now)
{
    return ceil<std::chrono::seconds>(time - now).count();
}

void spend(Call& call, const QString& counter, qint64 amount, qint64 limit, const QString& complaint)
{
    const QByteArray name = (idText(call.world.universe()) + '/' + counter).toUtf8();
    const Instant fits = call.ledger.fitsAt(name, amount, limit, call.now);
    if (fits == call.now) {
        call.ledger.spend(name, amount, minuteAfter(call.now));
        return;
    }
    call.limitHeaders["retry-after"] = QByteArray::number(secondsUntil(fits, call.now));
    call.refuse(429, complaint);
}

qint64 spacesIn(const json::Value& value)
{
    qint64 spaces = std::max<qint64>(0, value.size() - 1) + (value.is(json::Kind::Object) ? value.size() : 0);
    for (const json::Value& child : value)
        spaces += spacesIn(child);
    return spaces;
}

} // namespace

HttpResponse gatewayError(int status, const QString& message)
{
    const QByteArray error = json::Builder().number("code", 0).text("message", message).build();
    return {status, json::Builder().raw("errors", '[' + error + ']').build()};
}

bool permits(const QByteArray& key, const QByteArray& permission)
{
    return !key.startsWith("only:") || key.mid(5).split(',').contains(permission);
}

bool isValidKey(const QByteArray& key)
{
    return !key.isEmpty() && !key.startsWith("invalid");
}

void Call::refuse(int status, const QString& message) const
{
    json::Builder body;
    body.text(isV1 ? "error" : "code", statusName(status)).text("message", message);
    if (isV1)
        body.raw("errorDetails", R"([{"errorDetailType":"DatastoreErrorInfo"}])");
    throw Refusal{{status, body.build()}};
}

void Call::admit(const char* endpoint, const char* permission, std::optional<Budget> budget,
                 const QString& store)
{
    const QByteArray key = request.headers.value("x-api-key");
    if (!isValidKey(key))
        throw Refusal{gatewayError(401, "Invalid API Key")};

    qint64 quota = isV1 ? limits::ownerV1Requests : limits::ownerV2Requests;
    if (!budget)
        quota = limits::ownerSnapshots;
    if (has(Switch::SmallOwnerQuota))
        quota = switches[Switch::SmallOwnerQuota];
    const QByteArray owner = QByteArray(isV1 ? "owner/v1/" : "owner/v2/") + endpoint;
    const qint64 left = quota - ledger.used(owner, now);
    const Instant windowEnd = floor<std::chrono::minutes>(now) + 1min;
    limitHeaders = {{"x-ratelimit-limit", QString("%1, %1;w=60, %1;w=60").arg(quota).toLatin1()},
                    {"x-ratelimit-remaining", QByteArray::number(std::max<qint64>(0, left - 1))},
                    {"x-ratelimit-reset", QByteArray::number(secondsUntil(windowEnd, now))}};
    if (left <= 0)
        throw Refusal{gatewayError(429, "Too many requests")};
    ledger.spend(owner, 1, windowEnd);

    if (!permits(key, permission))
        refuse(403, "The required scope is missing.");
    if (isV1)
        spend(*this, is("GET") ? "v1/reads" : "v1/writes", 1, limits::v1Requests, "Too many requests.");
    if (has(Switch::HotStores) && !store.isEmpty()) {
        spend(*this, "store/" + store, 1, switches[Switch::HotStores],
              has(Switch::ThrottlePhrases) ? "The request rate exceeds the allowed maximum for the datastore."
                                           : "DatastoreThrottled");
    }
    if (budget && (!isV1 || has(Switch::V1SpendsBudget))) {
        const qint64 whole = limits::experience(budget->requestClass).at(switches.value(Switch::Players));
        spend(*this, budget->id(), 1, whole * (100 - switches.value(Switch::GameLoad)) / 100,
              "The experience's request limit was reached.");
    }
}

void Call::spendThroughput(const Address& address, bool writes, qint64 bytes)
{
    const QString direction = writes ? "written/" : "read/";
    const qint64 amount = limits::throughputBytes(bytes);
    if (isV1)
        spend(*this, "v1/" + direction, amount, writes ? limits::v1WriteBytes : limits::v1ReadBytes,
              "Too many bytes.");
    spend(*this, direction + QStringList{address.store, address.scope, address.key}.join('\n'), amount,
          writes ? limits::keyWriteBytes : limits::keyReadBytes,
          has(Switch::ThrottlePhrases) ? "The request rate exceeds the allowed maximum for the key."
                                       : "KeyThrottled");
}

int Call::pageSize(const char* parameter, int largest) const
{
    const int asked = request.parameter(parameter).toInt();
    return asked > 0 ? std::min(asked, largest) : 10;
}

std::optional<qint64> Call::cursor(const char* parameter) const
{
    const QString text = request.parameter(parameter);
    if (text.isEmpty())
        return {};
    if (!text.startsWith("+/") || !text.endsWith('='))
        refuse(400, "Invalid cursor.");
    return text.mid(2).chopped(1).toLongLong(nullptr, 36);
}

/// Holds the characters that a client must remember to percent-encode.
QString Call::token(qint64 cursor)
{
    return "+/" + QString::number(cursor, 36) + '=';
}

StoredStore Call::existingStore(const QString& name)
{
    const auto store = world.store(name);
    if (!store)
        refuse(404, "Data store not found.");
    if (store->deletedAt)
        refuse(400, "The data store is deleted (DatastoreDeleted).");
    return *store;
}

std::pair<QList<ListedKey>, QString> Call::keyPage(const QString& store, const std::optional<QString>& scope,
                                                   const QString& prefix, bool withDeleted, int size,
                                                   const char* tokenName)
{
    const qint64 after = cursor(tokenName).value_or(-1);
    QList<ListedKey> keys = world.keys(existingStore(store), scope, prefix, withDeleted, after, size + 1);
    if (keys.size() <= size)
        return {keys, {}};
    // A real page ends early where a partition does.
    const qint64 dice = after < 0 ? 15 : after % 16;
    if (dice == 0 && after + 1 < keys.first().position)
        return {{}, token(after + 1)};
    keys.resize(dice < 3 ? (size + 1) / 2 : size);
    return {keys, token(keys.last().position)};
}

std::pair<QList<StoredVersion>, QString> Call::versionPage(const Address& address, Instant notAfter, int size,
                                                           const char* tokenName)
{
    if (!head(address))
        refuse(404, "Entry not found.");
    if (const auto from = cursor(tokenName))
        notAfter = Instant(Duration(*from));
    QList<StoredVersion> versions = world.versions(address, notAfter, size + 1);
    const QString next =
        versions.size() > size ? token(versions.takeLast().time.time_since_epoch().count()) : QString();
    return {versions, next};
}

std::optional<StoredVersion> Call::head(const Address& address)
{
    if (const auto store = world.store(address.store); store && store->deletedAt)
        existingStore(address.store);
    return world.versionAt(address);
}

StoredVersion Call::write(const Address& address, const Content& content)
{
    for (const QString& name : {address.store, address.scope, address.key}) {
        if (name.isEmpty() || (name.toUtf8().size() > limits::nameBytes && !world.versionAt(address)))
            refuse(400, "A name is empty or too long.");
    }
    if (!world.store(address.store) &&
        !permits(request.headers.value("x-api-key"), "universe-datastores.control:create"))
        refuse(403, "The required scope is missing.");
    if (!content.value || content.value.is(json::Kind::Null))
        refuse(400, "The value is missing or is not JSON.");
    const QByteArray value = json::compact(content.value);
    if (value.size() + (has(Switch::SizeCountsSpaces) ? spacesIn(content.value) : 0) > limits::valueBytes)
        refuse(400, "The value is too large.");
    if (content.users.size() > limits::users || json::compactSize(content.attributes) > limits::attributesBytes)
        refuse(400, "The metadata is too large.");
    spendThroughput(address, true, value.size());
    return world.append(address, {.time = now,
                                  .value = value,
                                  .users = usersToJson(content.users),
                                  .attributes = json::compact(content.attributes)});
}

void Call::remove(const Address& address)
{
    if (const auto current = head(address); !current || current->deleted)
        refuse(404, "Entry not found.");
    spendThroughput(address, true, 0);
    world.append(address, {.time = now, .deleted = true});
}

} // namespace sk::sandbox
