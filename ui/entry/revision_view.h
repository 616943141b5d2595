#pragma once

#include "app/editing/history.h"
#include "ui/entry/json_tree_view.h"
#include "ui/widgets/compare_view.h"

namespace sk
{

/// An earlier revision: on its own, and against the current one or any other.
class RevisionView : public QWidget
{
    Q_OBJECT

public:
    /// A version to show. Nothing stands for a deletion.
    using Side = std::optional<Version>;

    RevisionView(History history, const Document& open, Actions& actions, Clock& clock);

    /// A current Version on the newer side means the entry that is open.
    void compare(const Side& older, const Side& newer);
    /// The older side, once it has loaded and if it holds a value.
    const Entry* revision() const { return m_isLoaded && m_revision.exists() ? &m_revision : nullptr; }
    const Handler* handler(Command command) const;

private:
    void fillTree();
    Task<> load(Side older, Side newer);
    Task<Result<Entry>> read(Side side);
    QString nameOf(const Entry& entry, const Side& side) const;

    History m_history;
    const Document& m_open;
    Actions& m_actions;
    Clock& m_clock;
    Entry m_revision;
    Document m_older;
    bool m_isLoaded = false;
    QLabel* m_title;
    CompareView* m_compare;
    JsonTreeView* m_tree;
    Placeholder* m_state;
    Task<> m_loading;
};

} // namespace sk
