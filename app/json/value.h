#pragma once

#include "app/base/text.h"

#include <QStringList>
#include <memory>
#include <mutex>
#include <optional>
#include <vector>

namespace sk::json
{

enum class Kind : quint8 { Null, Boolean, Number, String, Array, Object };

QString describe(Kind kind);

/// Where one value lies in the text. Nodes are stored in document order, and take most of a document's memory.
struct Node {
    quint32 begin = 0;
    quint32 end = 0;
    quint32 next = 0;      ///< the first node after this one's descendants
    quint32 size : 23 = 0; ///< enough for maxValues
    quint32 isMember : 1 = 0;
    Kind kind = Kind::Null;

    bool operator==(const Node&) const = default;
};

/// The text is the only copy of the data, so spelling and order cannot be lost.
struct Document {
    QByteArray text;
    std::vector<Node> nodes;
    mutable std::vector<size_t> fingerprints; ///< filled by the first comparison, on whichever thread
    mutable std::once_flag fingerprinted;

    std::string_view raw(const Node& node) const
    {
        return {text.constData() + node.begin, node.end - node.begin};
    }

    /// Quoted, and empty unless the node is a member. It is the string just before the value.
    std::string_view rawName(const Node& node) const
    {
        if (!node.isMember)
            return {};
        const char* end = text.constData() + node.begin;
        while (end[-1] != '"')
            --end;
        const char* begin = end - 2;
        while (*begin != '"' || begin[-1] == '\\')
            --begin;
        return {begin, end};
    }

    /// Where a node begins, counting its name.
    qsizetype entryBegin(const Node& node) const
    {
        return node.isMember ? rawName(node).data() - text.constData() : node.begin;
    }
};

/// A cheap, immutable view of one value. A default one is absent, and so is anything looked up in it.
class Value
{
public:
    class Iterator;

    Value() = default;
    Value(std::shared_ptr<const Document> document, quint32 index)
        : m_document(std::move(document)), m_index(index)
    {
    }

    explicit operator bool() const { return m_document != nullptr; }
    bool is(Kind wanted) const { return m_document && kind() == wanted; }
    bool isContainer() const { return is(Kind::Array) || is(Kind::Object); }
    /// Luau has one kind of table, and Roblox stores an empty one as [].
    bool isMap() const { return is(Kind::Object) || (is(Kind::Array) && size() == 0); }
    Kind kind() const { return node().kind; }
    qsizetype size() const { return m_document ? node().size : 0; }

    /// The value's text, exactly as it was written.
    std::string_view raw() const { return m_document ? m_document->raw(node()) : std::string_view(); }
    std::string_view rawName() const { return m_document->rawName(node()); }
    QString name() const;
    bool hasName(std::string_view utf8) const;

    QString toString() const; ///< empty unless this is a string
    bool isTrue() const { return raw() == "true"; }
    std::optional<double> toDouble() const;
    std::optional<qint64> toInteger() const;

    Value operator[](std::string_view memberName) const;
    Value at(qsizetype position) const;
    Iterator begin() const;
    Iterator end() const;
    std::vector<Value> children() const;

    const Document& document() const { return *m_document; }
    quint32 index() const { return m_index; }
    const Node& node() const { return m_document->nodes[m_index]; }

private:
    std::shared_ptr<const Document> m_document;
    quint32 m_index = 0;
};

class Value::Iterator
{
public:
    explicit Iterator(Value current) : m_current(std::move(current)) {}
    const Value& operator*() const { return m_current; }
    bool operator==(const Iterator& other) const { return m_current.m_index == other.m_current.m_index; }

    Iterator& operator++()
    {
        m_current.m_index = m_current.node().next;
        return *this;
    }

private:
    Value m_current;
};

/// The UTF-8 text that a valid, quoted string literal stands for.
std::string unquote(std::string_view literal);

} // namespace sk::json
