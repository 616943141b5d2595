#include "app/base/tr.h"
#include "app/core/validation.h"
#include "app/json/encoding.h"
#include "app/json/print.h"
#include "app/search/condition.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

using Comparison = ValueTest::Comparison;

QString spellingOf(Comparison comparison)
{
    return ValueTest::spellings.at(size_t(comparison));
}

/// "or" joins what "and" has joined, and "not" binds tightest.
class Parser
{
public:
    explicit Parser(QString text) : m_text(std::move(text)) {}

    Result<ValueTest> whole()
    {
        auto test = joined(Comparison::Or, 0);
        if (test && !take(R"(\z)"))
            return stuck(Tr::tr("“and” or “or” is expected; text with spaces needs double quotes"));
        return test;
    }

private:
    static constexpr int deepest = 50;
    static constexpr auto quoted = R"("(?:[^"\\]|\\.)*+")";

    /// What the pattern matches next, after any spaces.
    std::optional<QString> take(const QString& pattern)
    {
        thread_local QHash<QString, QRegularExpression> compiled;
        if (!compiled.contains(pattern))
            compiled[pattern] = QRegularExpression("\\s*+(" + pattern + ')',
                                                   QRegularExpression::CaseInsensitiveOption |
                                                       QRegularExpression::UseUnicodePropertiesOption);
        const auto match = compiled[pattern].match(m_text, m_position, QRegularExpression::NormalMatch,
                                                   QRegularExpression::AnchorAtOffsetMatchOption);
        if (!match.hasMatch())
            return {};
        m_position = match.capturedEnd();
        return match.captured(1);
    }

    tl::unexpected<Error> stuck(const QString& why) const
    {
        const QString rest = m_text.mid(m_position).trimmed();
        return fail(
            Fault::Invalid,
            Tr::tr(
                "“%1” is not a test: at “%2”, %3. Write it as in /Data/Coins > 1000 and /Data/Name = \"Ada\".")
                .arg(printable(m_text.left(80)), rest.isEmpty() ? "…" : printable(rest.left(20)), why));
    }

    Result<ValueTest> joined(Comparison joint, int depth)
    {
        ValueTest all{.comparison = joint};
        do {
            auto part = joint == Comparison::Or ? joined(Comparison::And, depth) : single(depth);
            if (!part)
                return part;
            all.parts.push_back(*part);
        } while (take(spellingOf(joint) + "\\b"));
        return all.parts.size() == 1 ? all.parts.front() : all;
    }

    Result<ValueTest> bracketed(int depth)
    {
        auto inner = joined(Comparison::Or, depth + 1);
        if (inner && !take("\\)"))
            return stuck(Tr::tr("“)” is expected"));
        return inner;
    }

    Result<ValueTest> single(int depth)
    {
        if (depth > deepest)
            return stuck(Tr::tr("the nesting is deeper than %1 levels").arg(deepest));
        if (take("not\\b"))
            return single(depth + 1).map([](const ValueTest& part) {
                return ValueTest{.comparison = Comparison::Not, .parts = {part}};
            });
        if (take("\\("))
            return bracketed(depth);

        // A name may hold spaces, so a bare path runs up to a sign or to one of the words.
        QString path;
        if (const auto literal = take(quoted))
            path = json::read(literal->toUtf8()).toString();
        else
            path =
                take(
                    R"(/(?:(?<=/)\[[^\]/]*+\]|[^\s<>=!()]|\s++(?=[^\s/<>=!()])(?!(?:contains|exists|missing|is|any|and|or|not)\b))*+)")
                    .value_or(QString());

        const auto sign = take(R"(>=|<=|!=|==?|>|<|(?:contains|exists|missing|is|any)\b)");
        if (!sign)
            return stuck(
                path.isEmpty()
                    ? Tr::tr("a path is expected, which starts with a slash")
                    : Tr::tr(
                          "a comparison is expected (>, >=, <, <=, =, !=, contains, exists, missing, is, any)"));
        const QString spelling = sign->toLower().replace("==", "=");
        const auto comparison = Comparison(
            std::ranges::find_if(ValueTest::spellings, [&](const char* known) { return spelling == known; }) -
            ValueTest::spellings.begin());

        if (comparison == Comparison::Any) {
            if (!take("\\("))
                return stuck(Tr::tr("a test between “(” and “)” is expected"));
            return bracketed(depth).and_then([&](const ValueTest& inner) {
                return json::Path::parse(path).map(
                    [&](const json::Path& list) { return ValueTest{list, comparison, {}, {inner}}; });
            });
        }
        if (comparison == Comparison::Exists || comparison == Comparison::Missing)
            return ValueTest::make(path, comparison, {});

        const auto text = operand();
        if (!text)
            return stuck(Tr::tr("a value is expected"));
        return ValueTest::make(path, comparison, *text);
    }

    /// JSON, or one bare word.
    std::optional<QString> operand()
    {
        const qsizetype start = m_position;
        auto text = take(QString(R"(%1|([\[{](?:%1|[^"\[\]{}]++|(?2))*+[\]}]))").arg(quoted));
        if (text && json::read(text->toUtf8()))
            return text;
        m_position = start;
        return take(R"((?!(?:and|or)\b)[^\s"'“”()\[\]{}<>=!&|/]++)");
    }

    QString m_text;
    qsizetype m_position = 0;
};

} // namespace

Result<ValueTest> ValueTest::make(const QString& path, Comparison comparison, const QString& operand)
{
    const auto where = json::Path::parse(path);
    if (!where)
        return fail(where);
    if (comparison == Comparison::Exists || comparison == Comparison::Missing)
        return ValueTest{*where, comparison};

    const QString typed = operand.trimmed();
    if (typed.isEmpty())
        return fail(Fault::Invalid, Tr::tr("Give a value to compare %1 with.").arg(where->describe()));
    const QStringList types{"number", "string", "boolean", "list", "table"};
    if (comparison == Comparison::Is && !types.contains(typed.toLower()))
        return fail(Fault::Invalid, Tr::tr("“is” takes one of: %1.").arg(types.join(", ")));
    if (comparison == Comparison::Is)
        return ValueTest{*where, comparison, json::read(json::quote(typed.toLower()))};

    json::Value value = json::read(typed.toUtf8());
    if (!value)
        value = parseNumber(typed).value_or(json::Value());
    if (QStringList{"inf", "-inf", "nan"}.contains(typed) && comparison != Comparison::Contains)
        value = json::read(R"({"m":null,"t":"numeric","v":)" + json::quote(typed) + '}');
    if (comparison <= Comparison::AtMost && !json::numberIn(value))
        return fail(
            Fault::Invalid,
            Tr::tr("“%1” is not a number. Write it as in 1200 or -2.5.").arg(printable(typed.left(40))));
    return ValueTest{*where, comparison, value ? value : json::read(json::quote(typed))};
}

Result<ValueTest> ValueTest::parse(const QString& text)
{
    constexpr qsizetype longest = 100'000;
    if (text.size() > longest)
        return fail(Fault::Invalid,
                    Tr::tr("A test can be at most %1 characters long.").arg(describeCount(longest)));
    return Parser(text).whole();
}

QString ValueTest::toString() const
{
    QStringList inner;
    for (const ValueTest& part : parts) {
        const bool needsBrackets = comparison != Comparison::Any &&
                                   (part.comparison == Comparison::Or ||
                                    (part.comparison == Comparison::And && comparison != Comparison::Or));
        inner << (needsBrackets ? '(' + part.toString() + ')' : part.toString());
    }
    if (comparison == Comparison::Not)
        return "not " + inner.first();
    if (comparison == Comparison::And || comparison == Comparison::Or)
        return inner.join(' ' + spellingOf(comparison) + ' ');

    static const QRegularExpression plain(R"(^[\w/*]+\z)");
    const QString where = path.toString();
    QStringList words{where.contains(plain) ? where : QString::fromUtf8(json::quote(where)),
                      spellingOf(comparison)};
    if (comparison == Comparison::Any)
        words << '(' + inner.first() + ')';
    else if (comparison == Comparison::Is)
        words << operand.toString();
    else if (operand)
        words << QString::fromUtf8(json::compact(operand));
    return words.join(' ');
}

} // namespace sk
