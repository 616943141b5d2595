#include "app/search/condition.h"

#include "app/base/needle.h"
#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/json/compare.h"
#include "app/json/decimal.h"
#include "app/json/parse.h"
#include "app/json/print.h"
#include "app/saves/encoding.h"

#include <QRegularExpression>

#include <span>

namespace sk
{

namespace
{

using Comparison = ValueTest::Comparison;

bool anyBelow(json::Value value, std::span<const QString> steps,
              const std::function<bool(const json::Value&)>& use)
{
    if (!value)
        return false;
    if (steps.empty())
        return use(value);
    if (const auto decoded = decode(value); decoded && decoded->form == Decoded::Form::Json)
        value = decoded->value;
    if (steps.front() != u"*")
        return anyBelow(json::child(value, steps.front()), steps.subspan(1), use);
    for (const json::Value& item : value) {
        if (anyBelow(item, steps.subspan(1), use))
            return true;
    }
    return false;
}

std::partial_ordering orderOf(const json::Value& left, const json::Value& right)
{
    if (!left.is(json::Kind::Number))
        return std::partial_ordering::unordered;
    const std::partial_ordering rough = left.toDouble().value_or(NAN) <=> right.toDouble().value_or(NAN);
    const auto exact = rough == 0 ? json::add(left.raw(), toView(json::negate(right.raw()))) : std::nullopt;
    return exact ? json::read(*exact).toDouble().value_or(0) <=> 0.0 : rough;
}

bool containsText(const json::Value& value, const Needle& wanted)
{
    if (wanted.isIn(value.raw()))
        return true;
    if (value.raw().find('\\') == std::string_view::npos)
        return false;
    for (const json::Value& item : value) {
        if ((!item.rawName().empty() && wanted.isIn(json::unquote(item.rawName()))) ||
            containsText(item, wanted))
            return true;
    }
    return value.is(json::Kind::String) && wanted.isIn(json::unquote(value.raw()));
}

} // namespace

bool anyAt(const json::Value& root, const json::Pointer& path,
           const std::function<bool(const json::Value&)>& use)
{
    return anyBelow(root, {path.steps().constData(), size_t(path.steps().size())}, use);
}

Result<ValueTest> ValueTest::make(const QString& path, Comparison comparison, const QString& operand)
{
    const auto pointer = json::Pointer::parse(path.trimmed());
    if (!pointer)
        return fail(pointer);
    const QString typed = operand.trimmed();
    json::Value value = json::read(typed.toUtf8());
    if (comparison <= Comparison::AtMost && !value.is(json::Kind::Number))
        return fail(Fault::Invalid,
                    Tr::tr("“%1” is not a number. Write it as in 1200 or -2.5.").arg(printable(typed)));
    if (comparison < Comparison::Exists && typed.isEmpty())
        return fail(Fault::Invalid, Tr::tr("Give a value to compare %1 with.").arg(pointer->describe()));
    if (!value || (comparison == Comparison::Contains && !value.is(json::Kind::String)))
        value = json::read(json::quote(typed));
    return ValueTest{*pointer, comparison, value};
}

Result<ValueTest> ValueTest::parse(const QString& text)
{
    static const QRegularExpression form(
        R"(^\s*("(?:[^"\\]|\\.)*+"|.*?)\s*(>=|<=|!=|==?|>|<|(?<![^\s"])(?:contains\b|exists\s*$|missing\s*$))(.*)$)",
        QRegularExpression::DotMatchesEverythingOption);
    const auto match = form.match(text);
    const QString sign = match.captured(2).trimmed().replace("==", "=");
    const auto* const spelling =
        std::ranges::find_if(spellings, [&sign](const char* known) { return sign == known; });
    if (spelling == spellings.end())
        return fail(
            Fault::Invalid,
            Tr::tr(
                "“%1” is not a test. Write it as in /Data/Coins > 1000, with > >= < <= = != contains, exists or missing.")
                .arg(printable(text.left(80))));
    const QString path = match.captured(1);
    return make(path.startsWith('"') ? json::read(path.toUtf8()).toString() : path,
                Comparison(spelling - spellings.begin()), match.captured(3));
}

QString ValueTest::toString() const
{
    static const QRegularExpression plain(R"(^[\w/*]*$)");
    const QString where = path.toString();
    return (where.contains(plain) ? where : QString::fromUtf8(json::quote(where))) + ' ' +
           spellings[size_t(comparison)] +
           (comparison < Comparison::Exists ? ' ' + QString::fromUtf8(json::compact(operand)) : QString());
}

bool ValueTest::holdsFor(const json::Value& value) const
{
    const bool found = anyAt(value, path, [this](const json::Value& field) {
        switch (comparison) {
        case Comparison::Above: return orderOf(field, operand) > 0;
        case Comparison::AtLeast: return orderOf(field, operand) >= 0;
        case Comparison::Below: return orderOf(field, operand) < 0;
        case Comparison::AtMost: return orderOf(field, operand) <= 0;
        case Comparison::Equal: return json::equal(field, operand);
        case Comparison::Unequal: return !json::equal(field, operand);
        case Comparison::Contains: return containsText(field, Needle(operand.toString()));
        default: return true;
        }
    });
    return found != (comparison == Comparison::Missing);
}

bool ValueTest::mightHoldFor(std::string_view text) const
{
    const QByteArrayView bytes(text.data(), qsizetype(text.size()));
    const QString name = path.steps().value(path.steps().size() - 1);
    // Escapes and buffers can hide a name, and an array's items have none.
    if (text.find('\\') != std::string_view::npos || text.find("base64") != std::string_view::npos)
        return true;
    if (comparison == Comparison::Contains)
        return Needle(operand.toString()).isIn(text);
    if (comparison > Comparison::AtMost || name.isEmpty() || !name.front().isLetter())
        return true;
    const QByteArray label = '"' + name.toUtf8() + '"';
    const double bound = operand.toDouble().value_or(NAN);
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
