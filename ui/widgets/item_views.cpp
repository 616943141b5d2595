#include "ui/widgets/item_views.h"

#include "ui/widgets/controls.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QShortcut>
#include <QTimer>
#include <QToolTip>

namespace sk
{

namespace
{

constexpr int iconSide = 16;

Cell cellAt(const QModelIndex& index)
{
    return index.data(Cell::role).value<Cell>();
}

QFont fontOf(const Cell& cell, const QFont& usual)
{
    QFont font = cell.monospace ? theme::monospace() : usual;
    font.setStrikeOut(cell.struck);
    return font;
}

/// Draws as much of the text as fits, and takes that much from the room.
void drawPart(QPainter* painter, QRect& room, const QString& text, const QFont& font, Tone tone)
{
    if (text.isEmpty() || room.width() <= 0)
        return;
    const QFontMetrics metrics(font);
    const QString fitted = metrics.elidedText(text, Qt::ElideRight, room.width());
    painter->setFont(font);
    painter->setPen(theme::colour(tone));
    painter->drawText(room, Qt::AlignVCenter | Qt::TextSingleLine, fitted);
    room.setLeft(room.left() + metrics.horizontalAdvance(fitted) + theme::gap);
}

} // namespace

int rowHeightIn(const QWidget& view)
{
    return view.fontMetrics().height() + theme::gap;
}

CellDelegate::CellDelegate(QAbstractItemView* view) : QStyledItemDelegate(view), m_view(view) {}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Cell cell = cellAt(index);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected))
        painter->fillRect(option.rect, m_view->hasFocus() || m_view->focusPolicy() == Qt::NoFocus
                                           ? theme::colours().selection
                                           : theme::colours().hover);
    if (option.state.testFlag(QStyle::State_Selected) && m_view->hasFocus() && option.rect.left() <= 0)
        painter->fillRect(option.rect.adjusted(0, 0, 2 - option.rect.width(), 0), theme::colours().accent);
    if (cell.wash)
        painter->fillRect(option.rect, theme::wash(*cell.wash));

    QRect room = option.rect.adjusted(theme::gap, 0, -theme::halfGap, 0);
    if (index.data(Qt::CheckStateRole).isValid()) {
        QStyleOptionViewItem box = option;
        initStyleOption(&box, index);
        box.rect = m_view->style()->subElementRect(QStyle::SE_ItemViewItemCheckIndicator, &box, m_view);
        box.state =
            QStyle::State_Enabled | (box.checkState == Qt::Checked ? QStyle::State_On : QStyle::State_Off);
        m_view->style()->drawPrimitive(QStyle::PE_IndicatorItemViewItemCheck, &box, painter, m_view);
        room.setLeft(box.rect.right() + theme::gap);
    }
    if (cell.icon) {
        theme::icon(cell.icon).paint(
            painter, QRect(room.left(), room.center().y() - iconSide / 2 + 1, iconSide, iconSide));
        room.setLeft(room.left() + iconSide + theme::gap - 2);
    }
    drawPart(painter, room, cell.text, fontOf(cell, option.font), cell.tone);
    drawPart(painter, room, cell.hint, option.font, Tone::Muted);
    painter->restore();
}

QSize CellDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const
{
    const Cell cell = cellAt(index);
    const int text = QFontMetrics(fontOf(cell, option.font)).horizontalAdvance(cell.text);
    const int hint = cell.hint.isEmpty() ? 0 : option.fontMetrics.horizontalAdvance(cell.hint) + theme::gap;
    return {text + hint + 2 * theme::gap + (cell.icon ? iconSide + theme::gap : 0), rowHeightIn(*m_view)};
}

bool CellDelegate::helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                             const QModelIndex& index)
{
    const Cell cell = cellAt(index);
    const bool isCut = cell.tip.isEmpty() && sizeHint(option, index).width() > option.rect.width();
    QToolTip::showText(event->globalPos(), plainTip(isCut ? (cell.text + ' ' + cell.hint).trimmed() : cell.tip),
                       view);
    return true;
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const
{
    QLineEdit* editor = lineEdit(index.siblingAtColumn(0).data().toString());
    editor->setParent(parent);
    editor->setFont(theme::monospace());
    editor->setMaxLength(std::numeric_limits<int>::max()); // the default would silently cut a long string
    return editor;
}

/// What the model refuses goes back into the editor, so that nothing typed is lost.
void CellDelegate::setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const
{
    const QString typed = static_cast<QLineEdit*>(editor)->text();
    const QPersistentModelIndex edited(index);
    if (model->setData(index, typed, Qt::EditRole))
        return;
    QTimer::singleShot(0, m_view, [view = m_view, edited, typed] {
        view->setCurrentIndex(edited);
        view->edit(edited);
        if (auto* reopened = qobject_cast<QLineEdit*>(view->indexWidget(edited)))
            reopened->setText(typed);
    });
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const
{
    editor->setGeometry(option.rect);
}

TableView::TableView(const QString& name, QAbstractItemModel* model, const QList<int>& widths)
{
    connect(verticalScrollBar(), &QScrollBar::valueChanged, viewport(),
            qOverload<>(&QWidget::update)); // or the frame would scroll too
    setAccessibleName(name);
    setFrameShape(NoFrame);
    // Before the model comes, or hidden headers would be measured.
    verticalHeader()->hide();
    horizontalHeader()->setVisible(widths.size() > 1);
    setModel(model);
    setItemDelegate(new CellDelegate(this));
    setShowGrid(false);
    setWordWrap(false);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(rowHeightIn(*this));
    QHeaderView* header = horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setSectionsClickable(false);
    for (int column = 0; column < widths.size(); ++column) {
        if (widths[column] == 0)
            header->setSectionResizeMode(column, QHeaderView::Stretch);
        else
            header->resizeSection(column, std::max(widths[column] * fontMetrics().horizontalAdvance('0'),
                                                   header->sectionSizeHint(column)));
    }
}

bool isCellEditor(const QWidget* widget)
{
    return qobject_cast<const QLineEdit*>(widget) &&
           qobject_cast<QAbstractItemView*>(widget->parentWidget()->parentWidget());
}

void commitOpenEditors(const QWidget& pane)
{
    for (const QAbstractItemView* view : pane.findChildren<QAbstractItemView*>()) {
        for (QLineEdit* editor : view->viewport()->findChildren<QLineEdit*>()) {
            if (editor->isHidden())
                continue;
            emit view->itemDelegate()->commitData(editor);
            emit view->itemDelegate()->closeEditor(editor);
        }
    }
}

void handOverOnDown(QWidget* field, TableView* list)
{
    const auto handOver = [list] {
        list->setFocus();
        list->selectRow(std::max(0, list->selectedRow()));
    };
    new QShortcut(Qt::Key_Down, field, list, handOver, Qt::WidgetShortcut);
}

int TableView::selectedRow() const
{
    const QItemSelection selection = selectionModel()->selection();
    return selection.isEmpty() ? -1 : selection.first().top();
}

QList<int> TableView::selectedRows() const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows << row;
    }
    return rows;
}

bool TableView::hasOneSelected() const
{
    const QItemSelection selection = selectionModel()->selection();
    return selection.size() == 1 && selection.first().height() == 1;
}

void TableView::selectionChanged(const QItemSelection& added, const QItemSelection& removed)
{
    QTableView::selectionChanged(added, removed);
    viewport()->update();
    if (!added.isEmpty() || !removed.isEmpty()) // Qt also calls this when the selection merely moves down
        emit selected();
}

void TableView::keyPressEvent(QKeyEvent* event)
{
    const bool toEnd = event->key() == Qt::Key_End;
    if (event->modifiers() == Qt::NoModifier && (toEnd || event->key() == Qt::Key_Home))
        selectRow(toEnd ? model()->rowCount() - 1 : 0);
    else if (event->key() == Qt::Key_Down && selectedRow() < 0)
        selectRow(0);
    else
        QTableView::keyPressEvent(event);
}

/// With no selected row to show it, the focus gets a frame.
void TableView::paintEvent(QPaintEvent* event)
{
    QTableView::paintEvent(event);
    if (!hasFocus() || selectionModel()->hasSelection())
        return;
    QPainter painter(viewport());
    painter.setPen(theme::colours().accent);
    painter.drawRect(viewport()->rect().adjusted(0, 0, -1, -1));
}

void TableView::focusInEvent(QFocusEvent* event)
{
    QTableView::focusInEvent(event);
    viewport()->update(); // the selection's colour shows where the focus is
}

void TableView::focusOutEvent(QFocusEvent* event)
{
    QTableView::focusOutEvent(event);
    viewport()->update();
}

} // namespace sk
