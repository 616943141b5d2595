#include "ui/bulk/job_page.h"

#include "app/files/export_file.h"
#include "ui/bulk/job_dialogs.h"
#include "ui/review/connection_badge.h"
#include "ui/review/connection_box.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialogs.h"

#include <QShortcut>

namespace sk
{

JobPage::JobPage(Navigator& navigator, JobId id)
    : m_navigator(navigator), m_jobs(navigator.session().jobs()), m_job{{id}},
      m_items(m_jobs, navigator.session().players(), id), m_title(heading({}, 1.15)), m_status(heading({})),
      m_progress(paragraph()), m_cost(paragraph({}, Tone::Muted)), m_reason(paragraph({}, Tone::Muted)),
      m_gauge(new QProgressBar), m_messages(new MessageBar), m_outcomeBar(new QTabBar),
      m_list(new PagedList(tr("The job's entries"), &m_items,
                           [this](Placeholder& state) {
                               state.say(m_job.spec.writes() || m_job.state.counts[Verdict::Done] == 0
                                             ? tr("No entries here")
                                             : tr("The exported entries are in the file"),
                                         m_job.spec.file);
                           },
                           {0, 0})),
      m_changesView(new TableView(tr("Planned changes"), &m_changes, {0, 0, 0})),
      m_apply(primaryButton(tr("&Apply…"), [this] { act([this] { return apply(); }); })),
      m_pause(button(tr("Pa&use"), [this] { m_jobs.pause(m_job.id()); })),
      m_resume(button({}, [this] { act([this] { return resume({}); }); })),
      m_search(primaryButton(tr("Sear&ch it"), [this] { m_navigator.openSearch(m_job.spec.file); })),
      m_undo(button(tr("&Undo…"),
                    [this] {
                        act([this] {
                            return startJob(&m_navigator, {.kind = JobKind::Undo, .undoes = m_job.id()}, {});
                        });
                    })),
      m_discard(button(tr("&Discard…"), [this] { act([this] { return discard(); }); })),
      m_skipFailed(button(tr("&Write the file without what failed"),
                          [this] { act([this] { return resume({.skipsFailed = true}); }); }))
{
    setWindowTitle(tr("Job %1").arg(idText(id)));
    setWindowIcon(theme::icon("job"));
    m_title->setWordWrap(true);
    m_gauge->setTextVisible(false);
    m_gauge->setFixedHeight(theme::halfGap);
    m_gauge->setAccessibleName(tr("Progress"));
    m_outcomeBar->setAccessibleName(tr("Outcome"));
    m_outcomeBar->setExpanding(false);
    m_reason->setMargin(theme::gap);
    QLayout* summary =
        column({row({Grow{m_title}, m_status}), m_gauge, m_progress, m_cost, m_remarks,
                row({m_apply, m_search, m_pause, m_resume, m_skipFailed, m_undo, Stretch(), m_discard})},
               theme::gap + theme::halfGap, theme::gap);
    setLayout(column({summary, m_messages, m_outcomeBar,
                      Grow{splitter(Qt::Vertical, {m_list, m_changesView}, {300, 200}, 0)}, m_reason}));
    setFocusProxy(m_list);
    new QShortcut(
        Qt::Key_Return, m_list->view(), this,
        [this] {
            if (m_search->isVisible() && m_items.size() == 0)
                m_search->click();
            else if (const int row = m_list->view()->selectedRow(); row >= 0)
                m_navigator.open(m_items.item(row).address);
        },
        Qt::WidgetShortcut);

    connect(&m_jobs, &Jobs::changed, this, &JobPage::refresh, Qt::QueuedConnection);
    connect(&m_jobs, &Jobs::progressed, this,
            [this](JobId job) { job == m_job.id() && isVisible() ? refresh() : void(); });
    connect(m_outcomeBar, &QTabBar::currentChanged, this, &JobPage::showItems);
    connect(m_list->view(), &TableView::selected, this, &JobPage::showChanges);
    connect(&m_items, &PagedModel::stateChanged, this, [this] {
        if (m_list->view()->selectedRow() < 0)
            m_list->view()->selectRow(0);
        showChanges();
    });
    connect(m_list->view(), &TableView::activated, this,
            [this](const QModelIndex& index) { m_navigator.open(m_items.item(index.row()).address); });
    connect(m_list, &PagedList::rowsInView, this, [this](int first, int last) {
        m_navigator.session().players().wantNames(first, std::min(last, m_items.size() - 1),
                                                  [this](int row) { return m_items.item(row).address; });
    });
    refresh();
}

void JobPage::refresh()
{
    const auto job = m_jobs.find(m_job.id());
    if (failedWith(job, Fault::NotFound))
        QMetaObject::invokeMethod(this, &TabPage::finished, Qt::QueuedConnection);
    if (!job) {
        m_messages->post(job.error());
        return;
    }
    const Job before = std::exchange(m_job, *job);
    const JobCounts& counts = m_job.state.counts;
    m_title->setText(m_job.spec.describe());
    m_status->setText(m_job.describeStatus());
    setTone(m_status, statusCell(m_job).tone);
    m_gauge->setMaximum(1000);
    m_gauge->setValue(counts.total() > 0 ? int(1000 - 1000 * counts[Verdict::Todo] / counts.total()) : 0);
    const bool isPlanned = m_job.status() == Job::Status::Planned;
    m_progress->setText(isPlanned ? tr("Nothing has been written. %1").arg(m_job.describeCounts())
                                  : m_job.describeProgress());
    m_cost->setText(isPlanned ? tr("To apply it: %1").arg(m_jobs.cost(m_job)) : m_jobs.cost(m_job));
    const bool knowsItsPace = m_job.pace && m_job.pace->perSecond > 0 && m_job.state.isListed;
    m_cost->setVisible((m_job.state.hasWorkLeft() && !knowsItsPace) ||
                       (isPlanned && counts[Verdict::Done] > 0));
    m_remarks->setText(m_jobs.remarks(m_job).join('\n'));
    m_remarks->setVisible(!m_remarks->text().isEmpty());
    m_changesView->setVisible(m_job.isPlan());
    showButtons();
    showOutcomes();
    if (before.status() == m_job.status() && before.isPlan() == m_job.isPlan() &&
        !before.state.spec.isEmpty()) {
        m_items.lookForMore();
        return;
    }
    showItems();
    if (!m_job.state.message.isEmpty() && !m_job.state.isRunning)
        m_messages->post(Tone::Bad, m_job.state.message);
    else if (const Result<> verdict = m_job.verdict(); !verdict && m_job.status() >= Job::Status::Incomplete)
        m_messages->post(Tone::Warning, verdict.error().message);
    else if (m_job.spec.fileIsIncomplete)
        m_messages->post(Tone::Warning, tr("This file is incomplete. What it does hold can be imported."));
}

void JobPage::showButtons()
{
    const JobCounts& counts = m_job.state.counts;
    const bool writable = m_navigator.session().writer().checkWritable().has_value();
    m_resume->setText(m_job.status() == Job::Status::Paused ? tr("&Resume") : tr("&Retry locked and failed"));
    const std::array<std::pair<QPushButton*, bool>, 7> shown{{
        {m_apply,
         m_job.status() == Job::Status::Planned && counts[Verdict::Done] + counts.retryable() > 0 && writable},
        {m_pause, m_job.pace && !m_job.pace->isStopping},
        {m_resume, m_job.canResume()},
        {m_skipFailed, m_job.canSkipFailed()},
        {m_search, !m_job.spec.writes() && m_job.state.stage == Stage::Finished &&
                       exportFormatOf(m_job.spec.file) == ExportFormat::Sqlite},
        {m_undo, m_job.canUndo() && !m_job.isUndone() && m_job.state.hasWritten && writable},
        {m_discard, !m_job.state.isRunning},
    }};
    for (const auto& [control, isShown] : shown) {
        if (!isShown && control->hasFocus())
            m_list->setFocus();
        control->setVisible(isShown);
    }
}

void JobPage::showOutcomes()
{
    const QSignalBlocker quiet(m_outcomeBar);
    const Verdict current = m_outcomes.value(m_outcomeBar->currentIndex(), Verdict::Done);
    m_outcomes = {Verdict::Done};
    for (int number = int(Verdict::Unchanged); number < verdictCount; ++number) {
        if (m_job.state.counts[Verdict(number)] > 0)
            m_outcomes << Verdict(number);
    }
    while (m_outcomeBar->count() > m_outcomes.size())
        m_outcomeBar->removeTab(0);
    for (int i = 0; i < m_outcomes.size(); ++i) {
        if (i == m_outcomeBar->count())
            m_outcomeBar->addTab({});
        m_outcomeBar->setTabText(i, describe(m_outcomes[i], m_job.isPlan()) + ' ' +
                                        describeCount(m_job.state.counts[m_outcomes[i]]));
    }
    m_outcomeBar->setCurrentIndex(std::max(0, int(m_outcomes.indexOf(current))));
    if (!m_outcomes.contains(current))
        showItems();
}

void JobPage::showItems()
{
    m_items.load(m_outcomes.value(m_outcomeBar->currentIndex(), Verdict::Done));
}

void JobPage::showChanges()
{
    const int row = m_list->view()->selectedRow();
    const JobItem item = row < 0 ? JobItem() : m_items.item(row);
    const auto [differences, more] = plannedChanges(item);
    m_changes.setDifferences(differences);
    m_reason->setText((item.reason + ' ' +
                       (more > 0 ? tr("%Ln more change(s) are not shown.", nullptr, int(more)) : QString()))
                          .trimmed());
    m_reason->setVisible(!m_reason->text().isEmpty());
}

void JobPage::act(const std::function<Task<Result<>>()>& work)
{
    m_messages->clear();
    m_acting = report(work());
}

Task<> JobPage::report(Task<Result<>> work)
{
    if (const Result<> done = co_await work; !done)
        m_messages->post(done.error());
}

Task<Result<>> JobPage::apply()
{
    Session& session = m_navigator.session();
    FormDialog dialog(this, tr("Apply the plan"), tr("Apply"));
    auto* snapshot =
        new QCheckBox(tr("Take a &snapshot first, so that Roblox keeps each version that is replaced"));
    auto* isTrial = new QCheckBox(tr("&Try it on a few entries, then pause"));
    QSpinBox* trial = numberField(tr("Entries in the trial"), 1, 1000, 5);
    QCheckBox* production = productionTick(session.connection());
    dialog.addRow(tr("Job"), paragraph(m_job.spec.describe()));
    dialog.addRow(tr("Connection"), connectionBadge(session.connection()));
    dialog.addRow(tr("Plan"), paragraph(m_job.describeCounts()));
    dialog.addRow(tr("Cost"), paragraph(m_jobs.cost(m_job)));
    dialog.addRow({}, snapshot);
    dialog.addRow({}, wrap(row({isTrial, trial, Stretch()})));
    dialog.addRow({}, production);
    dialog.addNote(
        tr("Each entry is read again, and journalled before it is written. The whole job can be undone."));
    snapshot->setFocus();
    dialog.setCheck([production] { return checkTicked(production); });
    if (const int answer = co_await ask(&dialog); answer != QDialog::Accepted)
        co_return {};
    if (snapshot->isChecked()) {
        const auto taken = co_await session.client().snapshot();
        if (!taken)
            co_return fail(taken.error().fault,
                           tr("The snapshot failed, so nothing was applied. %1").arg(taken.error().message));
        m_messages->post(taken->isNew ? Tone::Good : Tone::Warning, taken->describe());
    }
    if (auto approved = co_await m_jobs.approve(m_job.id()); !approved)
        co_return approved;
    const Jobs::RunOptions options{isTrial->isChecked() ? std::optional<qint64>(trial->value()) : std::nullopt};
    co_return co_await resume(options);
}

Task<Result<>> JobPage::resume(Jobs::RunOptions options)
{
    const auto ended = co_await m_jobs.run(m_job.id(), options);
    co_return ended.map([](const Job&) {});
}

Task<Result<>> JobPage::discard()
{
    const QStringList answers{tr("Discard")};
    const QString detail =
        m_job.canUndo() ? tr("What it changed stays, and can then be undone only entry by entry, in Changes.")
                        : tr("It is taken off the list. A finished export's file stays; a partial one goes.");
    const auto answer = co_await choose(this, tr("Discard job %1?").arg(idText(m_job.id())), detail, answers);
    if (!answer)
        co_return {};
    co_return co_await m_jobs.discard(m_job.id());
}

} // namespace sk
