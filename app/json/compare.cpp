#include "app/json/compare.h"

#include "app/json/decimal.h"

#include <QHashFunctions>
#include <cmath>

namespace sk::json
{

namespace
{

// Fingerprints stand in for equality, so they need all 64 bits, and a seed that no stored value can know.
static_assert(sizeof(size_t) == 8);

size_t hashBytes(std::string_view bytes, Kind kind)
{
    static const size_t seed = QHashSeed::globalSeed();
    return qHashBits(bytes.data(), bytes.size(), seed + size_t(kind) + 1);
}

size_t combine(size_t first, size_t second, Kind kind)
{
    const std::array pair{first, second};
    return hashBytes({reinterpret_cast<const char*>(pair.data()), sizeof pair}, kind);
}

size_t hashString(std::string_view literal)
{
    if (literal.find('\\') != std::string_view::npos)
        return hashBytes(unquote(literal), Kind::String);
    return hashBytes(literal.substr(1, literal.size() - 2), Kind::String);
}

size_t hashExactly(std::string_view number)
{
    const Decimal exact(number);
    return combine(hashBytes(exact.digits, Kind::Number), exact.exponent * 2 + exact.negative, Kind::Number);
}

size_t hashAsDouble(std::string_view number)
{
    return combine(std::bit_cast<size_t>(toBytes(number).toDouble() + 0.0), 0, Kind::Number);
}

/// Of the node `root` and all below it, in order.
std::vector<size_t> hashNodes(const Document& document, size_t root, size_t (*hashNumber)(std::string_view))
{
    const auto& nodes = document.nodes;
    std::vector<size_t> hashes(nodes[root].next - root);
    for (size_t i = nodes[root].next; i-- > root;) { // backwards, so that children come first
        const Node& node = nodes[i];
        const std::string_view raw = document.raw(node);
        size_t hash = 0;
        if (node.kind == Kind::Number)
            hash = hashNumber(raw);
        else if (node.kind == Kind::String)
            hash = hashString(raw);
        else if (node.kind < Kind::Array)
            hash = hashBytes(raw, node.kind);
        for (size_t child = i + 1; child < node.next; child = nodes[child].next) {
            if (node.kind == Kind::Array)
                hash = combine(hash, hashes[child - root], node.kind);
            else
                hash += combine(hashString(document.rawName(nodes[child])), hashes[child - root], node.kind);
        }
        hashes[i - root] = node.kind < Kind::Array ? hash : combine(hash, node.size, node.kind);
    }
    return hashes;
}

constexpr qsizetype smallObject = 8;

} // namespace

size_t fingerprint(const Value& value)
{
    const Document& document = value.document();
    std::call_once(document.fingerprinted,
                   [&document] { document.fingerprints = hashNodes(document, 0, hashExactly); });
    return document.fingerprints[value.index()];
}

bool equal(const Value& left, const Value& right)
{
    if (left.raw() == right.raw())
        return true;
    if (!left || !right || left.kind() != right.kind() || left.size() != right.size())
        return false;
    // A small part is not worth fingerprinting a whole large document for.
    const auto hashOf = [](const Value& value) {
        constexpr quint32 fewNodes = 32;
        return value.node().next - value.index() <= fewNodes
                   ? hashNodes(value.document(), value.index(), hashExactly).front()
                   : fingerprint(value);
    };
    return hashOf(left) == hashOf(right);
}

bool sameSpelling(const Value& left, const Value& right)
{
    if (!left || !right || left.raw() == right.raw())
        return left.raw() == right.raw();
    const quint32 count = left.node().next - left.index();
    if (count != right.node().next - right.index())
        return false;
    const auto spelling = [](const Value& root, quint32 position) {
        const Document& document = root.document();
        const Node& node = document.nodes[root.index() + position];
        return std::tuple(node.kind, quint32(node.size),
                          position > 0 ? document.rawName(node) : std::string_view(),
                          node.kind < Kind::Array ? document.raw(node) : std::string_view());
    };
    for (quint32 position = 0; position < count; ++position) {
        if (spelling(left, position) != spelling(right, position))
            return false;
    }
    return true;
}

bool equalAsDoubles(const Value& left, const Value& right)
{
    const auto rounded = [](const Value& value) {
        return hashNodes(value.document(), value.index(), hashAsDouble).front();
    };
    return equal(left, right) || (left && right && rounded(left) == rounded(right));
}

NumberRange numberRange(const Value& value)
{
    NumberRange range;
    for (quint32 i = value.index(); value && i < value.node().next; ++i) {
        const Node& node = value.document().nodes[i];
        if (node.kind != Kind::Number)
            continue;
        const std::string_view raw = value.document().raw(node);
        if (raw.size() < 16 && std::ranges::none_of(raw, [](char c) { return c > '9'; }))
            continue; // too short to be large without an exponent
        const Decimal number(raw);
        const auto order = number.compareWithSafeLimit();
        range.atSafeLimit |= std::is_eq(order);
        range.pastSafeLimit |= std::is_gt(order);
        range.pastDouble |= number.isPastDouble();
    }
    return range;
}

Members::Members(const Value& object) : m_object(object)
{
    if (!object.is(Kind::Object) || object.size() <= smallObject)
        return;
    m_byName.reserve(object.size());
    for (const Value& member : object)
        m_byName.emplace(unquote(member.rawName()), member);
}

Value Members::matching(const Value& member) const
{
    const std::string name = unquote(member.rawName());
    if (m_byName.empty())
        return m_object[name];
    const auto found = m_byName.find(name);
    return found == m_byName.end() ? Value() : found->second;
}

} // namespace sk::json
