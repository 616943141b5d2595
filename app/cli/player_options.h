#pragma once

#include "app/cli/context.h"

namespace sk::cli
{

QCommandLineOption templatesOption();
/// From --templates, or the saved ones, or else proposed ones, which it says.
Task<Result<Templates>> templatesIn(const Context* context);

/// As templatesIn(), for another universe's players.
Task<Result<Templates>> templatesAt(const Context* context, Client* source);

QCommandLineOption overwriteOption();
/// The source's options, --to-store and --to-scope.
QList<QCommandLineOption> copyOptions();
/// --from and --from-universe.
QList<QCommandLineOption> sourceOptions();
/// Nothing if the source is the connected universe.
Result<std::optional<ConnectionRef>> sourceIn(const Context& context);
Task<Result<std::shared_ptr<Client>>> openSource(const Context* context);

} // namespace sk::cli
