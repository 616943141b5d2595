#pragma once

#include "ui/entry/entry_tab.h"

#include <QPointer>
#include <QTabWidget>

namespace sk
{

/// The open entries. Skimming reuses one tab; an entry that is edited or opened on purpose keeps its own.
class EntryTabs : public QWidget
{
    Q_OBJECT

public:
    EntryTabs(Session& session, Actions& actions);
    ~EntryTabs() override;

    void preview(const Address& address);
    void open(const Address& address);
    /// Reopens the unsaved edits of windows that have closed.
    Result<> restoreDrafts();
    Task<> createEntry(Address suggestion);

    EntryTab* current() const;
    QList<EntryTab*> tabs() const;
    const Handler* handler(Command command) const;

signals:
    void currentChanged();

private:
    EntryTab* add(const Address& address);
    EntryTab* find(const Address& address) const;
    void retitle(EntryTab* tab);
    Task<> close(EntryTab* tab);

    Session& m_session;
    Actions& m_actions;
    QTabWidget* m_tabs;
    Placeholder* m_empty;
    QPointer<EntryTab> m_preview;
    Instant m_lastPreview;
    Alarm m_skimming;
    Handlers m_handlers;
    Task<> m_closing;
};

} // namespace sk
