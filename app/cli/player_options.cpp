#include "app/cli/player_options.h"

#include "app/base/tr.h"
#include "app/players/proposals.h"

namespace sk::cli
{

QCommandLineOption templatesOption()
{
    return {"templates", Tr::tr("Where players' data lives, in Roblox's format. Default: the saved ones."),
            "FILE"};
}

Task<Result<Templates>> templatesIn(const Context* context)
{
    if (context->has("templates"))
        co_return readTemplates(context->value("templates"));
    Players& players = context->session->players();
    auto templates = co_await players.templates();
    if (templates && players.saved().isEmpty())
        context->say(Tr::tr(
            "No templates are saved, so these places are proposed from the keys. To keep them: templates --save"));
    co_return templates;
}

Task<Result<Templates>> templatesAt(const Context* context, Client* source)
{
    if (context->has("templates") || source == &context->session->client())
        co_return co_await templatesIn(context);
    Settings& settings = context->session->settings();
    const Realm realm{source->network().origin().id(), source->network().universe()};
    if (const Templates saved = savedTemplates(settings, realm); !saved.isEmpty())
        co_return saved;
    const QStringList ordered = Bookmarks(settings, realm).orderedStores();
    co_return co_await proposeTemplates(source, ordered);
}

QCommandLineOption overwriteOption()
{
    return {"overwrite", Tr::tr("Replace what is there already.")};
}

QList<QCommandLineOption> copyOptions()
{
    return sourceOptions() << QCommandLineOption("to-store", Tr::tr("The store to write to."), "NAME")
                           << QCommandLineOption("to-scope", Tr::tr("The scope to write to."), "S");
}

QList<QCommandLineOption> sourceOptions()
{
    return {{"from", Tr::tr("Read from this saved connection. What is written goes to the connected universe."),
             "NAME"},
            {"from-universe", Tr::tr("Read from this universe, with the same key."), "ID"}};
}

Result<std::optional<ConnectionRef>> sourceIn(const Context& context)
{
    using Source = std::optional<ConnectionRef>;
    if (context.has("from") && context.has("from-universe"))
        return fail(Fault::Invalid, Tr::tr("Give --from or --from-universe, not both."));
    if (context.has("from"))
        return context.environment->connectionCalled(context.value("from")).map([](const Connection& found) {
            return Source({found.id, found.universe});
        });
    return context.integer("from-universe", 1, std::numeric_limits<qint64>::max())
        .map([&](std::optional<qint64> id) {
            return id && UniverseId(*id) != context.session->realm().universe ? Source({{}, UniverseId(*id)})
                                                                              : Source();
        });
}

Task<Result<std::shared_ptr<Client>>> openSource(const Context* context)
{
    const auto source = sourceIn(*context);
    if (!source)
        co_return fail(source);
    if (!*source)
        co_return std::shared_ptr<Client>(std::shared_ptr<Client>(),
                                          &context->session->client()); // it is not ours to end
    co_return co_await context->environment->openSource(context->session->connection(), **source);
}

} // namespace sk::cli
