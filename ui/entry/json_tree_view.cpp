#include "ui/entry/json_tree_view.h"

#include "app/json/decimal.h"
#include "app/json/print.h"
#include "app/models/tree_edits.h"
#include "app/saves/library.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/item_views.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>

namespace sk
{

JsonTreeView::JsonTreeView(Document& document, Actions& actions, bool editable)
    : m_document(document), m_actions(actions), m_model(document, editable)
{
    connect(&m_model, &JsonTreeModel::wantsMeaning, this,
            [this](const QModelIndex& index, const json::Value& number) {
                if (!m_asking.isPending())
                    m_asking = askMeaning(index, number);
            });
    setAccessibleName(tr("Value as a tree"));
    setFrameShape(NoFrame);
    setModel(&m_model);
    setItemDelegate(new CellDelegate(this));
    setUniformRowHeights(true);
    setIndentation(2 * theme::gap);
    setEditTriggers(DoubleClicked);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(JsonTreeModel::Value, QHeaderView::Stretch);
    header()->resizeSection(JsonTreeModel::Name, 28 * fontMetrics().horizontalAdvance('0'));
    header()->resizeSection(JsonTreeModel::Type, 15 * fontMetrics().horizontalAdvance('0'));

    const auto hasRow = [this] { return current() != nullptr; };
    m_handlers = {
        {Command::CopyPath,
         {[this] { QApplication::clipboard()->setText(current()->path().toString()); }, hasRow}},
        {Command::CopyValue,
         {[this] { QApplication::clipboard()->setText(QString::fromUtf8(json::pretty(current()->stored()))); },
          hasRow}},
        {Command::ExpandAll, {[this] { unfoldAll(); }}},
        {Command::CollapseAll, {[this] {
             m_foldedAgain.reset();
             collapseAll();
             expand(m_model.index(0, 0));
         }}},
    };
    if (editable)
        addEditingHandlers();
    for (const auto& [command, handler] : m_handlers)
        addAction(actions[command]);
    connect(selectionModel(), &QItemSelectionModel::currentChanged, &actions, &Actions::refresh);
    connect(&m_model, &JsonTreeModel::modelReset, this, &JsonTreeView::openOnPlayerData);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &JsonTreeView::unfoldWhatShows,
            Qt::QueuedConnection);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this, &JsonTreeView::unfoldWhatShows,
            Qt::QueuedConnection);
    connect(this, &QTreeView::collapsed, this, [this](const QModelIndex& row) {
        if (m_foldedAgain)
            m_foldedAgain->insert(m_model.node(row)->path().toString());
    });
    openOnPlayerData();
}

/// Qt's own expansion takes seconds on a large value, and slows every later edit, so there rows are unfolded
/// as they come into view.
void JsonTreeView::unfoldAll()
{
    constexpr size_t mostUnfoldedAtOnce = 10'000;
    if (!m_document.parsed() || m_document.parsed()->document().nodes.size() <= mostUnfoldedAtOnce) {
        expandAll();
        return;
    }
    m_foldedAgain.emplace();
    unfoldWhatShows();
}

void JsonTreeView::unfoldWhatShows()
{
    if (!m_foldedAgain)
        return;
    const bool showedCurrent = viewport()->rect().intersects(visualRect(currentIndex()));
    QModelIndex row = indexAt({0, 0}).siblingAtColumn(JsonTreeModel::Name);
    for (int left = viewport()->height() / rowHeightIn(*this) + 1; left > 0 && row.isValid(); --left) {
        if (m_model.hasChildren(row) && !isExpanded(row) &&
            !m_foldedAgain->contains(m_model.node(row)->path().toString()))
            expand(row);
        row = indexBelow(row);
    }
    if (showedCurrent && !viewport()->rect().intersects(visualRect(currentIndex()))) // it was pushed out
        scrollTo(currentIndex());
}

void JsonTreeView::addEditingHandlers()
{
    const auto hasRow = [this] { return current() != nullptr; };
    const auto isChild = [this] { return current() && current()->parent(); };
    const auto isTable = [this] { return current() && current()->shown().isContainer(); };
    const auto here = [this] { return currentIndex().siblingAtColumn(JsonTreeModel::Name); };
    const auto addInside = [=, this] {
        insertRow(here(), m_model.rowCount(here()), "new", json::read(R"("")"), true);
    };
    const auto addBelow = [=, this] {
        if (isChild())
            insertRow(here().parent(), here().row() + 1, "new", json::read(R"("")"), true);
        else
            addInside();
    };
    m_handlers.insert({
        {Command::EditValue,
         {[this] { editValue(); },
          [=] { return here().siblingAtColumn(JsonTreeModel::Value).flags().testFlag(Qt::ItemIsEditable); }}},
        {Command::Rename,
         {[=, this] { edit(here()); }, [=] { return here().flags().testFlag(Qt::ItemIsEditable); }}},
        {Command::AddSibling, {addBelow, [=] { return isChild() || isTable(); }}},
        {Command::AddChild, {addInside, isTable}},
        {Command::DuplicateRow,
         {[=, this] {
              insertRow(here().parent(), here().row() + 1, current()->step(), current()->stored(), false);
          },
          isChild}},
        {Command::RemoveRow,
         {[=, this] {
              const json::Pointer parent = current()->parent()->path();
              const int row = here().row();
              m_model.apply(tree::remove(*current()));
              const QModelIndex above = m_model.indexOf(parent);
              const QModelIndex next = m_model.index(std::min(row, m_model.rowCount(above) - 1), 0, above);
              setCurrentIndex(next.isValid() ? next : above);
          },
          isChild}},
        {Command::MoveUp, {[this] { moveRow(-1); }, [=] { return here().row() > 0; }}},
        {Command::MoveDown,
         {[this] { moveRow(1); }, [=] { return here().siblingAtRow(here().row() + 1).isValid(); }}},
        {Command::PasteValue, {[this] { pasteValue(); }, hasRow}},
    });
    using json::Kind;
    for (const auto& [command, kind] : {std::pair(Command::ToString, Kind::String),
                                        {Command::ToNumber, Kind::Number},
                                        {Command::ToBoolean, Kind::Boolean},
                                        {Command::ToArray, Kind::Array},
                                        {Command::ToObject, Kind::Object},
                                        {Command::ToNull, Kind::Null}}) {
        m_handlers[command] = {[this, to = kind] { m_model.apply(tree::convert(*current(), to)); },
                               [=, this, to = kind] {
                                   return current() && !current()->stored().is(to) &&
                                          (to != Kind::Null || isChild());
                               }};
    }
}

Task<> JsonTreeView::askMeaning(QPersistentModelIndex index, json::Value number)
{
    const QString typed = json::preview(number);
    const QStringList answers{tr("&Subtract %1").arg(QString::fromLatin1(json::negate(number.raw()))),
                              tr("Set it &to %1").arg(typed)};
    const QString detail =
        tr("%1 is now %2.")
            .arg(m_model.node(index)->path().describe(), json::preview(m_model.node(index)->shown()));
    const auto answer = co_await choose(this, tr("What does %1 mean here?").arg(typed), detail, answers);
    if (!answer || !index.isValid())
        co_return;

    if (answer == 0)
        m_model.add(index, number);
    else
        m_model.apply(tree::setValue(*m_model.node(index), number));
}

/// The envelope stays folded.
void JsonTreeView::openOnPlayerData()
{
    constexpr int mostRowsOpened = 1000;
    const auto library = libraryFor(m_document.base().address, m_document.base().content, {});
    const QModelIndex data = m_model.indexOf(library ? library->data : json::Pointer());
    for (QModelIndex row = data; row.isValid(); row = row.parent()) {
        if (!row.parent().isValid() || m_model.rowCount(row) <= mostRowsOpened)
            expand(row);
    }
    selectionModel()->setCurrentIndex(data, QItemSelectionModel::NoUpdate);
}

void JsonTreeView::reveal(const json::Pointer& path)
{
    setCurrentIndex(m_model.indexOf(path));
    scrollTo(currentIndex());
}

bool JsonTreeView::findText(const QString& wanted, bool backwards, bool again)
{
    const QModelIndex from =
        again && indexAbove(currentIndex()).isValid() ? indexAbove(currentIndex()) : currentIndex();
    const QModelIndex found = m_model.find(wanted, from, backwards);
    if (found.isValid()) {
        scrollTo(found);
        setCurrentIndex(found);
    }
    return found.isValid();
}

void JsonTreeView::editValue()
{
    const QModelIndex value = currentIndex().siblingAtColumn(JsonTreeModel::Value);
    if (current()->shown().is(json::Kind::Boolean))
        m_model.setData(value, current()->shown().isTrue() ? "false" : "true", Qt::EditRole);
    else
        edit(value);
}

void JsonTreeView::insertRow(const QModelIndex& parent, int row, const QString& name, const json::Value& value,
                             bool thenEdit)
{
    const QPersistentModelIndex holder(parent);
    const bool isObject = m_model.node(parent)->shown().is(json::Kind::Object);
    if (!m_model.apply(
            tree::insert(*m_model.node(parent), row, isObject ? std::optional(name) : std::nullopt, value)))
        return;
    expand(holder);
    setCurrentIndex(
        m_model.index(row, isObject || !thenEdit ? JsonTreeModel::Name : JsonTreeModel::Value, holder));
    if (thenEdit)
        edit(currentIndex());
}

void JsonTreeView::moveRow(int by)
{
    const QPersistentModelIndex holder(currentIndex().parent());
    const int target = currentIndex().row() + by;
    m_model.apply(tree::move(*current(), target));
    setCurrentIndex(m_model.index(target, 0, holder));
}

void JsonTreeView::pasteValue()
{
    const auto pasted = json::parse(QApplication::clipboard()->text().toUtf8());
    if (pasted)
        m_model.apply(tree::setValue(*current(), *pasted));
    else
        m_model.apply(
            fail(Fault::Invalid, tr("The clipboard does not hold JSON. %1").arg(pasted.error().describe())));
}

/// The selection reaches under the branch arrows too.
void JsonTreeView::drawRow(QPainter* painter, const QStyleOptionViewItem& option,
                           const QModelIndex& index) const
{
    if (selectionModel()->isSelected(index))
        painter->fillRect(option.rect, hasFocus() ? theme::colours().selection : theme::colours().hover);
    QTreeView::drawRow(painter, option, index);
}

void JsonTreeView::keyPressEvent(QKeyEvent* event)
{
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || state() == EditingState || !current()) {
        QTreeView::keyPressEvent(event);
        return;
    }
    const QModelIndex row = currentIndex().siblingAtColumn(JsonTreeModel::Name);
    if (row.siblingAtColumn(JsonTreeModel::Value).flags().testFlag(Qt::ItemIsEditable))
        editValue();
    else
        setExpanded(row, !isExpanded(row));
}

void JsonTreeView::contextMenuEvent(QContextMenuEvent* event)
{
    using enum Command;
    QMenu* menu = m_handlers.contains(EditValue)
                      ? m_actions.menu(this, {EditValue, Rename,     AddSibling,   AddChild, DuplicateRow,
                                              RemoveRow, MoveUp,     MoveDown,     {},       CopyPath,
                                              CopyValue, PasteValue, FieldHistory, {},       ToString,
                                              ToNumber,  ToBoolean,  ToArray,      ToObject, ToNull})
                      : m_actions.menu(this, {CopyPath, CopyValue, {}, ExpandAll, CollapseAll});
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->popup(event->globalPos());
}

void JsonTreeView::focusInEvent(QFocusEvent* event)
{
    QTreeView::focusInEvent(event);
    if (!selectionModel()->hasSelection() && event->reason() != Qt::MouseFocusReason)
        setCurrentIndex(currentIndex());
    viewport()->update();
}

void JsonTreeView::focusOutEvent(QFocusEvent* event)
{
    QTreeView::focusOutEvent(event);
    viewport()->update();
}

} // namespace sk
