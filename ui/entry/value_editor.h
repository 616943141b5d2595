#pragma once

#include "ui/entry/find_bar.h"
#include "ui/entry/json_tree_view.h"
#include "ui/widgets/placeholder.h"

#include <QProgressBar>
#include <QStackedWidget>

namespace sk
{

class JsonTextEdit;

/// A document's tree and text, with find, and with validation as one types.
class ValueEditor : public QWidget
{
    Q_OBJECT

public:
    enum class View { Tree, Text };

    ValueEditor(Document& document, Actions& actions, bool editable);

    View view() const { return m_view; }
    void setView(View view);
    JsonTreeView* tree() const { return m_tree; }
    const Handler* handler(Command command) const;
    /// Puts the cursor where the text stops being valid.
    void showError();

signals:
    void viewChanged();

private:
    void createTextView();
    void replaceEverywhere(const QString& wanted, const QString& replacement);
    Task<> format();
    Task<> validateOnWorker();
    void validate();

    Document& m_document;
    Actions& m_actions;
    bool m_editable;
    View m_view = View::Tree;
    FindBar* m_find;
    JsonTreeView* m_tree;
    JsonTextEdit* m_text = nullptr;
    QStackedWidget* m_views;
    Placeholder* m_treeState;
    Placeholder* m_textState = nullptr;
    MessageBar* m_refusal;
    QLabel* m_verdict;
    QLabel* m_size;
    QProgressBar* m_gauge;
    QTimer m_validation;
    Handlers m_handlers;
    TaskGroup m_tasks;
};

} // namespace sk
