#include "ui/browser/stores_pane.h"

#include "ui/browser/store_commands.h"
#include "ui/browser/store_rules_dialog.h"

#include <QMenu>

namespace sk
{

StoresPane::StoresPane(Navigator& navigator, Actions& actions)
    : m_navigator(navigator), m_session(navigator.session()), m_model(m_session.client()),
      m_filter(searchField(tr("Filter stores"))),
      m_list(new PagedList(tr("Stores"), &m_model,
                           [this](Placeholder& state) {
                               if (m_filter->text().isEmpty())
                                   state.say(tr("No stores yet"), tr("A store appears with its first entry."));
                               else
                                   state.say(tr("No match"),
                                             tr("No store's name holds “%1”.").arg(m_filter->text()));
                           })),
      m_ordered({tr("Ordered store")}), m_orderedList(new TableView(tr("Ordered stores"), &m_ordered))
{
    TableView* view = m_list->view();
    view->blendIn();
    setLayout(column({strip({heading(tr("Stores")), Stretch(), toolButton(actions[Command::Refresh])}),
                      strip({Grow{m_filter}}), Grow{m_list}, buildOrdered(actions)}));
    handOverOnDown(m_filter, view);
    addHandlers();
    using enum Command;
    addContextMenu(
        view, actions,
        {NewEntry, Export, BulkChange, {}, StoreRules, DeleteStore, UndeleteStore, {}, ShowDeleted, Refresh},
        [this] { return m_navigator.handlersFor({{m_current}}); });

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
    connect(&m_model, &PagedModel::stateChanged, &actions, &Actions::refresh);
    connect(&m_session.writer(), &Writer::written, this, [this](const Receipt& receipt) {
        if (receipt.entry.address.isStandard() && !receipt.plan.change.slot)
            m_model.noteStore(receipt.entry.address.store);
    });
}

QWidget* StoresPane::buildOrdered(Actions& actions)
{
    m_orderedList->blendIn();
    addContextMenu(m_orderedList, actions, {Command::AddOrderedStore, Command::ForgetOrderedStore});
    const auto open = [this](const QModelIndex& index) {
        m_navigator.open(orderedStore(m_session.bookmarks().orderedStores().value(index.row())));
    };
    connect(m_orderedList, &TableView::clicked, this, open);
    connect(m_orderedList, &TableView::activated, this, open);
    connect(m_orderedList, &TableView::selected, &actions, &Actions::refresh);
    connect(&m_session.bookmarks(), &Bookmarks::orderedStoresChanged, this, &StoresPane::showOrdered);
    showOrdered();
    return wrap(column(
        {strip({heading(tr("Ordered")), Stretch(), toolButton(actions[Command::AddOrderedStore])}, Rule::Above),
         m_orderedList}));
}

void StoresPane::showOrdered()
{
    constexpr int mostInView = 6;
    CellsModel::Rows rows;
    for (const QString& name : m_session.bookmarks().orderedStores())
        rows.append({{.text = printable(name), .icon = "ranking"}});
    m_ordered.setRows(rows);
    m_orderedList->setFixedHeight(std::min(m_ordered.size(), mostInView) * rowHeightIn(*m_orderedList) +
                                  theme::halfGap);
    m_orderedList->setEnabled(!rows.isEmpty());
}

void StoresPane::addHandlers()
{
    const auto writable = [this] { return m_session.writer().checkWritable().has_value(); };
    const auto isDeleted = [this] {
        return m_model.rowOf(m_current) >= 0 && m_model.store(m_model.rowOf(m_current)).deleted;
    };
    const auto starting = [this](Task<Result<>> (*flow)(Navigator*, QString)) {
        return [this, flow] {
            m_navigator.flow().start([this, flow, store = m_current] { return flow(&m_navigator, store); });
        };
    };
    const auto forget = [this] {
        Bookmarks& bookmarks = m_session.bookmarks();
        bookmarks.remove(Bookmarks::Shelf::OrderedStores,
                         orderedStore(bookmarks.orderedStores().value(m_orderedList->selectedRow())));
    };
    m_handlers = {
        {Command::FocusStores, {[this] { m_filter->setFocus(Qt::ShortcutFocusReason); }}},
        {Command::StoreRules,
         {[this] { m_dialog = editStoreRules(this, &m_session, m_current); },
          [this] { return !m_current.isEmpty(); }}},
        {Command::DeleteStore,
         {starting(deleteStore), [=, this] { return writable() && !m_current.isEmpty() && !isDeleted(); }}},
        {Command::UndeleteStore, {starting(undeleteStore), [=] { return writable() && isDeleted(); }}},
        {Command::Snapshot,
         {[this] { m_navigator.flow().start([this] { return takeSnapshot(&m_navigator); }); }, writable}},
        {Command::AddOrderedStore, {[this] { m_dialog = addOrderedStore(&m_navigator); }}},
        {Command::ForgetOrderedStore, {forget, [this] { return m_orderedList->selectedRow() >= 0; }}},
    };
}

void StoresPane::pick(const QString& store)
{
    m_current = store;
    m_list->view()->clearSelection();
    m_filter->clear();
    restoreSelection();
    emit picked(store);
}

QStringList StoresPane::names() const
{
    QStringList all;
    for (const StoreInfo& store : m_model.all())
        all << store.name;
    return all;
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
