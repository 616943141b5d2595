#include "ui/browser/store_rules_dialog.h"

#include "app/session/options.h"
#include "ui/widgets/dialogs.h"

#include <QComboBox>
#include <QPlainTextEdit>

namespace sk
{

namespace
{

Result<StoreRules> readRules(const QString& timeout, const QString& paths)
{
    StoreRules rules;
    if (!timeout.trimmed().isEmpty()) {
        const auto seconds = parseInteger(timeout, Tr::tr("The time-out"), 1, StoreRules::longestTimeout / 1s);
        if (!seconds)
            return fail(seconds);
        rules.lockTimeout = std::chrono::seconds(*seconds);
    }
    for (const QString& line : paths.split('\n')) {
        const auto path = json::Path::parse(line.trimmed());
        if (!path)
            return fail(path);
        if (!path->isRoot())
            rules.alwaysKeep.append(*path);
    }
    return rules;
}

} // namespace

Task<> editStoreRules(QWidget* parent, Session* session, QString store)
{
    const auto found = session->writer().reader().rules(store);
    const StoreRules saved = found.value_or(StoreRules());
    FormDialog dialog(parent, Tr::tr("Settings of %1").arg(printable(store)), Tr::tr("Save"));
    auto* library = new QComboBox;
    library->addItem(Tr::tr("Recognised from each value"));
    for (const LibraryId id : allLibraries())
        library->addItem(nameOf(id), idOf(id));
    library->setCurrentIndex(saved.library ? library->findData(idOf(*saved.library)) : 0);
    dialog.addRow(Tr::tr("Save library"), library);

    const QLineEdit* lock =
        dialog.addField(Tr::tr("Game's own lock"), saved.lock.value_or(json::Pointer()).toString(),
                        Tr::tr("A path that exists while the player is online"));
    const QLineEdit* lockTime =
        dialog.addField(Tr::tr("Time of that lock"), saved.lockTime.value_or(json::Pointer()).toString(),
                        Tr::tr("The path of the Unix time of its last renewal"));
    const QLineEdit* timeout = dialog.addField(
        Tr::tr("Lock time-out"), saved.lockTimeout ? QString::number(*saved.lockTimeout / 1s) : QString(),
        Tr::tr("In seconds; empty for the save library's default"));
    auto* paths = new QPlainTextEdit;
    paths->setTabChangesFocus(true);
    paths->setFont(theme::monospace());
    paths->setMaximumHeight(110);
    for (const json::Path& path : saved.alwaysKeep)
        paths->appendPlainText(path.toString());
    dialog.addRow(Tr::tr("Always keep"), paths);
    dialog.addNote(Tr::tr(
        "One path a line, such as /Data/Receipts. Rollbacks, imports and copies leave these as they are today."));
    dialog.setCheck([=] {
        // Rules that could not be read must not be saved over.
        return found
            .and_then([&](const StoreRules&) { return readRules(timeout->text(), paths->toPlainText()); })
            .and_then([&](StoreRules rules) {
                if (library->currentIndex() > 0)
                    rules.library = *parseLibrary(library->currentData().toString());
                return rules.setLock(lock->text(), lockTime->text()).and_then([&] {
                    return session->settings().setRules(session->realm(), store, rules);
                });
            });
    });
    co_await ask(&dialog);
}

} // namespace sk
