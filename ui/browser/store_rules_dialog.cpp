#include "ui/browser/store_rules_dialog.h"

#include "app/session/options.h"
#include "ui/widgets/dialogs.h"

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
        const auto path = json::Pointer::parse(line.trimmed());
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
    const StoreRules saved = session->writer().rules(store).value_or(StoreRules());
    FormDialog dialog(parent, Tr::tr("Settings of %1").arg(printable(store)), Tr::tr("Save"));
    const QLineEdit* timeout = dialog.addField(
        Tr::tr("Lock time-out"), saved.lockTimeout ? QString::number(*saved.lockTimeout / 1s) : QString(),
        Tr::tr("In seconds; empty for the save library's default"));
    auto* paths = new QPlainTextEdit;
    paths->setTabChangesFocus(true);
    paths->setFont(theme::monospace());
    paths->setMaximumHeight(110);
    for (const json::Pointer& path : saved.alwaysKeep)
        paths->appendPlainText(path.toString());
    dialog.addRow(Tr::tr("Always keep"), paths);
    dialog.addNote(Tr::tr("One path a line, such as /Data/Receipts. Rollbacks leave these as they are today."));
    dialog.setCheck([=] {
        return readRules(timeout->text(), paths->toPlainText()).and_then([&](const StoreRules& rules) {
            return session->settings().setRules(session->realm(), store, rules);
        });
    });
    co_await ask(&dialog);
}

} // namespace sk
