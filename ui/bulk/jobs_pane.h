#pragma once

#include "app/models/job_items_model.h"
#include "ui/review/navigator.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/item_views.h"
#include "ui/widgets/placeholder.h"

#include <QTimer>

namespace sk
{

/// Every job of this universe, and the commands that start one.
class JobsPane : public QWidget
{
    Q_OBJECT

public:
    JobsPane(Navigator& navigator, Actions& actions);

    const Handlers& handlers() const { return m_handlers; }
    void offerBulkChange(const ChosenKeys& chosen);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    Task<> pickExport();

    Navigator& m_navigator;
    CellsModel m_model;
    QList<Job> m_jobs;
    TableView* m_table;
    Placeholder* m_state;
    QTimer m_refresh;
    Handlers m_handlers;
    Task<> m_dialog;
};

} // namespace sk
