#include "app/models/tree_edits.h"

#include "app/base/tr.h"
#include "app/core/validation.h"
#include "app/json/print.h"

namespace sk::tree
{

namespace
{

using json::Kind;

/// A one-line editor cannot show a line break, so such a string is edited with its quotes and escapes.
bool isEditedAsLiteral(const json::Value& value)
{
    const QString text = value.toString();
    return !value.is(Kind::String) || printable(text) != text;
}

Result<json::Value> readAs(const json::Value& old, const QString& text)
{
    if (!isEditedAsLiteral(old))
        return json::read(json::quote(text));
    if (old.is(Kind::Number))
        return parseNumber(text);
    const auto parsed = json::parse(text.toUtf8());
    if (!parsed)
        return fail(Fault::Invalid, parsed.error().describe());
    if (!old.is(Kind::Null) && !parsed->is(old.kind()))
        return fail(
            Fault::Invalid,
            Tr::tr("Its type is %1. To give it another, change the type first.").arg(describe(old.kind())));
    return *parsed;
}

QByteArray converted(const json::Value& value, Kind kind)
{
    const json::Value inside = value.is(Kind::String) ? json::read(value.toString().toUtf8()) : value;
    if (inside.is(kind))
        return json::compact(inside);
    switch (kind) {
    case Kind::Null: return "null";
    case Kind::Boolean: return inside.toDouble().value_or(0) != 0 ? "true" : "false";
    case Kind::Number: return inside.isTrue() ? "1" : "0";
    case Kind::String:
        return json::quote(value.is(Kind::Null) ? QString() : QString::fromUtf8(json::compact(value)));
    default: break;
    }
    json::Builder table(kind);
    int position = 0;
    for (const json::Value& child : value) // Luau counts from 1
        table.append(kind == Kind::Object ? toView(json::quote(QString::number(++position)))
                                          : std::string_view(),
                     child.raw());
    return table.build();
}

Result<json::Splice> inParent(const TreeNode& node, const json::Splice& splice)
{
    return node.parent() ? node.parent()->lift(splice) : splice;
}

} // namespace

QString editableText(const TreeNode& node)
{
    return isEditedAsLiteral(node.shown()) ? toText(node.shown().raw()) : node.shown().toString();
}

Result<json::Splice> setText(const TreeNode& node, const QString& text)
{
    if (text == editableText(node))
        return json::Splice();
    return readAs(node.shown(), text).and_then([&](const json::Value& value) {
        return node.lift(json::replace(node.shown(), value));
    });
}

Result<json::Splice> setValue(const TreeNode& node, const json::Value& value)
{
    return inParent(node, json::replace(node.stored(), value));
}

Result<json::Splice> convert(const TreeNode& node, Kind kind)
{
    if (node.stored().is(kind))
        return json::Splice();
    return setValue(node, json::read(converted(node.stored(), kind)));
}

Result<json::Splice> rename(const TreeNode& node, const QString& name)
{
    if (name == node.stored().name())
        return json::Splice();
    if (json::child(node.parent()->shown(), name))
        return fail(Fault::Invalid,
                    Tr::tr("This object has a member called “%1” already.").arg(printable(name)));
    return inParent(node, json::rename(node.stored(), name));
}

Result<json::Splice> insert(const TreeNode& parent, int row, const std::optional<QString>& name,
                            const json::Value& value)
{
    std::optional<QString> free = name;
    for (int suffix = 2; free && json::child(parent.shown(), *free); ++suffix)
        free = *name + QString::number(suffix);
    return parent.lift(json::insert(parent.shown(), row, free, value));
}

Result<json::Splice> remove(const TreeNode& node)
{
    return inParent(node, json::remove(node.parent()->shown(), node.row()));
}

Result<json::Splice> move(const TreeNode& node, int toRow)
{
    return inParent(node, json::swapWithNext(node.parent()->shown(), std::min(node.row(), toRow)));
}

} // namespace sk::tree
