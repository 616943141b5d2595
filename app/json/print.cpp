#include "app/json/print.h"

#include <boost/json/serialize.hpp>

namespace sk::json
{

namespace
{

/// Deeper levels stay on one line, or indentation would grow with the square of the depth.
constexpr int maxIndentedDepth = 24;

class Printer
{
public:
    /// With `nodes`, it notes where each value lands, which saves parsing the text again.
    Printer(const Value& value, size_t limit, std::vector<Node>* nodes = nullptr)
        : m_document(value.document()), m_limit(limit), m_nodes(nodes)
    {
        m_out.resize(qsizetype(std::min(limit, 3 * value.raw().size()))); // room for the usual indentation
    }

    void print(quint32 index, int depth)
    {
        const Node& node = m_document.nodes[index];
        const size_t slot = m_nodes ? m_nodes->size() : 0;
        if (m_nodes)
            m_nodes->emplace_back();
        const quint32 begin = position();
        if (node.kind < Kind::Array)
            copy(m_document.raw(node));
        else
            printItems(index, depth);
        if (m_nodes)
            (*m_nodes)[slot] = {
                begin, position(), quint32(m_nodes->size()), node.size, node.isMember && slot > 0, node.kind};
    }

    QByteArray takeText()
    {
        m_out.truncate(qsizetype(m_size));
        return std::move(m_out);
    }

private:
    void printItems(quint32 index, int depth)
    {
        const Node& node = m_document.nodes[index];
        const bool indented = depth < maxIndentedDepth && node.size > 0;
        *take(1) = node.kind == Kind::Object ? '{' : '[';
        for (quint32 i = index + 1; i < node.next && m_size < m_limit; i = m_document.nodes[i].next) {
            if (i > index + 1)
                *take(1) = ',';
            if (indented)
                breakLine(depth + 1);
            if (node.kind == Kind::Object) {
                copy(m_document.rawName(m_document.nodes[i]));
                *take(1) = ':';
                if (indented)
                    *take(1) = ' ';
            }
            print(i, depth + 1);
        }
        if (indented)
            breakLine(depth);
        *take(1) = node.kind == Kind::Object ? '}' : ']';
    }

    quint32 position() const { return quint32(m_size); }

    /// QByteArray::append would take most of the time.
    char* take(size_t count)
    {
        if (m_size + count > size_t(m_out.size()))
            m_out.resize(2 * (qsizetype(m_size) + qsizetype(count)));
        return m_out.data() + std::exchange(m_size, m_size + count);
    }

    void copy(std::string_view token)
    {
        const std::string_view part = token.substr(0, m_limit);
        std::ranges::copy(part, take(part.size()));
    }

    void breakLine(int depth)
    {
        *take(1) = '\n';
        std::fill_n(take(size_t(depth) * 2), depth * 2, ' ');
    }

    const Document& m_document;
    size_t m_limit;
    std::vector<Node>* m_nodes;
    QByteArray m_out;
    size_t m_size = 0;
};

QByteArray printed(const Value& value, int depth, size_t limit = SIZE_MAX)
{
    if (!value)
        return {};
    Printer printer(value, limit);
    printer.print(value.index(), depth);
    return printer.takeText();
}

} // namespace

QByteArray compact(const Value& value)
{
    if (compactSize(value) == std::ssize(value.raw()))
        return toBytes(value.raw());
    return printed(value, maxIndentedDepth);
}

qsizetype compactSize(const Value& value)
{
    if (!value)
        return 0;
    qsizetype size = 0;
    for (quint32 i = value.index(); i < value.node().next; ++i) {
        const Node& node = value.document().nodes[i];
        size += node.kind < Kind::Array ? node.end - node.begin : 1 + std::max(quint32(node.size), 1U);
        if (i > value.index() && node.isMember)
            size += std::ssize(value.document().rawName(node)) + 1;
    }
    return size;
}

QByteArray pretty(const Value& value, int depth)
{
    return printed(value, depth);
}

Value indented(const Value& value)
{
    auto document = std::make_shared<Document>();
    document->nodes.reserve(value.node().next - value.index());
    Printer printer(value, SIZE_MAX, &document->nodes);
    printer.print(value.index(), 0);
    document->text = printer.takeText();
    return {std::move(document), 0};
}

QString preview(const Value& value, qsizetype maxLength)
{
    constexpr size_t bytesPerCharacter = 4;
    const QString text =
        QString::fromUtf8(printed(value, maxIndentedDepth, (maxLength + 1) * bytesPerCharacter));
    return printable(text.size() > maxLength ? text.left(maxLength) + "…" : text);
}

QByteArray quote(const QString& text)
{
    if (std::ranges::all_of(text, [](QChar c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; })) {
        QByteArray quoted(text.size() + 2, '"');
        std::ranges::transform(text, quoted.begin() + 1, &QChar::toLatin1);
        return quoted;
    }
    return toBytes(boost::json::serialize(boost::json::string_view(toView(text.toUtf8()))));
}

Builder& Builder::append(std::string_view rawName, std::string_view rawValue)
{
    if (m_text.size() > 1)
        m_text += ',';
    if (!rawName.empty())
        m_text.append(rawName.data(), qsizetype(rawName.size())).append(':');
    m_text.append(rawValue.data(), qsizetype(rawValue.size()));
    return *this;
}

Builder& Builder::raw(const QString& name, const QByteArray& rawValue)
{
    return append(toView(quote(name)), toView(rawValue));
}

} // namespace sk::json
