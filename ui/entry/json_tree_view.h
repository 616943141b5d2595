#pragma once

#include "app/models/json_tree_model.h"
#include "ui/widgets/actions.h"

#include <QSet>
#include <QTreeView>

namespace sk
{

/// A document as a tree, edited in place.
class JsonTreeView : public QTreeView
{
    Q_OBJECT

public:
    JsonTreeView(Document& document, Actions& actions, bool editable);

    JsonTreeModel& tree() { return m_model; }
    const Handlers& handlers() const { return m_handlers; }
    /// Null if no row is current.
    TreeNode* current() const { return m_model.node(currentIndex()); }
    void reveal(const json::Pointer& path);
    bool findText(const QString& wanted, bool backwards, bool again);

protected:
    void drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                 const QModelIndex& index) const override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void addEditingHandlers();
    void openOnPlayerData();
    Task<> askMeaning(QPersistentModelIndex index, json::Value number);
    void unfoldAll();
    void unfoldWhatShows();
    void editValue();
    void insertRow(const QModelIndex& parent, int row, const QString& name, const json::Value& value,
                   bool thenEdit);
    void moveRow(int by);
    void pasteValue();

    Document& m_document;
    Actions& m_actions;
    JsonTreeModel m_model;
    Task<> m_asking;
    Handlers m_handlers;
    /// While a large value is being unfolded: the paths that the user has folded since.
    std::optional<QSet<QString>> m_foldedAgain;
};

} // namespace sk
