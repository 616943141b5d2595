#include "ui/bulk/job_commands.h"

#include "ui/bulk/job_dialogs.h"
#include "ui/widgets/dialogs.h"

namespace sk
{

JobCommands::JobCommands(Navigator& navigator) : m_navigator(navigator)
{
    using enum Command;
    m_handlers = {
        {Export, {[this] { offerExport(m_navigator.chosenKeys()); }}},
        {Import,
         {[this] { m_dialog = askForImport(&m_navigator); },
          [this] { return m_navigator.session().writer().checkWritable().has_value(); }}},
        {BulkChange, {[this] { offerBulkChange(m_navigator.chosenKeys()); }}},
        {SearchExport, {[this] { m_dialog = pickExport(); }}},
    };
}

void JobCommands::offerExport(const ChosenKeys& chosen)
{
    m_dialog = askForExport(&m_navigator, chosen);
}

void JobCommands::offerBulkChange(const ChosenKeys& chosen)
{
    m_dialog = askForBulkChange(&m_navigator, chosen);
}

Task<> JobCommands::pickExport()
{
    const QString path = co_await askFileToOpen(m_navigator.pane(), tr("Search an export"),
                                                tr("SQLite exports (*.sqlite);;All files (*)"));
    if (!path.isEmpty())
        m_navigator.openSearch(path);
}

} // namespace sk
