#pragma once

#include "app/models/cell.h"

#include <QStyledItemDelegate>
#include <QTableView>

namespace sk
{

/// Paints a model's Cell.
class CellDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    explicit CellDelegate(QAbstractItemView* view);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& option,
                   const QModelIndex& index) override;
    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override;
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override;
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& index) const override;

private:
    QAbstractItemView* m_view;
};

int rowHeightIn(const QWidget& view);

/// A table of fixed-height rows, which stays quick at a million of them.
class TableView : public QTableView
{
    Q_OBJECT

public:
    /// Widths are in characters, and 0 shares what is left. A single column has no header.
    TableView(const QString& name, QAbstractItemModel* model, const QList<int>& widths = {0});

    /// For a list at the side, which has the window's ground.
    void blendIn() { viewport()->setBackgroundRole(QPalette::Window); }
    /// -1 if no row is selected.
    int selectedRow() const;
    QList<int> selectedRows() const;
    bool hasOneSelected() const;

signals:
    void selected();

protected:
    void selectionChanged(const QItemSelection& added, const QItemSelection& removed) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
};

/// Finishes any in-place edit within the pane, so that what was typed counts.
void commitOpenEditors(const QWidget& pane);
bool isCellEditor(const QWidget* widget);
/// Down in a search field goes on into its list.
void handOverOnDown(QWidget* field, TableView* list);

} // namespace sk
