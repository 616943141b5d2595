#include "app/json/items.h"

#include "app/json/compare.h"
#include "app/json/parse.h"

#include <QSet>

namespace sk::json
{

std::optional<Selector> Selector::parse(const QString& step)
{
    const qsizetype colon = step.startsWith('[') && step.endsWith(']') ? step.indexOf(':') : -1;
    if (colon < 0)
        return {};
    return Selector{step.mid(1, colon - 1).toUtf8(), step.mid(colon + 1).chopped(1)};
}

bool Selector::matches(const Value& item) const
{
    const Value field = item[toView(member)];
    if (field.is(Kind::Number))
        return equal(field, read(wanted.toUtf8()));
    return field.is(Kind::String) && field.toString() == wanted;
}

std::optional<ItemId> ItemId::of(std::initializer_list<Value> versions)
{
    const auto* filled = std::ranges::find_if(versions, [](const Value& list) { return list.size() > 0; });
    if (filled == versions.end() || !filled->at(0).is(Kind::Object))
        return {};

    for (const char* name : {"uuid", "guid", "uid", "id"}) {
        for (const Value& member : filled->at(0)) {
            if (member.name().compare(name, Qt::CaseInsensitive) != 0)
                continue;
            ItemId id(unquote(member.rawName()));
            if (std::ranges::all_of(versions, [&id](const Value& list) { return id.tellsApart(list); }))
                return id;
        }
    }
    return {};
}

bool ItemId::tellsApart(const Value& list) const
{
    QSet<size_t> seen;
    for (const Value& item : list) {
        const Value id = item[m_member];
        if (!id.is(Kind::String) && !id.is(Kind::Number))
            return false;
        seen.insert(fingerprint(id));
    }
    return seen.size() == list.size();
}

size_t ItemId::keyOf(const Value& item) const
{
    return fingerprint(item[m_member]);
}

QString ItemId::stepTo(const Value& item) const
{
    const Value id = item[m_member];
    return '[' + toText(m_member) + ':' + (id.is(Kind::String) ? id.toString() : toText(id.raw())) + ']';
}

} // namespace sk::json
