#include "app/cli/apply_change.h"
#include "app/editing/changes.h"
#include "app/json/print.h"
#include "app/saves/health.h"

namespace sk::cli
{

namespace
{

Task<Result<>> showHealth(const Context* context)
{
    const Version latest;
    const Address address = context->address();
    const auto entry = co_await context->session->client().get(address, latest, Priority::User);
    if (!entry)
        co_return fail(entry);
    const Presence presence = context->session->writer().presenceOf(*entry);
    context->print(json::Builder().text("presence", presence.id()).text("library", presence.library).build(),
                   presence.label());
    for (const Finding& finding : checkHealth(*entry, presence))
        context->print(json::Builder().flag("problem", finding.isProblem).text("text", finding.text).build(),
                       (finding.isProblem ? "! " : "  ") + finding.text);
    co_return {};
}

Task<Result<>> release(const Context* context)
{
    return applyChange(context, changes::releaseLock(context->address()));
}

Task<Result<>> editRules(const Context* context)
{
    Session& session = *context->session;
    const QString store = context->arguments.first();
    auto rules = context->has("clear") ? StoreRules() : session.settings().rules(session.realm(), store);
    const auto timeout = context->integer("lock-timeout", 1, StoreRules::longestTimeout / 1s);
    const auto keep = context->paths("keep");
    if (!rules || !timeout || !keep)
        co_return !rules ? fail(rules) : (!timeout ? fail(timeout) : fail(keep));
    if (*timeout)
        rules->lockTimeout = std::chrono::seconds(**timeout);
    std::ranges::copy_if(*keep, std::back_inserter(rules->alwaysKeep),
                         [&](const json::Pointer& path) { return !rules->alwaysKeep.contains(path); });
    co_return session.settings().setRules(session.realm(), store, *rules).map([&] {
        context->print(rules->toJson());
    });
}

} // namespace

QList<Command> lockCommands()
{
    return {
        {"health",
         "STORE KEY",
         Tr::tr("Say whether the player is online, and why they might not load."),
         "--sandbox health PlayerData Player_1005",
         {scopeOption()},
         showHealth},
        {"release", "STORE KEY", Tr::tr("Release a dead session lock."),
         "--sandbox release PlayerData Player_1005", changeOptions() << scopeOption(), release},
        {"rules",
         "STORE",
         Tr::tr("Show or set a store's lock time-out and always-kept paths."),
         "--sandbox rules PlayerData --keep /Data/Receipts",
         {{"lock-timeout", Tr::tr("Seconds after which a lock counts as dead."), "N"},
          {"keep", Tr::tr("A path that rollbacks always keep."), "PATH"},
          {"clear", Tr::tr("Forget the rules first.")}},
         editRules},
    };
}

} // namespace sk::cli
