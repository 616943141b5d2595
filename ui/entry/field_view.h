#pragma once

#include "app/models/field_history_model.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/placeholder.h"

namespace sk
{

/// One field across the key's revisions, as a table and a plot.
class FieldView : public QWidget
{
    Q_OBJECT

public:
    FieldView(History history, Clock& clock);

    void showPath(const json::Pointer& path);

signals:
    void restoreRequested(const sk::RevisionId& revision, const sk::json::Pointer& path);

private:
    Task<> load();

    History m_history;
    json::Pointer m_path;
    FieldHistoryModel m_model;
    QLabel* m_title;
    TableView* m_table;
    Placeholder* m_state;
    Task<> m_listing;
};

} // namespace sk
