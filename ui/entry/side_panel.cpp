#include "ui/entry/side_panel.h"

#include <QHeaderView>

namespace sk
{

SidePanel::SidePanel(const History& history, Document& document, Actions& actions, Clock& clock, bool editable)
    : m_versions(history, clock), m_metadata(document, clock, editable),
      m_list(
          new PagedList(tr("Versions"), &m_versions, [](Placeholder& state) { state.say(tr("No versions")); }))
{
    versionsView()->setSelectionMode(QAbstractItemView::ExtendedSelection);
    versionsView()->blendIn();
    auto* metadata = new TableView(tr("Metadata"), &m_metadata, {11, 0});
    metadata->horizontalHeader()->hide();
    metadata->blendIn();
    metadata->setFixedHeight(MetadataModel::RowCount * rowHeightIn(*metadata) + theme::gap);
    metadata->setEditTriggers(QAbstractItemView::NoEditTriggers);
    const auto edit = [metadata](const QModelIndex& index) {
        if (const QModelIndex value = index.siblingAtColumn(MetadataModel::Value);
            value.flags().testFlag(Qt::ItemIsEditable))
            metadata->edit(value);
    };
    connect(metadata, &TableView::clicked, this, edit);
    connect(metadata, &TableView::activated, this, edit);
    setLayout(column({strip({heading(tr("Versions")), Stretch(), toolButton(actions[Command::ValueAtTime])}),
                      Grow{m_list}, strip({heading(tr("Metadata"))}, Rule::Above), metadata}));
}

QList<Revision> SidePanel::selection() const
{
    QModelIndexList rows = versionsView()->selectionModel()->selectedRows();
    std::sort(rows.begin(), rows.end());
    QList<Revision> revisions;
    for (const QModelIndex& row : std::as_const(rows))
        revisions << m_versions.revisions()[row.row()];
    return revisions;
}

} // namespace sk
