#include "app/json/splice.h"

#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk::json
{

namespace
{

/// How many levels in the value's line is indented; nothing if its document is a single line.
std::optional<int> indentation(const Value& value, int deeper = 0)
{
    const std::string_view text = toView(value.document().text);
    if (text.find('\n') == std::string_view::npos)
        return {};
    const size_t lineBegin = text.rfind('\n', value.node().begin) + 1;
    return int(text.find_first_not_of(' ', lineBegin) - lineBegin) / 2 + deeper;
}

QByteArray lineBreak(std::optional<int> depth)
{
    return depth ? QByteArray(qsizetype(*depth) * 2, ' ').prepend('\n') : QByteArray();
}

QByteArray laidOut(const Value& value, std::optional<int> depth)
{
    return depth ? pretty(value, *depth) : compact(value);
}

qsizetype entryBegin(const Value& child)
{
    return child.document().entryBegin(child.node());
}

Splice overwrite(qsizetype from, qsizetype to, QByteArray text = {})
{
    return {from, to - from, std::move(text)};
}

} // namespace

Splice replace(const Value& target, const Value& replacement)
{
    return overwrite(target.node().begin, target.node().end, laidOut(replacement, indentation(target)));
}

Splice rename(const Value& member, const QString& name)
{
    return {entryBegin(member), std::ssize(member.rawName()), quote(name)};
}

Splice insert(const Value& parent, qsizetype position, const std::optional<QString>& name, const Value& value)
{
    const auto outer = indentation(parent);
    const auto inner = indentation(parent, 1);
    QByteArray entry = laidOut(value, inner);
    if (name)
        entry.prepend(quote(*name) + (outer ? ": " : ":"));
    if (parent.size() == 0) {
        const QByteArray body = lineBreak(inner) + entry + lineBreak(outer);
        return overwrite(parent.node().begin, parent.node().end, name ? '{' + body + '}' : '[' + body + ']');
    }
    if (position < parent.size())
        return {entryBegin(parent.at(position)), 0, entry + ',' + lineBreak(inner)};
    return {parent.at(parent.size() - 1).node().end, 0, ',' + lineBreak(inner) + entry};
}

Splice remove(const Value& parent, qsizetype position)
{
    if (parent.size() == 1)
        return overwrite(parent.node().begin + 1, parent.node().end - 1);
    if (position == 0)
        return overwrite(entryBegin(parent.at(0)), entryBegin(parent.at(1)));
    return overwrite(parent.at(position - 1).node().end, parent.at(position).node().end);
}

Splice swapWithNext(const Value& parent, qsizetype position)
{
    const Value first = parent.at(position);
    const Value second = parent.at(position + 1);
    const auto span = [&](qsizetype from, qsizetype to) { return parent.document().text.mid(from, to - from); };
    return overwrite(entryBegin(first), second.node().end,
                     span(entryBegin(second), second.node().end) + span(first.node().end, entryBegin(second)) +
                         span(entryBegin(first), first.node().end));
}

Splice difference(const QByteArray& before, const QByteArray& after)
{
    const auto continuesCharacter = [&before](qsizetype i) {
        return i < before.size() && !startsCharacter(before[i]);
    };
    qsizetype head = std::ranges::mismatch(before, after).in1 - before.begin();
    while (head > 0 && continuesCharacter(head))
        --head;
    qsizetype tail =
        std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head).first -
        before.rbegin();
    while (continuesCharacter(before.size() - tail))
        --tail;
    return overwrite(head, before.size() - tail, after.mid(head, after.size() - tail - head));
}

Value withPlainValueSwapped(const Value& root, const Splice& splice, const QByteArray& text)
{
    const std::vector<Node>& old = root.document().nodes;
    const auto node = std::ranges::lower_bound(old, quint32(splice.offset), {}, &Node::begin);
    if (node == old.end() || node->begin != splice.offset || node->end != splice.offset + splice.length ||
        node->kind >= Kind::Array)
        return {};
    const Value plain = read(splice.text);
    if (!plain || plain.isContainer() || std::ssize(plain.raw()) != splice.text.size())
        return {};
    auto document = std::make_shared<Document>();
    document->text = text;
    document->nodes = old;
    const auto shift = quint32(splice.text.size() - splice.length);
    const auto moved = [shift, end = node->end](quint32 position) {
        return position + (position >= end ? shift : 0);
    };
    for (Node& each : document->nodes) {
        each.begin = moved(each.begin);
        each.end = moved(each.end);
    }
    document->nodes[node - old.begin()].kind = plain.kind();
    return {std::move(document), 0};
}

} // namespace sk::json
