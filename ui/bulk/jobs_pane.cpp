#include "ui/bulk/jobs_pane.h"

namespace sk
{

JobsPane::JobsPane(Navigator& navigator, Actions& actions)
    : m_navigator(navigator), m_model({tr("No."), tr("Started"), tr("Job"), tr("Status"), tr("Entries")}),
      m_table(new TableView(tr("Jobs"), &m_model, {8, 16, 0, 16, 0})),
      m_state(new Placeholder(m_table->viewport()))
{
    using enum Command;
    setLayout(column({strip({textButton(actions[Export]), textButton(actions[Import]),
                             textButton(actions[BulkChange]), textButton(actions[SearchExport]), Stretch()}),
                      Grow{m_table}}));
    setFocusProxy(m_table);
    m_refresh.callOnTimeout(this, &JobsPane::reload); // other programs run jobs too
    connect(&navigator.session().jobs(), &Jobs::changed, this, &JobsPane::reload, Qt::QueuedConnection);
    connect(m_table, &TableView::activated, this,
            [this](const QModelIndex& index) { m_navigator.openJob(m_jobs[index.row()].id()); });
}

void JobsPane::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void JobsPane::reload()
{
    m_refresh.stop();
    if (!isVisible())
        return;
    m_refresh.start(1s);
    const auto jobs = m_navigator.session().jobs().list();
    m_jobs = jobs.value_or(QList<Job>());
    m_model.setRows(jobRows(m_jobs, m_navigator.session().clock().now()));
    if (!jobs)
        m_state->sayFailed(jobs.error(), [this] { reload(); });
    else if (m_jobs.isEmpty())
        m_state->say(tr("No jobs yet"),
                     tr("Exports, imports and changes to many entries are listed here for 90 days."));
    else
        m_state->hide();
}

} // namespace sk
