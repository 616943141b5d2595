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
    const auto entry = co_await context->session->writer().reader().read(context->address(), Priority::User);
    if (!entry)
        co_return fail(entry);
    if (!entry->exists())
        co_return fail(Fault::NotFound, Tr::tr("%1 was not found.").arg(entry->address.describe()));

    const Presence presence = Presence::of(*entry);
    context->print(json::Builder().text("presence", presence.id()).text("library", presence.library).build(),
                   presence.label());
    for (const Finding& finding : checkHealth(*entry))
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
                         [&](const json::Path& path) { return !rules->alwaysKeep.contains(path); });

    if (context->has("library")) {
        const auto library = parseLibrary(context->value("library"));
        if (!library)
            co_return fail(library);
        rules->library = *library;
    }
    const auto typedOr = [context](const QString& option, const std::optional<json::Pointer>& saved) {
        return context->has(option) ? context->value(option) : saved.value_or(json::Pointer()).toString();
    };
    if (auto set = rules->setLock(typedOr("lock", rules->lock), typedOr("lock-time", rules->lockTime)); !set)
        co_return set;

    // Only showing a pattern's rules must not copy them to the store.
    const bool isChanged =
        std::ranges::any_of(QStringList{"clear", "lock-timeout", "keep", "library", "lock", "lock-time"},
                            [context](const QString& option) { return context->has(option); });
    co_return (isChanged ? session.settings().setRules(session.realm(), store, *rules) : Result<>()).map([&] {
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
         Tr::tr("Show or set a store's save library, lock and always-kept paths."),
         "--sandbox rules PlayerData --keep /Data/Receipts",
         {{"lock-timeout", Tr::tr("Seconds after which a lock counts as dead."), "N"},
          {"keep", Tr::tr("A path that rollbacks, imports and copies always keep."), "PATH"},
          {"library", Tr::tr("The save library, such as nevermore, or none."), "NAME"},
          {"lock", Tr::tr("The game's own lock: a path that exists while the player is online."), "PATH"},
          {"lock-time", Tr::tr("The Unix time at which that lock was last renewed."), "PATH"},
          {"clear", Tr::tr("Forget the rules first.")}},
         editRules},
    };
}

} // namespace sk::cli
