#include "app/cli/apply_change.h"

#include "app/cli/command.h"
#include "app/editing/waiting.h"
#include "app/json/print.h"

#include <QIODevice>

namespace sk::cli
{

namespace
{

Task<Result<>> rehearse(const Context* context, Change change)
{
    const auto plan = co_await context->session->writer().plan(change);
    if (!plan)
        co_return fail(plan);
    const Receipt unsent{*plan, plan->before};
    printReceipt(*context, unsent, "dry-run");
    if (plan->isBlocked() && !context->has("wait"))
        co_return lockedBy(*plan);
    context->say(plan->changesNothing() ? Tr::tr("Dry run: there is nothing to change.")
                                        : Tr::tr("Dry run: nothing was written."));
    co_return {};
}

Task<Result<Receipt>> writeOrWait(const Context* context, Change change)
{
    Writer& writer = context->session->writer();
    for (;;) {
        auto receipt = co_await writer.write(change);
        if (!failedWith(receipt, Fault::Locked))
            co_return receipt;
        if (!context->has("wait") || change.action == Action::Release) {
            receipt.error().message += ' ' + (change.action == Action::Release
                                                  ? Tr::tr("Only a dead lock can be released safely.")
                                                  : Tr::tr("Use --wait to apply it when the player leaves."));
            co_return receipt;
        }
        const auto plan = co_await writer.plan(change);
        if (!plan)
            co_return fail(plan);
        if (!plan->isBlocked())
            continue;
        const auto id =
            startWaiting(writer.journal(), change, plan->before, plan->after, plan->change.additions, false);
        if (!id)
            co_return fail(id);
        for (const QString& notice : plan->notices)
            context->say(notice);
        context->say(
            Tr::tr("The player is online. Waiting for them to leave; Ctrl-C gives up and writes nothing."));
        co_return co_await applyWhenFree(&writer, *id);
    }
}

/// Deep paths make the line far longer than the value, so it goes out piece by piece.
void printJsonReceipt(const Context& context, const Receipt& receipt, const QString& outcome,
                      const ContentDiff& differences)
{
    const Address& address = receipt.plan.before.address;
    const QByteArray head = json::Builder()
                                .text("outcome", outcome)
                                .raw("change", receipt.record ? idText(*receipt.record).toLatin1() : "null")
                                .text("store", address.store)
                                .text("scope", address.scope)
                                .text("key", address.key)
                                .text("revision", receipt.entry.revision.text)
                                .raw("differences", "[")
                                .build();
    context.streams.out.write(head.chopped(1));
    for (const ContentDifference& difference : differences)
        context.streams.out.write((&difference == &differences.first() ? "" : ",") + difference.toJson());
    context.print(QByteArray("]}"));
}

} // namespace

QList<QCommandLineOption> changeOptions()
{
    return {{"dry-run", Tr::tr("Show what would change, and write nothing.")},
            noteOption(),
            {"wait", Tr::tr("If the player is online, apply it when they leave.")},
            {"force", Tr::tr("Write though the player is online; the game will probably save over it.")}};
}

Result<> checkMayChange(const Context& context)
{
    if (context.has("wait") && context.has("force"))
        return fail(Fault::Invalid, Tr::tr("Give --wait or --force, not both."));
    return context.has("dry-run") ? Result<>() : context.session->writer().checkWritable();
}

Task<Result<>> applyChange(const Context* context, Result<Change> change)
{
    if (!change)
        co_return fail(change);
    if (auto allowed = checkMayChange(*context); !allowed)
        co_return allowed;
    change->note = context->value("note");
    change->force = context->has("force");
    if (context->has("dry-run"))
        co_return co_await rehearse(context, *change);

    const auto receipt = co_await writeOrWait(context, *change);
    if (!receipt)
        co_return fail(receipt);
    printReceipt(*context, *receipt, receipt->record ? idOf(receipt->outcome) : "unchanged");
    context->say(receipt->record
                     ? Tr::tr("Written as change %1. To take it back: undo %1").arg(idText(*receipt->record))
                     : Tr::tr("There was nothing to change."));
    co_return {};
}

void printDiff(const Context& context, const ContentDiff& differences)
{
    for (const ContentDifference& difference : differences)
        context.print(context.has("json") ? difference.toJson() : difference.toLine().toUtf8());
}

void printReceipt(const Context& context, const Receipt& receipt, const QString& outcome)
{
    const Plan& plan = receipt.plan;
    const bool wasWritten = receipt.record.has_value();
    const ContentDiff differences =
        diff(plan.replaced().content, wasWritten ? receipt.entry.content : plan.after);
    if (context.has("json")) {
        printJsonReceipt(context, receipt, outcome, differences);
    } else if (plan.change.action == Action::Increment && !context.has("dry-run")) {
        context.print(json::compact(receipt.entry.content.value));
    } else {
        printDiff(context, differences);
    }
    for (const QString& notice : plan.notices)
        context.say(notice);
}

} // namespace sk::cli
