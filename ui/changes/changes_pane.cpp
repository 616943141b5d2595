#include "ui/changes/changes_pane.h"

#include "app/base/worker.h"
#include "ui/widgets/dialogs.h"

#include <QSaveFile>

namespace sk
{

ChangesPane::ChangesPane(Session& session, Actions& actions)
    : m_session(session), m_model(session.journal(), session.clock()),
      m_search(searchField(tr("Search by key, note, edit or author"))),
      m_list(new PagedList(tr("Changes"), &m_model,
                           [this](Placeholder& state) {
                               state.say(m_search->text().isEmpty() ? tr("No changes yet") : tr("No match"),
                                         tr("Every change made from this machine is kept here for 90 days."));
                           },
                           {6, 14, 11, 28, 13, 0, 10})),
      m_compare(new CompareView), m_nothing(new Placeholder(m_compare)), m_messages(new MessageBar),
      m_detail(paragraph({}, Tone::Warning)), m_undo(button(tr("Undo…"), [this] { m_flow.undo(m_selected); })),
      m_cancel(button(tr("Cancel the edit"),
                      [this] {
                          if (const auto cancelled = m_session.journal().cancelWaiting(m_selected); !cancelled)
                              m_messages->post(cancelled.error());
                      })),
      m_flow(session, this, m_messages)
{
    m_detail->setMargin(theme::gap);
    QWidget* records =
        wrap(column({strip({Grow{m_search}, m_undo, m_cancel,
                            button(tr("Export…"), [&actions] { actions[Command::ExportChanges]->trigger(); })}),
                     m_messages, Grow{m_list}}));
    setLayout(column(
        {Grow{splitter(Qt::Horizontal, {records, wrap(column({Grow{m_compare}, m_detail}))}, {860, 400}, 0)}}));
    setFocusProxy(m_list);

    connect(m_search, &QLineEdit::textChanged, this, &ChangesPane::reload);
    connect(&session.journal(), &Journal::changed, this, &ChangesPane::reload, Qt::QueuedConnection);
    connect(m_list->view(), &TableView::selected, this, &ChangesPane::showSelected);
    connect(m_list->view(), &TableView::activated, this,
            [this](const QModelIndex& index) { emit opened(m_model.record(index.row()).address()); });
}

/// Other programs write to the journal too.
void ChangesPane::showEvent(QShowEvent* /*event*/)
{
    reload();
}

void ChangesPane::reload()
{
    if (!isVisible())
        return;
    const RecordId selected = m_selected;
    m_model.load(m_search->text());
    if (m_model.size() > 0)
        m_list->view()->selectRow(std::max(0, m_model.rowOf(selected)));
    else
        showSelected();
}

void ChangesPane::showSelected()
{
    const int row = m_list->view()->selectedRow();
    m_selected = row < 0 ? RecordId() : m_model.record(row).id;
    const auto record = m_session.journal().find(m_selected);
    m_undo->setEnabled(record && record->canBeUndone() && m_session.writer().checkWritable());
    m_cancel->setVisible(record && record->outcome == Outcome::Waiting);
    m_detail->setVisible(record && !record->message.isEmpty());
    if (!record) {
        m_nothing->say(tr("No change is selected"), row < 0 ? QString() : record.error().message);
        return;
    }
    if (record->purged != Purged::Nothing || record->action == Action::Erase)
        m_nothing->say(tr("No values are kept"), tr("This player's data has been erased."));
    else
        m_nothing->hide();
    m_detail->setText(record->message);
    m_compare->compare(record->before.content, record->after.content);
}

Task<> ChangesPane::exportTrail()
{
    const QString path =
        co_await askFileToSave(this, tr("Export audit trail"), tr("JSON Lines (*.jsonl)"), "changes.jsonl");
    if (path.isEmpty())
        co_return;
    Erasures(m_session.journal()).noteFile(path);
    QSaveFile file(path);
    const RecordQuery query{.text = isVisible() ? m_search->text() : QString()};
    const auto write = [&file](const Record& record) { file.write(record.toJson() + '\n'); };
    Result<> done;
    if (file.open(QIODevice::WriteOnly) &&
        file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner))
        done = co_await m_session.journal().forEachWhole(query, write);
    const auto commit = [&file] { return file.commit(); };
    bool isOnDisk = false;
    if (done)
        isOnDisk = co_await onWorker(commit);
    if (done && !isOnDisk)
        done = fail(Fault::File, tr("Cannot write %1: %2.").arg(path, file.errorString()));
    emit wantsAttention();
    if (done)
        m_messages->post(Tone::Good, tr("Exported to %1. It holds players' data.").arg(path));
    else
        m_messages->post(done.error());
}

} // namespace sk
