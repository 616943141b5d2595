#pragma once

#include "app/models/results_model.h"
#include "ui/finder/question_form.h"
#include "ui/review/navigator.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/placeholder.h"
#include "ui/widgets/tab_page.h"

namespace sk
{

/// Questions about one export, and their answers.
class SearchPage : public TabPage
{
    Q_OBJECT

public:
    SearchPage(Navigator& navigator, const QString& path);

private:
    void search();
    void takeStores();
    void showColumns();
    void showState();
    void openRow(int row);
    Address addressAt(int row) const;
    /// The selected rows if there are several, and otherwise all.
    ChosenKeys chosenKeys() const;

    Navigator& m_navigator;
    QString m_path;
    ResultsModel m_stores;
    ResultsModel m_results;
    QSet<QString> m_orderedStores;
    QString m_remark;
    QuestionForm* m_form;
    MessageBar* m_messages;
    TableView* m_table;
    Placeholder* m_state;
    QLabel* m_count;
    QPushButton* m_cancel;
    QPushButton* m_sort;
    QPushButton* m_change;
};

} // namespace sk
