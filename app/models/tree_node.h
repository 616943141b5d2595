#pragma once

#include "app/json/encoding.h"
#include "app/json/pointer.h"
#include "app/json/splice.h"

namespace sk
{

/// One row of the JSON tree. Children are made when they are first wanted, and an encoded value shows what it
/// holds.
class TreeNode
{
public:
    TreeNode(TreeNode* parent, int row, json::Value stored)
        : m_parent(parent), m_row(row), m_stored(std::move(stored))
    {
    }

    TreeNode* parent() const { return m_parent; }
    int row() const { return m_row; }
    const json::Value& stored() const { return m_stored; }
    const json::Decoded* decoded() const;
    const json::Value& shown() const { return decoded() ? decoded()->value : m_stored; }
    bool isMember() const { return !m_stored.rawName().empty(); }
    QString step() const { return isMember() ? m_stored.name() : QString::number(m_row); }
    json::Pointer path() const { return m_parent ? m_parent->path() / step() : json::Pointer(); }

    TreeNode* child(int row);
    TreeNode* child(const QString& step);

    /// Turns a splice of the text that shown() lies in into a splice of the whole document.
    Result<json::Splice> lift(const json::Splice& splice) const;

private:
    TreeNode* m_parent;
    int m_row;
    json::Value m_stored;
    mutable bool m_examined = false;
    mutable std::unique_ptr<json::Decoded> m_decoded;
    std::vector<TreeNode> m_children;
};

} // namespace sk
