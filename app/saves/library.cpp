#include "app/saves/library.h"

#include "app/base/tr.h"
#include "app/json/encoding.h"
#include "app/saves/lyra.h"
#include "app/saves/suphi.h"

namespace sk
{

namespace
{

using json::Pointer;
using Type = EnvelopePart::Type;

constexpr std::array libraryIds{"none",     "profilestore", "profileservice", "lapis", "documentservice",
                                "datakeep", "nevermore",    "suphi",          "lyra",  "datastore2",
                                "sample"};

Field attribute(const QString& name)
{
    return {{name}, &Content::attributes};
}

Field metaData(const QString& name)
{
    return {{"MetaData", name}};
}

SaveLibrary profile(LibraryId id, const QString& name)
{
    const Duration timeout = id == LibraryId::ProfileStore ? 630s : 1800s;
    return {.id = id,
            .name = name,
            .data = {"Data"},
            .locks = {{metaData("ActiveSession"), metaData("LastUpdate"), timeout}},
            .lockRequests = {metaData("ForceLoadSession")},
            .lockBookkeeping = {metaData("SessionLoadCount")},
            .envelope = {{{"Data"}},
                         {{"MetaData"}},
                         {{"GlobalUpdates"}},
                         {{"GlobalUpdates", "0"}, Type::Number},
                         {{"GlobalUpdates", "1"}, Type::List},
                         {{"MetaData", "MetaTags"}, Type::Table, true},
                         {{"MetaData", "ProfileCreateTime"}, Type::Number, true},
                         {{"UserIds"}, Type::List, true},
                         {{"RobloxMetaData"}, Type::Table, true}},
            .messageQueue = Pointer{"GlobalUpdates", "1"},
            .usersCopy = Pointer{"UserIds"},
            .attributesCopy = Pointer{"RobloxMetaData"}};
}

/// Version 6 keeps its lock in the attributes, and earlier ones in the value.
SaveLibrary dataKeep(bool isOld)
{
    const auto field = isOld ? metaData : attribute;
    SaveLibrary library{
        .id = LibraryId::DataKeep,
        .name = "DataKeep",
        .data = {"Data"},
        .locks = {{field("ActiveSession"), field("LastUpdate"), 600s}},
        .lockRequests = {field("ForceLoad"), field("IsOverwriting"), field("ReleaseSessionOnOverwrite")},
        .lockBookkeeping = {field("LoadCount")},
        .envelope = {{{"Data"}},
                     {{"GlobalUpdates"}},
                     {{"GlobalUpdates", "Id"}, Type::Number, isOld},
                     {{"GlobalUpdates", "Updates"}, Type::List}},
        .messageQueue = Pointer{"GlobalUpdates", "Updates"}};
    if (isOld)
        library.envelope.append({{"MetaData"}});
    return library;
}

SaveLibrary documentService()
{
    return {.id = LibraryId::DocumentService,
            .name = "DocumentService",
            .data = {"data"},
            .locks = {{{{"isLocked"}}, Field{{"lockTimestamp"}}, 600s, "false"}},
            .lockBookkeeping = {{{"sessionLockId"}}},
            .envelope = {{{"documentServiceSchemaVersion"}, Type::Number},
                         {{"dataSchemaVersion"}, Type::Number},
                         {{"lastCompatibleVersion"}, Type::Number},
                         {{"data"}},
                         {{"isLocked"}, Type::Boolean},
                         {{"sessionLockId"}, Type::String},
                         {{"lockTimestamp"}, Type::Number}},
            .versions = {{"dataSchemaVersion"}, {"lastCompatibleVersion"}}};
}

SaveLibrary describeLibrary(LibraryId id, const json::Value& value)
{
    switch (id) {
    case LibraryId::ProfileStore: return profile(id, "ProfileStore");
    case LibraryId::ProfileService: return profile(id, "ProfileService");
    case LibraryId::DataKeep: return dataKeep(bool(value["MetaData"]["LoadCount"]));
    case LibraryId::DocumentService: return documentService();
    case LibraryId::Lapis:
        return {.id = id,
                .name = "Lapis",
                .data = {"data"},
                .locks = {{{{"lockId"}}, {}, 1800s}},
                .envelope = {{{"migrationVersion"}, Type::Number},
                             {{"lastCompatibleVersion"}, Type::Number, true},
                             {{"data"}}},
                .versions = {{"migrationVersion"}, {"lastCompatibleVersion"}}};
    case LibraryId::Nevermore:
        return {.id = id,
                .name = "Nevermore",
                .locks = {{{{"lock", "ActiveSession"}}, Field{{"lock", "LastUpdateTime"}}, 630s}},
                .lockRequests = {{{"lock"}}},
                .envelope = {{}}};
    case LibraryId::Sample:
        return {.id = id,
                .name = "Roblox sample",
                .locks = {{attribute("lockId"), {}, 360s}, {attribute("LockId"), {}, 360s}}};
    case LibraryId::Lyra:
        return {.id = id,
                .name = "Lyra",
                .data = {"file", "data", "committedData"},
                .envelope = {{{"file"}},
                             {{"file", "data"}},
                             {{"file", "data", "committedData"}},
                             {{"appliedMigrations"}, Type::List},
                             {{"orphanedFiles"}, Type::List, true}},
                .versions = {{"appliedMigrations"}},
                .shard = Pointer{"file", "shard"},
                .transaction = Pointer{"file", "data", "txId"}};
    case LibraryId::Suphi: return {.id = id, .name = "Suphi"};
    case LibraryId::DataStore2: return {.id = id, .name = "DataStore2"};
    case LibraryId::None: break;
    }
    return {};
}

LibraryId recognise(const Address& address, const Content& content, const json::Value& value)
{
    const json::Value meta = value["MetaData"];
    const json::Value messages = value["GlobalUpdates"];
    const bool hasParts = value["Data"] || messages;
    if (hasParts && meta["SessionLoadCount"])
        return meta["ActiveSession"].size() > 2 ? LibraryId::ProfileStore : LibraryId::ProfileService;
    if ((value["Data"] && messages["Updates"]) ||
        (hasParts && (meta["LoadCount"] || content.attributes["LoadCount"])))
        return LibraryId::DataKeep;
    if (messages && value.size() == 1) // messages can be queued for a player who has never joined
        return LibraryId::ProfileService;

    if (value["documentServiceSchemaVersion"])
        return LibraryId::DocumentService;
    if (value["migrationVersion"] && value["data"])
        return LibraryId::Lapis;
    if (value["lock"]["ActiveSession"]["SessionId"])
        return LibraryId::Nevermore;

    const auto isSet = [&content](const char* name) { return Lock{attribute(name)}.isHeldIn(content); };
    if (isSet("lockId") || isSet("LockId"))
        return LibraryId::Sample;
    if (lyra::lockOf(address))
        return LibraryId::Lyra;
    return suphi::isCompressed(content) ? LibraryId::Suphi : LibraryId::None;
}

} // namespace

QList<LibraryId> allLibraries()
{
    QList<LibraryId> all;
    for (size_t i = 0; i < libraryIds.size(); ++i)
        all << LibraryId(i);
    return all;
}

QString idOf(LibraryId id)
{
    return libraryIds.at(size_t(id));
}

QString nameOf(LibraryId id)
{
    return id == LibraryId::None ? Tr::tr("None") : describeLibrary(id, {}).name;
}

Result<LibraryId> parseLibrary(const QString& text)
{
    const QStringList ids(libraryIds.begin(), libraryIds.end());
    const qsizetype found = ids.indexOf(text.trimmed().toLower());
    if (found < 0)
        return fail(Fault::Invalid, Tr::tr("The save library must be one of: %1.").arg(ids.join(", ")));
    return LibraryId(found);
}

bool Lock::isHeldIn(const Content& content) const
{
    const json::Value found = holder.in(content);
    return found && found.raw() != "null" && found.raw() != "false" &&
           (!found.isContainer() || found.size() > 0);
}

bool EnvelopePart::isSoundIn(const json::Value& value) const
{
    const json::Value found = path.find(value);
    if (!found)
        return isOptional;
    switch (type) {
    case Type::Table: return found.isContainer();
    case Type::List: return found.is(json::Kind::Array) || (found.isContainer() && found.size() == 0);
    case Type::Number: return found.is(json::Kind::Number);
    case Type::String: return found.is(json::Kind::String);
    case Type::Boolean: break;
    }
    return found.is(json::Kind::Boolean);
}

QList<Field> SaveLibrary::lockFields() const
{
    QList<Field> fields = lockRequests + lockBookkeeping;
    for (const Lock& lock : locks) {
        fields << lock.holder;
        if (lock.time)
            fields << *lock.time;
    }
    return fields;
}

std::optional<SaveLibrary> libraryFor(const Address& address, const Content& content,
                                      std::optional<LibraryId> named)
{
    if (!content.exists() || !address.isStandard())
        return {};
    const json::Value value = json::opened(content.value);
    const LibraryId id = named ? *named : recognise(address, content, value);
    if (id == LibraryId::None)
        return {};

    // The two Profile libraries differ only in their lock, so an unlocked save could be either's.
    if (!named && id == LibraryId::ProfileService && value["MetaData"]["ActiveSession"].size() == 0)
        return profile(id, "ProfileStore / ProfileService");
    return describeLibrary(id, value);
}

} // namespace sk
