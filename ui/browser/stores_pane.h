#pragma once

#include "app/models/stores_model.h"
#include "app/session/session.h"
#include "ui/review/navigator.h"
#include "ui/widgets/actions.h"
#include "ui/widgets/paged_list.h"

namespace sk
{

class StoresPane : public QWidget
{
    Q_OBJECT

public:
    StoresPane(Navigator& navigator, Actions& actions);

    /// Lists the stores, and selects `wanted` when it arrives.
    void load(const QString& wanted, bool withDeleted);
    void pick(const QString& store);
    /// Those that are loaded.
    QStringList names() const;
    const QString& current() const { return m_current; }
    const Handlers& handlers() const { return m_handlers; }

signals:
    void picked(const QString& store);

private:
    QWidget* buildOrdered(Actions& actions);
    void addHandlers();
    void showOrdered();
    void restoreSelection();

    Navigator& m_navigator;
    Session& m_session;
    StoresModel m_model;
    QLineEdit* m_filter;
    PagedList* m_list;
    CellsModel m_ordered;
    TableView* m_orderedList;
    QString m_current;
    Handlers m_handlers;
    Task<> m_dialog;
};

} // namespace sk
