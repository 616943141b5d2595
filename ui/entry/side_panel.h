#pragma once

#include "app/models/metadata_model.h"
#include "app/models/versions_model.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/paged_list.h"

namespace sk
{

/// An entry's versions and metadata.
class SidePanel : public QWidget
{
    Q_OBJECT

public:
    SidePanel(const History& history, Document& document, Actions& actions, Clock& clock, bool editable);

    VersionsModel& versions() { return m_versions; }
    TableView* versionsView() const { return m_list->view(); }
    /// The selected revisions, newest first.
    QList<Revision> selection() const;

private:
    VersionsModel m_versions;
    MetadataModel m_metadata;
    PagedList* m_list;
};

} // namespace sk
