#include "app/cli/command.h"
#include "app/editing/history.h"
#include "app/json/print.h"

namespace sk::cli
{

namespace
{

Task<Result<>> listStores(const Context* context)
{
    Listing<StoreInfo> listing =
        context->session->client().stores({context->value("prefix"), context->has("deleted")});
    return listing.forEach([context](const StoreInfo& store) {
        json::Builder line;
        line.text("name", store.name).flag("deleted", store.deleted);
        if (store.expires)
            line.text("expires", toRfc3339(*store.expires));
        context->print(line.build(), printable(store.name));
    });
}

Task<Result<>> listKeys(const Context* context)
{
    if (context->has("all-scopes") && context->has("scope"))
        co_return fail(Fault::Invalid, Tr::tr("Give --scope or --all-scopes, not both."));
    const Address store = context->address();
    KeyQuery query{store.store, context->has("all-scopes") ? std::nullopt : std::optional(store.scope),
                   context->value("prefix")};
    const auto print = [&](const Address& address, bool deleted) {
        context->print(json::Builder()
                           .text("scope", address.scope)
                           .text("key", address.key)
                           .flag("deleted", deleted)
                           .build(),
                       printable(query.scope ? address.key : address.scope + '/' + address.key));
    };

    // A listing does not say which of its keys are deleted, so marking them takes a plain listing first.
    const bool marksDeleted = context->has("deleted") && context->has("json");
    query.includeDeleted = context->has("deleted") && !marksDeleted;
    QSet<Address> live;
    const auto printLive = [&](const Address& address) {
        if (marksDeleted)
            live.insert(address);
        print(address, false);
    };
    auto listed = co_await context->session->client().keys(query).forEach(printLive);
    if (!listed || !marksDeleted)
        co_return listed;
    query.includeDeleted = true;
    const auto printRest = [&](const Address& address) {
        if (!live.contains(address))
            print(address, true);
    };
    co_return co_await context->session->client().keys(query).forEach(printRest);
}

Task<Result<>> get(const Context* context)
{
    const auto version = context->version();
    if (!version)
        co_return fail(version);
    const History history(context->session->writer(), context->address());
    const auto entry = co_await history.read(*version);
    if (!entry)
        co_return fail(entry);
    const json::Value& value = entry->content.value;
    context->print(context->has("json")
                       ? entry->toRecord()
                       : (context->has("pretty") ? json::pretty(value) : json::compact(value)));
    co_return {};
}

} // namespace

QList<Command> browsingCommands()
{
    const QCommandLineOption prefix("prefix", Tr::tr("Only names that start with this."), "P");
    const QCommandLineOption deleted("deleted", Tr::tr("Include deleted ones; --json marks them."));
    return {
        {"stores",
         "",
         Tr::tr("List the standard stores."),
         "--sandbox stores --prefix P",
         {prefix, deleted},
         listStores},
        {"keys",
         "STORE",
         Tr::tr("List a store's keys, as they arrive."),
         "--sandbox keys PlayerData --prefix Player_100",
         {prefix, deleted, scopeOption(), {"all-scopes", Tr::tr("Every scope, as scope/key.")}},
         listKeys},
        {"get", "STORE KEY", Tr::tr("Print a value; with --json, its record."),
         "--sandbox get PlayerData Player_1001 --at \"3d ago\" --pretty",
         versionOptions() << scopeOption() << QCommandLineOption("pretty", Tr::tr("Indent the value.")), get},
    };
}

} // namespace sk::cli
