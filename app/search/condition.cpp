#include "app/search/condition.h"

#include "app/base/needle.h"
#include "app/base/text.h"
#include "app/json/compare.h"
#include "app/json/decimal.h"
#include "app/json/encoding.h"
#include "app/json/parse.h"

#include <cmath>
#include <span>

namespace sk
{

namespace
{

using Comparison = ValueTest::Comparison;

std::partial_ordering orderOf(const json::Value& left, const json::Value& right)
{
    const std::partial_ordering rough =
        json::numberIn(left).value_or(NAN) <=> json::numberIn(right).value_or(NAN);
    const bool needsDigits = rough == 0 && left.is(json::Kind::Number) && right.is(json::Kind::Number);
    const auto exact = needsDigits ? json::add(left.raw(), toView(json::negate(right.raw()))) : std::nullopt;
    return exact ? json::read(*exact).toDouble().value_or(0) <=> 0.0 : rough;
}

bool containsText(const json::Value& value, const Needle& wanted)
{
    if (wanted.isIn(value.raw()))
        return true;
    if (const auto decoded = value.is(json::Kind::Object) ? json::decode(value) : std::nullopt)
        return containsText(decoded->value, wanted);
    if (value.raw().find('\\') == std::string_view::npos &&
        value.raw().find("base64") == std::string_view::npos)
        return false;
    for (const json::Value& item : value) {
        if ((!item.rawName().empty() && wanted.isIn(json::unquote(item.rawName()))) ||
            containsText(item, wanted))
            return true;
    }
    if (!value.is(json::Kind::String))
        return false;
    const auto decoded = json::decode(value);
    return wanted.isIn(json::unquote(value.raw())) || (decoded && containsText(decoded->value, wanted));
}

bool isEqual(const json::Value& field, const json::Value& operand)
{
    if (operand.is(json::Kind::Object) && json::numberIn(operand))
        return json::numberIn(field) && json::equal(field["v"], operand["v"]);
    return json::equal(operand.isContainer() ? json::opened(field) : field, operand);
}

QString wordsOf(const json::Value& operand)
{
    return operand.is(json::Kind::String) ? operand.toString() : toText(operand.raw());
}

/// An equal item of a list, a member of a table by its name or its value, or part of a string.
bool contains(const json::Value& field, const json::Value& operand)
{
    const json::Value table = json::opened(field);
    if (table.is(json::Kind::String))
        return Needle(wordsOf(operand)).isIn(json::unquote(table.raw()));
    for (const json::Value& item : table) {
        if (isEqual(item, operand))
            return true;
    }
    return bool(table[toView(wordsOf(operand).toUtf8())]);
}

bool hasType(const json::Value& field, const QString& type)
{
    if (type == u"number")
        return json::numberIn(field).has_value();
    if (type == u"string")
        return field.is(json::Kind::String);
    if (type == u"boolean")
        return field.is(json::Kind::Boolean);
    const json::Value table = json::opened(field);
    return type == u"list" ? table.is(json::Kind::Array) : table.isMap() && !json::numberIn(field);
}

/// With a *, some item lacks the rest of the path. Where there are no items, none does.
bool isMissing(const json::Value& value, const json::Path& path)
{
    const json::Steps steps = path.steps();
    const auto lastWildcard = std::find_if(steps.rbegin(), steps.rend(), std::mem_fn(&json::Step::isWildcard));
    const auto split = size_t(steps.rend() - lastWildcard);
    const json::Path rest(steps.subspan(split));
    return json::Path(steps.first(split)).anyMatch(value, [&rest](const json::Value& item) {
        return !rest.find(item);
    });
}

} // namespace

bool ValueTest::holdsFor(const json::Value& value) const
{
    const auto partHolds = [&value](const ValueTest& part) { return part.holdsFor(value); };
    switch (comparison) {
    case Comparison::And: return std::ranges::all_of(parts, partHolds);
    case Comparison::Or: return std::ranges::any_of(parts, partHolds);
    case Comparison::Not: return std::ranges::none_of(parts, partHolds);
    case Comparison::Missing: return isMissing(value, path);
    default: break;
    }
    if (comparison == Comparison::Contains && path.isRoot()) // with no path, it is a search for text
        return containsText(value, Needle(wordsOf(operand)));

    return path.anyMatch(value, [this](const json::Value& field) {
        switch (comparison) {
        case Comparison::Above: return orderOf(field, operand) > 0;
        case Comparison::AtLeast: return orderOf(field, operand) >= 0;
        case Comparison::Below: return orderOf(field, operand) < 0;
        case Comparison::AtMost: return orderOf(field, operand) <= 0;
        case Comparison::Equal: return isEqual(field, operand);
        case Comparison::Unequal: return !isEqual(field, operand);
        case Comparison::Contains: return contains(field, operand);
        case Comparison::Is: return hasType(field, operand.toString());
        case Comparison::Any:
            return std::ranges::any_of(json::opened(field).children(), [this](const json::Value& item) {
                return parts.front().holdsFor(item);
            });
        default: return true;
        }
    });
}

QList<std::pair<json::Path, Comparison>> ValueTest::comparisons() const
{
    if (parts.empty())
        return {{path, comparison}};

    QList<std::pair<json::Path, Comparison>> all;
    for (const ValueTest& part : parts)
        all += part.comparisons();
    if (comparison == Comparison::Any) {
        for (auto& [inner, how] : all)
            inner = json::Path::parse(path.toString() + "/*" + inner.toString()).value_or(path);
    }
    return all;
}

bool ValueTest::mightHoldFor(std::string_view text) const
{
    const auto partMight = [text](const ValueTest& part) { return part.mightHoldFor(text); };
    if (comparison == Comparison::And)
        return std::ranges::all_of(parts, partMight);
    if (comparison == Comparison::Or)
        return std::ranges::any_of(parts, partMight);

    const QByteArrayView bytes(text.data(), qsizetype(text.size()));
    const QString name =
        path.isRoot() || path.steps().back().isWildcard() ? QString() : path.steps().back().name();
    // Escapes and buffers can hide a name, and an array's items have none.
    if (text.find('\\') != std::string_view::npos || text.find("base64") != std::string_view::npos)
        return true;
    if (comparison == Comparison::Contains)
        return (!operand.is(json::Kind::String) && !path.isRoot()) || Needle(wordsOf(operand)).isIn(text);
    if (comparison > Comparison::AtMost || name.isEmpty() || !name.front().isLetter())
        return true;
    const QByteArray label = '"' + name.toUtf8() + '"';
    const double bound = json::numberIn(operand).value_or(NAN);
    for (qsizetype at = bytes.indexOf(label); at >= 0; at = bytes.indexOf(label, at + 1)) {
        const std::string_view rest = text.substr(at + label.size());
        const std::string_view token = rest.substr(0, rest.find_first_of(",}"));
        bool isNumber = false;
        const double number = toBytes(token).mid(1).toDouble(&isNumber);
        if (!isNumber || !(comparison <= Comparison::AtLeast ? number < bound : number > bound))
            return true;
    }
    return false;
}

} // namespace sk
