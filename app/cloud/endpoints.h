#pragma once

#include "app/net/request.h"

/// Every call that Storekeeper makes.
namespace sk::endpoints
{

constexpr Budget standard(RequestClass requestClass)
{
    return {StoreKind::Standard, requestClass};
}

constexpr Budget ordered(RequestClass requestClass)
{
    return {StoreKind::Ordered, requestClass};
}

constexpr Endpoint onV1(const char* name, const char* method, Endpoint twin)
{
    return {name, method, Api::V1, twin.budget, twin.permission, twin.overflowCode, limits::ownerV1Requests};
}

constexpr Endpoint lookup(const char* name, const char* method, Host host)
{
    return {.name = name, .method = method, .api = Api::Lookup, .host = host};
}

using enum RequestClass;

// clang-format off
inline constexpr Endpoint
    listStores      {QT_TRANSLATE_NOOP("Storekeeper", "list stores"),       "GET",    Api::V2, standard(List),   "universe-datastores.control:list",   "ListDataStoresAsyncThrottle"},
    listKeys        {QT_TRANSLATE_NOOP("Storekeeper", "list keys"),         "GET",    Api::V2, standard(List),   "universe-datastores.objects:list",   "ListKeysAsyncThrottle"},
    listRevisions   {QT_TRANSLATE_NOOP("Storekeeper", "list revisions"),    "GET",    Api::V2, standard(List),   "universe-datastores.versions:list",  "ListVersionsAsyncThrottle"},
    getEntry        {QT_TRANSLATE_NOOP("Storekeeper", "get entry"),         "GET",    Api::V2, standard(Read),   "universe-datastores.objects:read",   "301 GetAsyncThrottle"},
    getRevision     {QT_TRANSLATE_NOOP("Storekeeper", "get entry"),         "GET",    Api::V2, standard(Read),   "universe-datastores.versions:read",  "301 GetAsyncThrottle"},
    createEntry     {QT_TRANSLATE_NOOP("Storekeeper", "create entry"),      "POST",   Api::V2, standard(Write),  "universe-datastores.objects:create (or, for a new store, universe-datastores.control:create)", "302 SetAsyncThrottle"},
    updateEntry     {QT_TRANSLATE_NOOP("Storekeeper", "update entry"),      "PATCH",  Api::V2, standard(Write),  "universe-datastores.objects:update", "304 UpdateAsyncThrottle"},
    deleteEntry     {QT_TRANSLATE_NOOP("Storekeeper", "delete entry"),      "DELETE", Api::V2, standard(Remove), "universe-datastores.objects:delete", "306 RemoveAsyncThrottle"},
    deleteStore     {QT_TRANSLATE_NOOP("Storekeeper", "delete store"),      "DELETE", Api::V2, standard(Remove), "universe-datastores.control:delete", "306 RemoveAsyncThrottle"},
    undeleteStore   {QT_TRANSLATE_NOOP("Storekeeper", "undelete store"),    "POST",   Api::V2, standard(Remove), "universe-datastores.control:delete", "306 RemoveAsyncThrottle"},
    snapshot        {QT_TRANSLATE_NOOP("Storekeeper", "take snapshot"),     "POST",   Api::V2, std::nullopt,     "universe-datastores.control:snapshot", "302 SetAsyncThrottle", limits::ownerSnapshots},
    listOrdered     {QT_TRANSLATE_NOOP("Storekeeper", "list ordered"),      "GET",    Api::V2, ordered(List),    "universe.ordered-data-store.scope.entry:read",  "305 GetSortedThrottle"},
    getOrdered      {QT_TRANSLATE_NOOP("Storekeeper", "get ordered"),       "GET",    Api::V2, ordered(Read),    "universe.ordered-data-store.scope.entry:read",  "301 GetAsyncThrottle"},
    createOrdered   {QT_TRANSLATE_NOOP("Storekeeper", "create ordered"),    "POST",   Api::V2, ordered(Write),   "universe.ordered-data-store.scope.entry:write", "302 SetAsyncThrottle"},
    updateOrdered   {QT_TRANSLATE_NOOP("Storekeeper", "update ordered"),    "PATCH",  Api::V2, ordered(Write),   "universe.ordered-data-store.scope.entry:write", "302 SetAsyncThrottle"},
    incrementOrdered{QT_TRANSLATE_NOOP("Storekeeper", "increment ordered"), "POST",   Api::V2, ordered(Write),   "universe.ordered-data-store.scope.entry:write", "303 IncreAsyncThrottle"},
    deleteOrdered   {QT_TRANSLATE_NOOP("Storekeeper", "delete ordered"),    "DELETE", Api::V2, ordered(Remove),  "universe.ordered-data-store.scope.entry:write", "306 RemoveAsyncThrottle"};
// clang-format on

inline constexpr Endpoint v1ListKeys = onV1(QT_TRANSLATE_NOOP("Storekeeper", "v1 list keys"), "GET", listKeys);
inline constexpr Endpoint v1ListRevisions =
    onV1(QT_TRANSLATE_NOOP("Storekeeper", "v1 list revisions"), "GET", listRevisions);
inline constexpr Endpoint v1GetEntry = onV1(QT_TRANSLATE_NOOP("Storekeeper", "v1 get entry"), "GET", getEntry);
inline constexpr Endpoint v1GetRevision =
    onV1(QT_TRANSLATE_NOOP("Storekeeper", "v1 get revision"), "GET", getRevision);
inline constexpr Endpoint v1CreateEntry =
    onV1(QT_TRANSLATE_NOOP("Storekeeper", "v1 set entry"), "POST", createEntry);
inline constexpr Endpoint v1UpdateEntry =
    onV1(QT_TRANSLATE_NOOP("Storekeeper", "v1 set entry"), "POST", updateEntry);
inline constexpr Endpoint v1DeleteEntry =
    onV1(QT_TRANSLATE_NOOP("Storekeeper", "v1 delete entry"), "DELETE", deleteEntry);

inline constexpr Endpoint game = lookup(QT_TRANSLATE_NOOP("Storekeeper", "look up game"), "GET", Host::Games);
inline constexpr Endpoint place = lookup(QT_TRANSLATE_NOOP("Storekeeper", "look up place"), "GET", Host::Apis);
inline constexpr Endpoint users =
    lookup(QT_TRANSLATE_NOOP("Storekeeper", "look up users"), "POST", Host::Users);
inline constexpr Endpoint introspect =
    lookup(QT_TRANSLATE_NOOP("Storekeeper", "inspect API key"), "POST", Host::Apis);

} // namespace sk::endpoints
