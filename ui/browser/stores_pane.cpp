#include "ui/browser/stores_pane.h"

#include "ui/browser/store_rules_dialog.h"

#include <QMenu>

namespace sk
{

StoresPane::StoresPane(Session& session, Actions& actions)
    : m_session(session), m_model(session.client()), m_filter(searchField(tr("Filter stores"))),
      m_list(new PagedList(tr("Stores"), &m_model, [this](Placeholder& state) {
          if (m_filter->text().isEmpty())
              state.say(tr("No stores yet"), tr("A store appears with its first entry."));
          else
              state.say(tr("No match"), tr("No store's name holds “%1”.").arg(m_filter->text()));
      }))
{
    TableView* view = m_list->view();
    view->setProperty("side", true);
    setLayout(column({strip({heading(tr("Stores")), Stretch(), toolButton(actions[Command::Refresh])}),
                      strip({Grow{m_filter}}), Grow{m_list}}));
    handOverOnDown(m_filter, view);
    m_handlers = {
        {Command::FocusStores, {[this] { m_filter->setFocus(Qt::ShortcutFocusReason); }}},
        {Command::StoreRules,
         {[this] { m_dialog = editStoreRules(this, &m_session, m_current); },
          [this] { return !m_current.isEmpty(); }}},
    };
    addContextMenu(view, actions,
                   {Command::NewEntry, Command::StoreRules, {}, Command::ShowDeleted, Command::Refresh});

    connect(m_filter, &QLineEdit::textChanged, &m_model, &StoresModel::setFilter);
    // A key can be allowed into a store that it may not list.
    connect(m_filter, &QLineEdit::returnPressed, this, [this, view] {
        if (m_model.size() > 0)
            view->selectRow(0);
        else if (!m_filter->text().isEmpty())
            emit picked(m_current = m_filter->text());
    });
    connect(view, &TableView::selected, this, [this, view] {
        if (const int row = view->selectedRow(); row >= 0 && m_model.store(row).name != m_current)
            emit picked(m_current = m_model.store(row).name);
    });
    connect(&m_model, &PagedModel::stateChanged, this, &StoresPane::restoreSelection);
    connect(&session.writer(), &Writer::written, this, [this](const Receipt& receipt) {
        if (!receipt.entry.address.isOrdered())
            m_model.noteStore(receipt.entry.address.store);
    });
}

void StoresPane::load(const QString& wanted, bool withDeleted)
{
    m_current = wanted;
    m_model.load(withDeleted);
}

void StoresPane::restoreSelection()
{
    if (const int row = m_model.rowOf(m_current); row >= 0 && m_list->view()->selectedRow() < 0)
        m_list->view()->selectRow(row);
}

} // namespace sk
