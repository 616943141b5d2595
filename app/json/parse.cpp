#include "app/json/parse.h"

#include "app/base/tr.h"
#include "app/json/diagnosis.h"

#include <boost/json/basic_parser_impl.hpp>
#include <boost/json/parse.hpp>

#include <QVarLengthArray>

namespace sk::json
{

namespace
{

using Token = boost::json::string_view;
using Status = boost::json::error_code;

struct TooManyValues {
};

/// Boost.JSON checks the grammar and announces each token; this follows along to note where each one lies.
class Indexer
{
public:
    // NOLINTBEGIN(readability-identifier-naming): the names that basic_parser calls
    static constexpr size_t max_object_size = SIZE_MAX;
    static constexpr size_t max_array_size = SIZE_MAX;
    static constexpr size_t max_key_size = SIZE_MAX;
    static constexpr size_t max_string_size = SIZE_MAX;
    // NOLINTEND(readability-identifier-naming)

    explicit Indexer(Document* document) : m_text(document->text.constData()), m_nodes(document->nodes) {}

    bool on_object_begin(Status&) { return open(Kind::Object); }
    bool on_array_begin(Status&) { return open(Kind::Array); }
    bool on_object_end(size_t size, Status&) { return close(size); }
    bool on_array_end(size_t size, Status&) { return close(size); }
    bool on_string(Token last, size_t, Status&) { return add(Kind::String, stringLength(last)); }
    bool on_int64(int64_t, Token, Status&) { return add(Kind::Number, numberLength()); }
    bool on_uint64(uint64_t, Token, Status&) { return add(Kind::Number, numberLength()); }
    bool on_double(double, Token, Status&) { return add(Kind::Number, numberLength()); }
    bool on_bool(bool value, Status&) { return add(Kind::Boolean, value ? 4 : 5); }
    bool on_null(Status&) { return add(Kind::Null, 4); }
    bool on_document_begin(Status&) { return true; }
    bool on_document_end(Status&) { return true; }
    bool on_key_part(Token, size_t, Status&) { return true; }
    bool on_string_part(Token, size_t, Status&) { return true; }
    bool on_number_part(Token, Status&) { return true; }
    bool on_comment_part(Token, Status&) { return true; }
    bool on_comment(Token, Status&) { return true; }

    bool on_key(Token last, size_t, Status&)
    {
        const quint32 length = stringLength(last);
        m_cursor += length;
        m_next.isMember = 1;
        return true;
    }

    quint32 cursor() const { return m_cursor; }

    Within within() const
    {
        if (m_open.empty())
            return Within::Nothing;
        if (m_next.isMember)
            return Within::Member;
        return m_nodes[m_open.back()].kind == Kind::Object ? Within::Object : Within::Array;
    }

private:
    const char* seekToken()
    {
        while (uchar(m_text[m_cursor]) <= ' ' || m_text[m_cursor] == ',' || m_text[m_cursor] == ':')
            ++m_cursor;
        return m_text + m_cursor;
    }

    quint32 stringLength(Token last)
    {
        const char* begin = seekToken();
        if (last.data() == begin + 1 &&
            begin[last.size() + 1] == '"') // without escapes, the token lies in the text
            return quint32(last.size() + 2);
        const char* end = begin + 1;
        while (*end != '"')
            end += *end == '\\' ? 2 : 1;
        return quint32(end + 1 - begin);
    }

    quint32 numberLength()
    {
        const char* begin = seekToken();
        const char* digits = *begin == '-' ? begin + 1 : begin;
        // The parser takes the 0 of "007" for a whole number, and only then objects.
        if (digits[0] == '0' && digits[1] != '.' && (digits[1] | ' ') != 'e')
            return quint32(digits + 1 - begin);
        const char* end = digits;
        while ((*end >= '0' && *end <= '9') || *end == '.' || (*end | ' ') == 'e' || *end == '-' || *end == '+')
            ++end;
        return quint32(end - begin);
    }

    bool add(Kind kind, quint32 length)
    {
        seekToken();
        m_next.kind = kind;
        m_next.begin = m_cursor;
        m_next.end = m_cursor += length;
        m_next.next = quint32(m_nodes.size() + 1);
        if (m_next.next > maxValues)
            throw TooManyValues();
        m_nodes.push_back(m_next);
        m_next = {};
        return true;
    }

    bool open(Kind kind)
    {
        m_open.push_back(quint32(m_nodes.size()));
        return add(kind, 1);
    }

    bool close(size_t size)
    {
        seekToken();
        Node& node = m_nodes[m_open.back()];
        m_open.pop_back();
        node.end = ++m_cursor;
        node.next = quint32(m_nodes.size());
        node.size = quint32(size);
        return true;
    }

    const char* m_text;
    std::vector<Node>& m_nodes;
    std::vector<quint32> m_open;
    Node m_next;
    quint32 m_cursor = 0;
};

tl::unexpected<ParseError> tooDeep(const QByteArray& text, qsizetype offset)
{
    return tl::unexpected(ParseError::at(
        text, offset, Tr::tr("the nesting is deeper than %1 levels").arg(describeCount(maxDepth))));
}

Parsed index(const QByteArray& text, int depthLimit)
{
    auto document = std::make_shared<Document>();
    document->text = text;
    // A generous guess saves copying megabytes of nodes as the vector grows. Pages that stay unused cost
    // nothing.
    document->nodes.reserve(std::min<size_t>(text.size() / 6 + 8, maxValues + 1));
    boost::json::parse_options options;
    options.max_depth = depthLimit;
    boost::json::basic_parser<Indexer> parser(options, document.get());
    Status status;
    qsizetype stop = 0;
    try {
        stop = qsizetype(parser.write_some(false, text.constData(), text.size(), status));
    } catch (const TooManyValues&) {
        return tl::unexpected(
            ParseError::at(text, parser.handler().cursor(),
                           Tr::tr("there are more than %1 values").arg(describeCount(maxValues))));
    }
    if (status == boost::json::error::too_deep)
        return tooDeep(text, stop);
    if (status || stop < text.size())
        return tl::unexpected(diagnose(text, parser.handler().cursor(), stop, parser.handler().within()));
    return Value(std::move(document), 0);
}

/// The first member whose name its object already has.
std::optional<Node> findRepeatedName(const Value& value)
{
    const Document& document = value.document();
    const auto& nodes = document.nodes;
    const auto literal = [&](quint32 i) { return document.rawName(nodes[i]); };
    const bool hasEscapes = value.raw().find('\\') != std::string_view::npos;
    const auto hashOf = [&, seed = size_t(QHashSeed::globalSeed())](std::string_view name) {
        if (!hasEscapes || name.find('\\') == std::string_view::npos)
            return qHashBits(name.data() + 1, name.size() - 2, seed);
        const std::string plain = unquote(name);
        return qHashBits(plain.data(), plain.size(), seed);
    };
    std::vector<std::pair<size_t, quint32>> names;
    for (quint32 object = value.index(); object < value.node().next; ++object) {
        if (nodes[object].kind != Kind::Object || nodes[object].size < 2)
            continue;
        names.clear();
        for (quint32 member = object + 1; member < nodes[object].next; member = nodes[member].next)
            names.emplace_back(hashOf(literal(member)), member);
        std::ranges::sort(names);
        std::optional<quint32> first;
        for (size_t i = 1; i < names.size(); ++i) {
            const auto [hash, member] = names[i];
            if (hash == names[i - 1].first && member < first.value_or(UINT32_MAX) &&
                unquote(literal(member)) == unquote(literal(names[i - 1].second)))
                first = member;
        }
        if (first)
            return nodes[*first];
    }
    return {};
}

} // namespace

Parsed parse(const QByteArray& text)
{
    return index(text, maxDepth).and_then(checkStrict);
}

Parsed checkStrict(const Value& value)
{
    const Document& document = value.document();
    if (const auto repeat = findRepeatedName(value)) {
        const QString name = toText(document.rawName(*repeat));
        return tl::unexpected(
            ParseError::at(document.text, document.entryBegin(*repeat),
                           Tr::tr("duplicate name %1 in one object").arg(printable(name.left(80)))));
    }
    QVarLengthArray<quint32, 32> ends;
    for (quint32 i = value.index(); i < value.node().next; ++i) {
        if (document.nodes[i].kind < Kind::Array)
            continue;
        while (!ends.isEmpty() && ends.last() <= i)
            ends.removeLast();
        ends.append(document.nodes[i].next);
        if (ends.size() > maxDepth)
            return tooDeep(document.text, document.nodes[i].begin);
    }
    return value;
}

Value read(const QByteArray& text)
{
    constexpr int envelopeDepth = 8;
    return index(text, maxDepth + envelopeDepth).value_or(Value());
}

std::string unquote(std::string_view literal)
{
    if (literal.find('\\') == std::string_view::npos)
        return std::string(literal.substr(1, literal.size() - 2));
    const boost::json::value decoded = boost::json::parse(literal);
    return {decoded.get_string().data(), decoded.get_string().size()};
}

} // namespace sk::json
