#include "app/saves/library.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

using json::Pointer;

bool isProfile(const Content& content)
{
    const json::Value& value = content.value;
    if (value.size() == 1) // messages can be queued for a player who has never joined
        return bool(value["GlobalUpdates"]);
    return value["MetaData"]["SessionLoadCount"] && (value["Data"] || value["GlobalUpdates"]);
}

qsizetype sessionSize(const Content& content)
{
    return content.value["MetaData"]["ActiveSession"].size();
}

bool isSet(const json::Value& field)
{
    return field && !field.is(json::Kind::Null);
}

/// The two Profile libraries differ only in their lock, so an unlocked save could be either's.
SaveLibrary profile(const QString& name, bool (*recognises)(const Address&, const Content&), Duration timeout)
{
    const Pointer meta{"MetaData"};
    return {.name = name,
            .recognises = recognises,
            .data = {"Data"},
            .isLocked = [](const Content& content) { return sessionSize(content) > 0; },
            .lockTime = meta / "LastUpdate",
            .lockTimeout = timeout,
            .lockFields = {meta / "ActiveSession", meta / "ForceLoadSession", meta / "SessionLoadCount",
                           meta / "LastUpdate"},
            .unlocked = {{meta / "ActiveSession", ""}, {meta / "ForceLoadSession", ""}},
            .tables = {{"Data"}, meta, {"GlobalUpdates"}},
            .messageQueue = Pointer{"GlobalUpdates", "1"},
            .usersCopy = Pointer{"UserIds"},
            .attributesCopy = Pointer{"RobloxMetaData"}};
}

QList<SaveLibrary> describeLibraries()
{
    return {
        profile(
            "ProfileService",
            [](const Address&, const Content& c) { return isProfile(c) && sessionSize(c) == 2; }, 1800s),
        profile(
            "ProfileStore", [](const Address&, const Content& c) { return isProfile(c) && sessionSize(c) > 0; },
            630s),
        profile(
            "ProfileStore / ProfileService", [](const Address&, const Content& c) { return isProfile(c); },
            1800s),
        {.name = "DocumentService",
         .recognises = [](const Address&,
                          const Content& c) { return bool(c.value["documentServiceSchemaVersion"]); },
         .data = {"data"},
         .isLocked = [](const Content& c) { return c.value["isLocked"].isTrue(); },
         .lockTime = Pointer{"lockTimestamp"},
         .lockTimeout = 600s,
         .lockFields = {{"isLocked"}, {"sessionLockId"}, {"lockTimestamp"}},
         .unlocked = {{{"isLocked"}, "false"}},
         .required = {{"documentServiceSchemaVersion"},
                      {"dataSchemaVersion"},
                      {"lastCompatibleVersion"},
                      {"data"},
                      {"isLocked"},
                      {"sessionLockId"},
                      {"lockTimestamp"}},
         .versions = {{"dataSchemaVersion"}, {"lastCompatibleVersion"}}},
        {.name = "Lapis",
         .recognises = [](const Address&,
                          const Content& c) { return c.value["migrationVersion"] && c.value["data"]; },
         .data = {"data"},
         .isLocked = [](const Content& c) { return isSet(c.value["lockId"]); },
         .lockTimeout = 1800s,
         .lockFields = {{"lockId"}},
         .unlocked = {{{"lockId"}, ""}},
         .required = {{"migrationVersion"}, {"data"}},
         .versions = {{"migrationVersion"}, {"lastCompatibleVersion"}}},
        {.name = "Roblox sample",
         .recognises =
             [](const Address&, const Content& c) {
                 return isSet(c.attributes["lockId"]) || isSet(c.attributes["LockId"]);
             },
         .isLocked = [](const Content&) { return true; },
         .lockTimeout = 360s,
         .lockAttributes = {{"lockId"}, {"LockId"}}},
        {.name = "Lyra",
         .recognises = [](const Address& address,
                          const Content&) { return address.store.startsWith("lyra/records/"); },
         .data = {"file", "data", "committedData"},
         .tables = {{"file"}, {"file", "data"}, {"file", "data", "committedData"}},
         .required = {{"appliedMigrations"}},
         .versions = {{"appliedMigrations"}},
         .noRollback = {{"file", "shard"}, {"file", "data", "txId"}}},
    };
}

} // namespace

const SaveLibrary* recognise(const Address& address, const Content& content)
{
    static const QList<SaveLibrary> libraries = describeLibraries();
    for (const SaveLibrary& library : libraries) {
        if (content.exists() && address.isStandard() && library.recognises(address, content))
            return &library;
    }
    return nullptr;
}

bool looksLikeNumberedSave(const Address& address)
{
    static const QRegularExpression store(R"(^.+/-?\d+$)");
    return address.isStandard() && address.store.contains(store) && !address.store.startsWith("lyra/") &&
           json::toPosition(address.key).has_value();
}

} // namespace sk
