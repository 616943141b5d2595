#pragma once

#include "app/models/diff_model.h"
#include "app/models/job_items_model.h"
#include "ui/review/navigator.h"
#include "ui/widgets/paged_list.h"
#include "ui/widgets/tab_page.h"

#include <QProgressBar>
#include <QTabBar>

namespace sk
{

/// One job: its plan or its progress, its entries by outcome, and what can be done with it.
class JobPage : public TabPage
{
    Q_OBJECT

public:
    JobPage(Navigator& navigator, JobId id);

private:
    void refresh();
    void showButtons();
    void showOutcomes();
    void showItems();
    void showChanges();
    void act(const std::function<Task<Result<>>()>& work);
    Task<> report(Task<Result<>> work);
    Task<Result<>> apply();
    Task<Result<>> resume(Jobs::RunOptions options);
    Task<Result<>> discard();

    Navigator& m_navigator;
    Jobs& m_jobs;
    Job m_job;
    JobItemsModel m_items;
    DiffModel m_changes;
    QList<Verdict> m_outcomes;
    QLabel* m_title;
    QLabel* m_status;
    QLabel* m_progress;
    QLabel* m_cost;
    QLabel* m_reason;
    QLabel* m_remarks = paragraph({}, Tone::Warning);
    QProgressBar* m_gauge;
    MessageBar* m_messages;
    QTabBar* m_outcomeBar;
    PagedList* m_list;
    TableView* m_changesView;
    QPushButton* m_apply;
    QPushButton* m_pause;
    QPushButton* m_resume;
    QPushButton* m_search;
    QPushButton* m_undo;
    QPushButton* m_discard;
    QPushButton* m_skipFailed;
    Task<> m_acting;
};

} // namespace sk
