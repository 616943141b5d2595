#pragma once

#include "app/models/tree_node.h"

/// What can be done to a row of the JSON tree, each as a splice of the document.
namespace sk::tree
{

/// The text that an in-place editor starts with.
QString editableText(const TreeNode& node);
/// What was typed over a number, if it is a sum.
struct Sum {
    json::Value amount;
    bool mayBeValue = false; ///< a bare -500, which could as well be the new value
};
/// "+500", "-500", and the number itself followed by either.
std::optional<Sum> sumIn(const TreeNode& node, const QString& text);
Result<json::Splice> add(const TreeNode& node, const json::Value& amount);

/// Keeps the value's type: "007" typed into a string is a string.
Result<json::Splice> setText(const TreeNode& node, const QString& text);
Result<json::Splice> setValue(const TreeNode& node, const json::Value& value);
/// Carries over as much of the value as the new type can hold.
Result<json::Splice> convert(const TreeNode& node, json::Kind kind);
Result<json::Splice> rename(const TreeNode& node, const QString& name);

/// A new member gets a name that is not taken yet, made from `name`.
Result<json::Splice> insert(const TreeNode& parent, int row, const std::optional<QString>& name,
                            const json::Value& value);
Result<json::Splice> remove(const TreeNode& node);
Result<json::Splice> move(const TreeNode& node, int toRow);

} // namespace sk::tree
