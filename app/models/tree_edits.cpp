#include "app/models/tree_edits.h"

#include "app/base/tr.h"
#include "app/core/validation.h"
#include "app/json/compare.h"
#include "app/json/edit.h"
#include "app/json/print.h"

#include <QLocale>
#include <QRegularExpression>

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

/// "3321+500" as its two numbers, of which the first may be absent.
std::optional<std::pair<json::Value, json::Value>> termsOf(const QString& text)
{
    static const QRegularExpression sum(R"(^\s*(.*\d)?\s*([+-])\s*(\d.*)$)");
    const auto match = sum.match(QString(text).replace(u'−', '-'));
    const auto first = match.hasCaptured(1) ? parseNumber(match.captured(1)) : json::Value();
    const auto second = parseNumber(match.captured(2) + match.captured(3));
    return first && second ? std::optional(std::pair(*first, *second)) : std::nullopt;
}

Result<json::Value> readNumber(const QString& text)
{
    static const QRegularExpression thousands(R"(^\s*-?[1-9]\d{0,2}\.\d{3}\s*$)");
    if (QLocale().groupSeparator() == "." && text.contains(thousands))
        return fail(
            Fault::Invalid,
            Tr::tr(
                "“%1” could be thousands or a fraction. For thousands, leave the dot out. For a fraction, add a zero.")
                .arg(text));
    if (const auto terms = termsOf(text); terms && terms->first)
        return json::addAt(terms->first, {}, terms->second);
    return parseNumber(text);
}

Result<json::Value> readAs(const json::Value& old, const QString& text)
{
    if (!isEditedAsLiteral(old))
        return json::read(json::quote(text));
    if (old.is(Kind::Number))
        return readNumber(text);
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

std::optional<Sum> sumIn(const TreeNode& node, const QString& text)
{
    const auto terms =
        node.shown().is(Kind::Number) && text != editableText(node) ? termsOf(text) : std::nullopt;
    if (!terms || (terms->first && !json::equal(terms->first, node.shown())))
        return {};
    const bool isBareNegative = !terms->first && terms->second.toDouble() < 0.0;
    return Sum{terms->second, isBareNegative && node.shown().toDouble() != 0.0};
}

Result<json::Splice> add(const TreeNode& node, const json::Value& amount)
{
    return json::addAt(node.shown(), {}, amount).and_then([&node](const json::Value& sum) {
        return node.lift(json::replace(node.shown(), sum));
    });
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
