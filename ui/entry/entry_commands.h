#pragma once

#include "app/editing/document.h"
#include "app/editing/history.h"
#include "ui/review/change_flow.h"
#include "ui/widgets/actions.h"

namespace sk
{

/// What can be done to an open entry as a whole: each is a dialog or two, and then the write path.
class EntryCommands : public QObject
{
    Q_OBJECT

public:
    EntryCommands(Session& session, Address address, Document& document, QWidget* pane, MessageBar* messages);

    const Handlers& handlers() const { return m_handlers; }
    ChangeFlow& flow() { return m_flow; }
    void save();
    void rollBack(const Entry& old);
    void restoreField(const RevisionId& revision, const json::Pointer& path);

private:
    Task<Result<>> saveEdits();
    Result<> checkEdits() const;
    Task<Result<>> mergeInto(Save current);
    Task<Result<>> rollBackTo(Entry old, RestoreChoice choice);
    Task<Result<>> restoreFieldFrom(RevisionId revision, json::Pointer path);
    Task<Result<>> increment();

    Task<Result<>> undelete();
    Task<> checkHealth();
    Task<> loadFromFile();
    Task<> saveToFile();
    void copyAsCommand();

    Session& m_session;
    Address m_address;
    Document& m_document;
    QWidget* m_pane;
    MessageBar* m_messages;
    History m_history;
    Handlers m_handlers;
    ChangeFlow m_flow;
    Task<> m_dialog;
};

} // namespace sk
