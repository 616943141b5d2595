#include "ui/entry/field_view.h"

#include "ui/entry/field_plot.h"

namespace sk
{

namespace
{

/// A longer history is not read until the user has seen its cost.
constexpr qsizetype freeReads = 30;

} // namespace

FieldView::FieldView(History history, Clock& clock)
    : m_history(std::move(history)), m_model(clock), m_title(label({}, Tone::Muted)),
      m_table(new TableView(tr("Field history"), &m_model, {24, 0, 20})),
      m_state(new Placeholder(m_table->viewport()))
{
    auto* plot = new FieldPlot(m_model);
    const auto restoreSelected = [this] {
        emit restoreRequested(m_model.points()[m_table->selectedRow()].revision.id, m_path);
    };
    QPushButton* restore = primaryButton(tr("Restore this field…"), restoreSelected);
    restore->setEnabled(false);
    setLayout(column({plot, Grow{m_table}, strip({Grow{m_title}, restore}, Rule::Above)}));
    setFocusProxy(m_table);
    connect(m_table, &TableView::selected, this, [=, this] {
        const int row = m_table->selectedRow();
        plot->setSelectedRow(row);
        restore->setEnabled(row >= 0 && !m_model.points()[row].revision.deleted);
    });
    connect(&m_model, &FieldHistoryModel::modelReset, restore, [restore] { restore->setEnabled(false); });
    connect(m_table, &TableView::activated, restore, &QPushButton::click);
    connect(plot, &FieldPlot::picked, m_table, &TableView::selectRow);
    connect(&m_model, &FieldHistoryModel::rowsInserted, m_state, &QWidget::hide);
    m_state->say(tr("Pick a field"), tr("Select a row in the tree, then choose Field History."));
}

void FieldView::showPath(const json::Pointer& path)
{
    m_path = path;
    m_title->setText(tr("History of %1").arg(path.describe()));
    m_listing = load();
}

Task<> FieldView::load()
{
    m_model.clear();
    m_state->sayLoading();
    Listing<Revision> listing = m_history.revisions();
    const auto revisions = co_await listing.collect();
    if (!revisions) {
        m_state->sayFailed(revisions.error(), [this] { showPath(m_path); });
        co_return;
    }
    const auto reader = [this, all = *revisions](qsizetype count) {
        return [=, this] {
            m_state->sayLoading();
            m_model.load(m_history, all.mid(0, count), m_path);
        };
    };
    const auto cost = std::ranges::count(*revisions, false, &Revision::deleted);
    if (cost <= freeReads) {
        reader(revisions->size())();
        co_return;
    }
    m_state->say(tr("This history costs %n read(s)", nullptr, int(cost)),
                 tr("They come out of the budget that the live game uses too."),
                 {{tr("Read the newest %1").arg(freeReads), reader(freeReads)},
                  {tr("Read all"), reader(revisions->size())}});
}

} // namespace sk
