#include "ui/browser/store_commands.h"

#include "app/editing/changes.h"
#include "ui/review/connection_badge.h"
#include "ui/review/connection_box.h"
#include "ui/widgets/dialogs.h"

namespace sk
{

namespace
{

Task<Result<>> confirmAndWrite(Navigator* navigator, FormDialog* dialog, Change change,
                               std::function<Result<>()> check)
{
    const Connection& connection = navigator->session().connection();
    const QLineEdit* note = dialog->addField(Tr::tr("Note"), {}, Tr::tr("optional"));
    QCheckBox* production = productionTick(connection);
    dialog->addRow(Tr::tr("Connection"), connectionBadge(connection));
    dialog->addRow({}, production);
    dialog->setCheck([=] { return check().and_then([=] { return checkTicked(production); }); });
    if (const int answer = co_await ask(dialog); answer != QDialog::Accepted)
        co_return fail(Fault::Cancelled, {});
    change.note = note->text();
    const auto receipt = co_await navigator->session().writer().write(change);
    co_return receipt.map(
        [navigator](const Receipt& written) { navigator->flow().report({.receipt = written}); });
}

} // namespace

Task<Result<>> deleteStore(Navigator* navigator, QString store)
{
    FormDialog dialog(navigator->pane(), Tr::tr("Delete the store %1").arg(printable(store)),
                      Tr::tr("Delete store"));
    const QLineEdit* typed = dialog.addField(Tr::tr("Type its name"));
    dialog.addNote(Tr::tr(
        "The game cannot use the store or any of its entries until it is undeleted, which is possible for 30 days."));
    const auto isNamed = [&] {
        return typed->text() == store ? Result<>()
                                      : fail(Fault::Invalid, Tr::tr("That is not this store's name."));
    };
    const Change change = changes::remove(wholeStore(store));
    co_return co_await confirmAndWrite(navigator, &dialog, change, isNamed);
}

Task<Result<>> undeleteStore(Navigator* navigator, QString store)
{
    FormDialog dialog(navigator->pane(), Tr::tr("Undelete the store %1").arg(printable(store)),
                      Tr::tr("Undelete store"));
    const auto always = [] { return Result<>(); };
    const Change change = changes::undeleteStore(store);
    co_return co_await confirmAndWrite(navigator, &dialog, change, always);
}

Task<Result<>> takeSnapshot(Navigator* navigator)
{
    const QStringList answers{Tr::tr("Take snapshot")};
    const auto answer = co_await choose(
        navigator->pane(),
        Tr::tr("Take today's snapshot of %1?").arg(printable(navigator->session().connection().name)),
        Tr::tr(
            "The next write to each key then keeps the version before it, even within the hour. Roblox allows one snapshot each UTC day."),
        answers);
    if (!answer)
        co_return fail(Fault::Cancelled, {});
    const auto snapshot = co_await navigator->session().client().snapshot();
    co_return snapshot.map([navigator](const Snapshot& taken) {
        navigator->messages()->post(taken.isNew ? Tone::Good : Tone::Warning, taken.describe());
    });
}

Task<> addOrderedStore(Navigator* navigator)
{
    FormDialog dialog(navigator->pane(), Tr::tr("Add an ordered store"), Tr::tr("Add"));
    const QLineEdit* name = dialog.addField(Tr::tr("Name"));
    dialog.addNote(Tr::tr(
        "Roblox cannot list ordered stores. Give the name that the game passes to GetOrderedDataStore."));
    dialog.setCheck([=]() -> Result<> {
        if (name->text().isEmpty())
            return fail(Fault::Invalid, Tr::tr("Give the store's name."));
        return navigator->session().bookmarks().add(Bookmarks::Shelf::OrderedStores,
                                                    orderedStore(name->text()));
    });
    if (const int answer = co_await ask(&dialog); answer == QDialog::Accepted)
        navigator->open(orderedStore(name->text()));
}

} // namespace sk
