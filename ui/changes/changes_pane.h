#pragma once

#include "app/models/changes_model.h"
#include "ui/review/change_flow.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/compare_view.h"
#include "ui/widgets/paged_list.h"

namespace sk
{

/// The journal: search it, see each change's diff, undo it, cancel a waiting edit, export it.
class ChangesPane : public QWidget
{
    Q_OBJECT

public:
    ChangesPane(Session& session, Actions& actions);

    void offerExport() { m_exporting = exportTrail(); }

signals:
    void opened(const sk::Address& address);
    void wantsAttention();

protected:
    void showEvent(QShowEvent* event) override;

private:
    void reload();
    void showSelected();
    Task<> exportTrail();

    Session& m_session;
    ChangesModel m_model;
    RecordId m_selected{};
    QLineEdit* m_search;
    PagedList* m_list;
    CompareView* m_compare;
    Placeholder* m_nothing;
    MessageBar* m_messages;
    QLabel* m_detail;
    QPushButton* m_undo;
    QPushButton* m_cancel;
    ChangeFlow m_flow;
    Task<> m_exporting;
};

} // namespace sk
