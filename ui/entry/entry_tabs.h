#pragma once

#include "ui/entry/entry_tab.h"
#include "ui/widgets/tab_page.h"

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

    /// Goes to the page of that type that has the id, making it from the arguments if there is none.
    template <class Type, class... Arguments>
    Type* showPage(const QString& id, Arguments&&... arguments)
    {
        const QList<Type*> open = findChildren<Type*>(id);
        Type* page = open.isEmpty() ? new Type(std::forward<Arguments>(arguments)...) : open.first();
        showPage(id, page);
        return page;
    }
    const TabPage* currentPage() const { return qobject_cast<TabPage*>(m_tabs->currentWidget()); }

    /// Null if no tab is open, or a page is showing.
    EntryTab* current() const;
    QList<EntryTab*> tabs() const;
    const Handler* handler(Command command) const;

signals:
    void currentChanged();

private:
    void showPage(const QString& id, TabPage* page);
    void insert(QWidget* tab);
    void remove(QWidget* tab);
    void dropErased(const Places& places);
    /// A tab that loads at once asks before it is laid out, so that the two overlap.
    EntryTab* add(const Address& address, bool loadsAtOnce = false);
    EntryTab* find(const Address& address) const;
    void retitle(EntryTab* tab);
    Task<> close(QWidget* closed);

    Session& m_session;
    Actions& m_actions;
    QTabWidget* m_tabs;
    Placeholder* m_empty;
    QPointer<EntryTab> m_preview;
    Instant m_lastPreview;
    Alarm m_skimming;
    Alarm m_lingering;
    Handlers m_handlers;
    Task<> m_closing;
};

} // namespace sk
