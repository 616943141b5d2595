#include "app/json/value.h"

#include "app/base/tr.h"
#include "app/json/decimal.h"

namespace sk::json
{

QString describe(Kind kind)
{
    switch (kind) {
    case Kind::Null: return Tr::tr("null");
    case Kind::Boolean: return Tr::tr("boolean");
    case Kind::Number: return Tr::tr("number");
    case Kind::String: return Tr::tr("string");
    case Kind::Array: return Tr::tr("array");
    case Kind::Object: return Tr::tr("object");
    }
    return {};
}

QString Value::name() const
{
    return rawName().empty() ? QString() : toText(unquote(rawName()));
}

bool Value::hasName(std::string_view utf8) const
{
    const std::string_view literal = rawName();
    if (literal.find('\\') != std::string_view::npos)
        return unquote(literal) == utf8;
    return literal.size() == utf8.size() + 2 && literal.substr(1, utf8.size()) == utf8;
}

QString Value::toString() const
{
    return is(Kind::String) ? toText(unquote(raw())) : QString();
}

std::optional<double> Value::toDouble() const
{
    if (!is(Kind::Number))
        return {};
    return QByteArrayView(raw().data(), qsizetype(raw().size())).toDouble();
}

std::optional<qint64> Value::toInteger() const
{
    if (!is(Kind::Number))
        return {};
    return Decimal(raw()).toInteger();
}

Value Value::operator[](std::string_view memberName) const
{
    if (is(Kind::Object)) {
        for (const Value& member : *this) {
            if (member.hasName(memberName))
                return member;
        }
    }
    return {};
}

Value Value::at(qsizetype position) const
{
    if (position < 0 || position >= size())
        return {};
    Iterator child = begin();
    while (position-- > 0)
        ++child;
    return *child;
}

Value::Iterator Value::begin() const
{
    return Iterator({m_document, m_document ? m_index + 1 : 0});
}

Value::Iterator Value::end() const
{
    return Iterator({nullptr, m_document ? node().next : 0});
}

std::vector<Value> Value::children() const
{
    std::vector<Value> all;
    all.reserve(size());
    for (const Value& child : *this)
        all.push_back(child);
    return all;
}

} // namespace sk::json
