#include "ui/browser/keys_pane.h"

#include "ui/review/wait_line.h"

namespace sk
{

KeysPane::KeysPane(Navigator& navigator, Actions& actions)
    : m_model(navigator.session().players()), m_title(heading(tr("Keys"))), m_scope(new QComboBox),
      m_prefix(searchField(tr("Prefix, or key and Enter"))),
      m_list(new PagedList(tr("Keys"), &m_model, [this](Placeholder& state) { sayEmpty(state); })),
      m_progress(label({}, Tone::Muted))
{
    Session& session = navigator.session();
    auto* waits = new WaitLine(session.network(), [this](const Address& address) {
        return address.key.isEmpty() && (address.store == m_store || address.store.isEmpty());
    });
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_scope->setAccessibleName(tr("Scope"));
    m_scope->setToolTip(tr("Scope: pick one, or type its name"));
    m_scope->setEditable(true);
    m_scope->setCompleter(nullptr);
    m_scope->addItems({defaultScope, tr("All scopes")});
    m_scope->setFixedWidth(15 * fontMetrics().horizontalAdvance('0'));
    TableView* view = m_list->view();
    view->blendIn();
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setFocusProxy(view);
    setLayout(column({strip({Grow{m_title}, toolButton(actions[Command::ShowDeleted]),
                             toolButton(actions[Command::NewEntry])}),
                      strip({Grow{m_prefix}}), Grow{m_list}, waits,
                      strip({Grow{m_progress}, m_scope}, Rule::Above)}));
    handOverOnDown(m_prefix, view);
    m_handlers = {{Command::FocusKeys, {[this] { m_prefix->setFocus(Qt::ShortcutFocusReason); }}}};
    addContextMenu(view, actions,
                   {Command::NewEntry,
                    Command::ShowPlayer,
                    Command::CopyEntry,
                    Command::Delete,
                    Command::Undelete,
                    {},
                    Command::BulkChange,
                    Command::Export,
                    {},
                    Command::ShowDeleted,
                    Command::Refresh},
                   [this, &navigator] { return navigator.handlersFor(chosenKeys()); });
    m_list->placeholder()->say(tr("No store is picked"));

    m_typing.setSingleShot(true);
    m_typing.callOnTimeout(this, &KeysPane::reload);
    connect(m_prefix, &QLineEdit::textChanged, this, [this] { m_typing.start(200ms); });
    connect(m_prefix, &QLineEdit::returnPressed, this, &KeysPane::openTypedKey);
    connect(m_scope, &QComboBox::activated, this, &KeysPane::reload);
    connect(view, &TableView::selected, this, [this, view] {
        if (view->hasOneSelected())
            emit previewed(m_model.address(view->selectedRow()));
    });
    connect(view, &TableView::clicked, this, [this, view] {
        if (view->hasOneSelected())
            emit previewed(m_model.address(view->selectedRow()));
    });
    connect(view, &TableView::activated, this,
            [this](const QModelIndex& index) { emit opened(m_model.address(index.row())); });
    connect(&m_model, &PagedModel::stateChanged, this, &KeysPane::showProgress);
    connect(m_list, &PagedList::rowsInView, &m_model, &KeysModel::examine);
    connect(&session.writer(), &Writer::written, this, [this](const Receipt& receipt) {
        if (!receipt.plan.change.slot) // after a job, the list is loaded anew
            m_model.noteWritten(receipt.entry.address, receipt.entry.exists());
    });
}

void KeysPane::showStore(const QString& store, bool withDeleted)
{
    if (std::exchange(m_store, store) != store)
        m_prefix->clear();
    m_withDeleted = withDeleted;
    m_title->setText(store.isEmpty() ? tr("Keys") : printable(store));
    reload();
}

Address KeysPane::place() const
{
    return {m_store, scope().value_or(defaultScope)};
}

ChosenKeys KeysPane::chosenKeys() const
{
    ChosenKeys chosen{{m_store, scope(), m_prefix->text()}};
    for (const int row : m_list->view()->selectedRows())
        chosen.keys << m_model.address(row);
    return chosen;
}

std::optional<QString> KeysPane::scope() const
{
    const QString typed = m_scope->currentText();
    if (typed == m_scope->itemText(1))
        return {};
    return typed.isEmpty() ? defaultScope : typed;
}

void KeysPane::reload()
{
    m_typing.stop();
    if (!m_store.isEmpty())
        m_model.load({m_store, scope(), m_prefix->text(), m_withDeleted});
}

void KeysPane::openTypedKey()
{
    Address address = place();
    address.key = m_prefix->text();
    if (!address.store.isEmpty() && !address.key.isEmpty())
        emit opened(address);
}

void KeysPane::showProgress()
{
    constexpr int mostScopesOffered = 30;
    const int count = m_model.size();
    m_progress->setText(m_model.hasMore() ? tr("%1 so far").arg(describeCount(count))
                                          : tr("%Ln key(s)", nullptr, count));
    for (const QString& seen : m_model.scopes().mid(0, mostScopesOffered)) {
        if (m_scope->findText(seen) < 0 && m_scope->count() < mostScopesOffered)
            m_scope->addItem(seen);
    }
}

void KeysPane::sayEmpty(Placeholder& state)
{
    const KeyQuery& query = m_model.query();
    QList<Offer> offers;
    if (query.scope) {
        offers.append({tr("Look in all scopes"), [this] {
                           m_scope->setCurrentIndex(1);
                           reload();
                       }});
    }
    if (m_model.error())
        state.say(tr("No such store"), m_model.error()->message);
    else if (query.prefix.isEmpty())
        state.say(tr("No keys here"), {}, offers);
    else
        state.say(tr("No match"), tr("No key starts with “%1”. Letter case counts.").arg(query.prefix), offers);
}

} // namespace sk
