#pragma once

#include "app/editing/document.h"
#include "app/models/cell.h"
#include "app/models/tree_node.h"

#include <QAbstractItemModel>

namespace sk
{

/// A document as a tree, with the whole value as its one top row. It is empty while the text is not valid.
class JsonTreeModel : public QAbstractItemModel
{
    Q_OBJECT

public:
    enum Column { Name, Value, Type, ColumnCount };
    /// A longer string would make a one-line editor crawl.
    static constexpr size_t longestEditable = 100'000;

    JsonTreeModel(Document& document, bool editable);

    /// A tree that is out of sight does not follow each key press; it catches up when it is live again.
    void setLive(bool live);

    TreeNode* node(const QModelIndex& index) const { return static_cast<TreeNode*>(index.internalPointer()); }
    /// The row at the path, or the nearest one above it.
    QModelIndex indexOf(const json::Pointer& path) const;
    /// The next row whose name or value holds the text, going round.
    QModelIndex find(const QString& text, const QModelIndex& from, bool backwards) const;
    /// Applies one of tree_edits.h's results, or reports why not.
    bool apply(const Result<json::Splice>& edit);

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return ColumnCount; }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

    /// As an addition, so that it goes onto whatever the game has saved by the time it is written.
    bool add(const QModelIndex& index, const json::Value& amount);

signals:
    /// A negative number was typed, which could be the new value or an amount to take away.
    void wantsMeaning(const QModelIndex& index, const sk::json::Value& number);
    void refused(const QString& why);

private:
    void follow();
    Cell cell(const TreeNode& node, int column) const;
    Cell describeValue(const TreeNode& node) const;
    /// What the row held in the stored revision; nothing if that cannot be told.
    std::optional<json::Value> storedBefore(const TreeNode& node) const;

    Document& m_document;
    bool m_editable;
    bool m_live = true;
    std::unique_ptr<TreeNode> m_root;
};

} // namespace sk
