#include "ui/browser/leaderboard_page.h"

#include "app/core/validation.h"
#include "app/editing/changes.h"
#include "ui/theme/icons.h"
#include "ui/widgets/dialogs.h"

#include <QShortcut>

namespace sk
{

LeaderboardPage::LeaderboardPage(Navigator& navigator, Actions& actions, const QString& store)
    : m_navigator(navigator), m_store(store), m_model(navigator.session().players()),
      m_find(searchField(tr("Find a key or player"))), m_scope(lineEdit(tr("Scope"), defaultScope)),
      m_min(lineEdit(tr("Minimum"), tr("Minimum"))), m_max(lineEdit(tr("Maximum"), tr("Maximum"))),
      m_direction(new QComboBox), m_messages(new MessageBar),
      m_list(new PagedList(tr("Leaderboard"), &m_model,
                           [this](Placeholder& state) {
                               if (m_model.query().min || m_model.query().max)
                                   state.say(tr("No match"), tr("No value lies in that range."));
                               else
                                   state.say(tr("No entries here"),
                                             tr("Check the store's name and the scope. Letter case counts."));
                           },
                           {10, 0, 0, 22})),
      m_flow(navigator.session(), this, m_messages)
{
    setWindowTitle(store);
    setWindowIcon(theme::icon("ranking"));
    m_direction->setAccessibleName(tr("Direction"));
    m_direction->addItems({tr("Highest first"), tr("Lowest first")});
    for (QLineEdit* field : {m_scope, m_min, m_max}) {
        field->setMaximumWidth(14 * fontMetrics().horizontalAdvance('0'));
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified())
                reload();
            field->setModified(false);
        });
    }
    using enum Command;
    setLayout(column(
        {strip({Grow{m_find}, m_min, m_max, m_direction, m_scope, toolButton(actions[Reload])}, Rule::Below),
         m_messages, Grow{m_list},
         strip({textButton(actions[NewEntry]), textButton(actions[SetScore]), textButton(actions[Increment]),
                textButton(actions[Delete]), Stretch(), textButton(actions[ShowPlayer])},
               Rule::Above)}));
    setFocusProxy(m_list);
    addHandlers();

    TableView* view = m_list->view();
    handOverOnDown(m_find, view);
    addContextMenu(view, actions, {SetScore, Increment, Delete, {}, ShowPlayer});
    new QShortcut(QKeySequence::Delete, view, actions[Delete], &QAction::trigger, Qt::WidgetShortcut);
    connect(view, &TableView::activated, actions[SetScore], &QAction::trigger);
    connect(view, &TableView::selected, &actions, &Actions::refresh);
    connect(m_find, &QLineEdit::returnPressed, this, [this] { m_finding = findTyped(); });
    connect(m_direction, &QComboBox::activated, this, &LeaderboardPage::reload);
    connect(m_list, &PagedList::rowsInView, &m_model, &ScoresModel::examine);
    connect(&navigator.session().writer(), &Writer::written, this, [this, &actions](const Receipt& receipt) {
        if (!m_flow.isBusy() || !receipt.entry.address.isOrdered())
            return;
        m_lastChange = receipt.plan.change.action == Action::Undo ? std::nullopt : receipt.record;
        select(receipt.entry.address.key);
        actions.refresh();
    });
    reload();
}

void LeaderboardPage::addHandlers()
{
    const auto writable = [this] { return m_navigator.session().writer().checkWritable().has_value(); };
    const auto canChange = [=, this] { return writable() && selected(); };
    const auto editing = [this](Edit kind) {
        return [this, kind] { m_flow.start([this, kind] { return edit(kind); }); };
    };
    const auto owner = [this] {
        return selected() ? m_navigator.session().players().userAt(selected()->address) : std::nullopt;
    };
    m_handlers = {
        {Command::Reload, {[this] { reload(); }}},
        {Command::Find, {[this] { m_find->setFocus(Qt::ShortcutFocusReason); }}},
        {Command::NewEntry, {editing(Edit::Create), writable}},
        {Command::SetScore, {editing(Edit::Set), canChange}},
        {Command::Increment, {editing(Edit::Increment), canChange}},
        {Command::Delete, {[this] { m_flow.start(changes::remove(selected()->address)); }, canChange}},
        {Command::Undo, {[this] { m_flow.undo(*m_lastChange); }, [this] { return m_lastChange.has_value(); }}},
        {Command::ShowPlayer,
         {[=, this] { m_navigator.openPlayer(idText(*owner())); }, [=] { return owner().has_value(); }}},
    };
}

void LeaderboardPage::reload()
{
    OrderedQuery query{m_store, m_scope->text().isEmpty() ? defaultScope : m_scope->text(),
                       m_direction->currentIndex() == 1};
    for (const auto& [field, bound] : {std::pair(m_min, &query.min), {m_max, &query.max}}) {
        const auto score = parseScore(field->text());
        if (!score && !field->text().trimmed().isEmpty()) {
            m_messages->post(score.error());
            return;
        }
        *bound = score.value_or(json::Value()).toInteger();
    }
    m_messages->clear();
    m_model.load(query);
}

void LeaderboardPage::find(const Address& entry)
{
    if (entry.scope != m_model.query().scope) {
        m_scope->setText(entry.scope);
        reload();
    }
    m_find->setText(entry.key);
    m_finding = findTyped();
}

Task<> LeaderboardPage::findTyped()
{
    if (m_find->text().trimmed().isEmpty())
        co_return;
    m_messages->clear();
    const auto key = co_await m_model.find(m_find->text().trimmed());
    if (key)
        select(*key);
    else
        m_messages->post(key.error());
}

std::optional<Entry> LeaderboardPage::selected() const
{
    const int row = m_list->view()->selectedRow();
    return row < 0 ? std::nullopt : std::optional(m_model.entry(row));
}

void LeaderboardPage::select(const QString& key)
{
    // After a delete, nobody else may be left selected for the next key press to hit.
    m_list->view()->clearSelection();
    m_list->view()->selectRow(m_model.rowOf(key));
    if (isVisible())
        m_list->setFocus();
}

Task<Result<>> LeaderboardPage::edit(Edit kind)
{
    if (kind != Edit::Create && !selected())
        co_return fail(Fault::Cancelled, {});
    Entry entry =
        kind == Edit::Create ? Entry{{m_store, m_model.query().scope, {}, StoreKind::Ordered}} : *selected();
    const std::array titles{tr("New entry in %1"), tr("Set %1"), tr("Increment %1")};
    FormDialog dialog(
        this, titles[size_t(kind)].arg(kind == Edit::Create ? printable(m_store) : entry.address.describe()),
        tr("Review…"));
    const QLineEdit* key = kind == Edit::Create ? dialog.addField(tr("Key")) : nullptr;
    QLineEdit* number = dialog.addField(kind == Edit::Increment ? tr("Amount") : tr("Value"),
                                        kind == Edit::Set ? toText(entry.content.value.raw()) : QString());
    number->selectAll();
    dialog.setCheck([&] {
        if (key)
            entry.address.key = key->text();
        return (key ? validateNewAddress(entry.address) : Result<>()).and_then([&] {
            return (kind == Edit::Increment ? parseScore : parseNewScore)(number->text())
                .map([](const json::Value&) {});
        });
    });
    if (const int answer = co_await ask(&dialog); answer != QDialog::Accepted)
        co_return fail(Fault::Cancelled, {});
    const json::Value score = *parseScore(number->text());
    const Change change = kind == Edit::Create
                              ? changes::create(entry.address, {score})
                              : (kind == Edit::Set ? changes::setValue(entry.address, score, false)
                                                   : changes::increment(entry.address, score));
    co_return co_await m_flow.carryOut(change);
}

} // namespace sk
