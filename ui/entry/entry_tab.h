#pragma once

#include "app/editing/draft_keeper.h"
#include "ui/entry/entry_commands.h"
#include "ui/entry/side_panel.h"
#include "ui/entry/value_editor.h"

#include <QTabBar>

namespace sk
{

class FieldView;
class RevisionView;

/// One entry, for life: a tab never shows another key, so a late answer cannot land in the wrong editor.
class EntryTab : public QWidget
{
    Q_OBJECT

public:
    enum class Page { Tree, Text, Compare, Field };

    EntryTab(Session& session, Actions& actions, const Address& address);
    ~EntryTab() override;

    void load();
    /// Opens an editor on a key that does not exist yet.
    void startNew();
    void restore(const Draft& draft);

    const Address& address() const { return m_address; }
    Document& document() { return m_document; }
    DraftKeeper& draft() { return m_draft; }
    bool isBusy() { return m_commands.flow().isBusy(); }
    Page page() const { return Page(m_pageBar->currentIndex()); }
    void showPage(Page page);
    void commitOpenEdit() { commitOpenEditors(*this); }
    void save();
    const Handler* handler(Command command) const;

private:
    QWidget* buildHeader();
    void addHandlers();
    Task<> read();
    Task<> askForTime();
    void followWrite(const Receipt& receipt);
    void showState();
    void showWaiting();
    void showSelectedVersions();
    RevisionView* revisionView();
    FieldView* fieldView();

    Session& m_session;
    Actions& m_actions;
    Address m_address;
    History m_history;
    Document m_document;
    Save m_lastRead; ///< for the presence badge; it can be newer than the base of unsaved edits
    DraftKeeper m_draft;
    MessageBar* m_messages;
    MessageBar* m_waiting = new MessageBar;
    EntryCommands m_commands;
    QTabBar* m_pageBar;
    QToolButton* m_presence;
    QStackedWidget* m_pages;
    ValueEditor* m_editor;
    SidePanel* m_side;
    Placeholder* m_state;
    RevisionView* m_revision = nullptr;
    FieldView* m_field = nullptr;
    Handlers m_handlers;
    Task<> m_reading;
    Task<> m_dialog;
};

} // namespace sk
