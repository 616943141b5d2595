#include "app/json/diagnosis.h"

#include "app/base/tr.h"

#include <QRegularExpression>

namespace sk::json
{

namespace
{

QString characterAt(const QByteArray& text, qsizetype offset)
{
    const QString rest = toText(toView(text).substr(offset, 4));
    const QChar first = rest.at(0);
    if (!first.isSurrogate() && (first.isSpace() || !first.isPrint()))
        return QString::asprintf("U+%04X", first.unicode());
    return "“" + rest.left(first.isHighSurrogate() ? 2 : 1) + "”";
}

ParseError diagnoseString(const QByteArray& text, qsizetype opening, qsizetype stop)
{
    static const QRegularExpression goodEscape(
        R"(^\\(["\\/bfnrt]|u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}|u(?![dD][89a-fA-F])[[:xdigit:]]{4}))");
    static const QRegularExpression surrogate(R"(^\\u[dD][89a-fA-F][[:xdigit:]]{2})");
    for (qsizetype i = opening + 1; i < text.size(); ++i) {
        if (text[i] == '"')
            return ParseError::at(text, stop, Tr::tr("this string is not valid UTF-8"));
        if (text[i] == '\n' || text[i] == '\r')
            break;
        if (uchar(text[i]) < ' ')
            return ParseError::at(text, i, Tr::tr("a tab or control character in a string must be escaped"));
        if (text[i] != '\\')
            continue;
        const QString escape = QString::fromLatin1(text.mid(i, 12));
        const auto good = goodEscape.match(escape);
        if (good.hasMatch())
            i += good.capturedLength() - 1;
        else if (escape.contains(surrogate))
            return ParseError::at(text, i,
                                  Tr::tr("%1 is a lone surrogate, half of a character").arg(escape.left(6)));
        else
            return ParseError::at(text, i, Tr::tr("this is no escape; write \\\\ for a backslash"));
    }
    return ParseError::at(text, opening, Tr::tr("this string has no closing quote"));
}

QString diagnoseToken(const QByteArray& text, qsizetype offset, bool wantsName)
{
    const char first = text[offset];
    if (first == '/' || text.mid(offset, 2) == "--")
        return Tr::tr("JSON has no comments");
    if (first == '\'' || text.mid(offset, 3) == "“")
        return Tr::tr("strings and names need straight double quotes");
    if (first == ',')
        return Tr::tr("this is one comma too many");
    if (wantsName)
        return Tr::tr("a member's name must be in double quotes");
    if (QByteArrayView("+-.0123456789").contains(first))
        return Tr::tr("this is not a JSON number");
    if (QChar::isLetter(uchar(first)) && uchar(first) < 0x80)
        return Tr::tr("the only bare words are true, false and null; text needs double quotes");
    return Tr::tr("a value is expected, not %1").arg(characterAt(text, offset));
}

/// Studio's output marks each table with a triangle, and spells a member as ["Coins"] = 120.
bool isLuauTable(const QByteArray& text, qsizetype stop)
{
    static const QRegularExpression luau(
        R"re(^[^"]*?(?:[▼▶►]\s*\{|\{\s*(?:\[(?:"[^"]*"|\d+)\]|[A-Za-z_]\w*)\s*=))re");
    constexpr qsizetype opening = 200;
    return stop < opening && toText(toView(text).substr(0, opening)).contains(luau);
}

} // namespace

ParseError diagnose(const QByteArray& text, qsizetype accepted, qsizetype stop, Within within)
{
    if (isLuauTable(text, stop))
        return ParseError::at(text, stop,
                              Tr::tr("this is a Luau table, and not JSON; in Studio, print "
                                     "HttpService:JSONEncode(value) and copy that"));
    const auto skipSpace = [&text](qsizetype i) {
        while (i < text.size() && QByteArrayView(" \t\r\n").contains(text[i]))
            ++i;
        return i;
    };
    const auto error = [&text](qsizetype offset, const QString& cause) {
        return ParseError::at(text, offset, cause);
    };
    const bool container = within != Within::Nothing;
    const bool inObject = within == Within::Object;
    const char closer = within == Within::Array ? ']' : '}';
    const char last = accepted > 0 ? text[accepted - 1] : '\0';
    const bool atStart = last == '\0' || last == '{' || last == '[';
    const bool afterName = within == Within::Member;
    const qsizetype separator = skipSpace(accepted);
    const bool separated = !atStart && container && text.mid(separator, 1) == (afterName ? ":" : ",");
    const qsizetype next = separated ? skipSpace(separator + 1) : separator;

    if (next >= text.size() && !container)
        return error(0, Tr::tr("there is no value"));
    if (next >= text.size())
        return error(next, Tr::tr("the text ends before the closing “%1”").arg(closer));
    if (separated && !afterName && text[next] == closer)
        return error(separator, Tr::tr("a trailing comma is not allowed before “%1”").arg(closer));
    if (!atStart && !separated && text[next] != '/') {
        if (next == accepted && last >= '0' && last <= '9' && QChar::isLetterOrNumber(uchar(text[next])))
            return error(next, Tr::tr("this is not a JSON number; one with leading zeros needs double quotes"));
        if (!container)
            return error(next, Tr::tr("there is more text after the value"));
        if (afterName)
            return error(next, Tr::tr("a colon is expected after the name"));
        return error(next,
                     Tr::tr("a comma or “%1” is expected before %2").arg(closer).arg(characterAt(text, next)));
    }
    if (text[next] == '"')
        return diagnoseString(text, next, stop);
    return error(next, diagnoseToken(text, next, inObject));
}

ParseError ParseError::at(const QByteArray& text, qsizetype offset, QString cause)
{
    const std::string_view before = toView(text).substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    return {offset, std::ranges::count(before, '\n') + 1, std::ranges::count_if(line, startsCharacter) + 1,
            std::move(cause)};
}

QString ParseError::describe() const
{
    return Tr::tr("Line %1, column %2: %3.").arg(line).arg(column).arg(cause);
}

} // namespace sk::json
