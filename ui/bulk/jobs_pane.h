#pragma once

#include "app/models/job_items_model.h"
#include "ui/review/navigator.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/placeholder.h"

#include <QTimer>

namespace sk
{

/// Every job of this universe.
class JobsPane : public QWidget
{
    Q_OBJECT

public:
    JobsPane(Navigator& navigator, Actions& actions);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();

    Navigator& m_navigator;
    CellsModel m_model;
    QList<Job> m_jobs;
    TableView* m_table;
    Placeholder* m_state;
    QTimer m_refresh;
};

} // namespace sk
