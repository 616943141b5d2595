#include "app/core/validation.h"

#include "app/base/tr.h"
#include "app/core/limits.h"
#include "app/json/compare.h"
#include "app/json/decimal.h"
#include "app/json/encoding.h"
#include "app/json/print.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

Result<> checkSize(const QString& what, qint64 bytes, qint64 limit)
{
    if (bytes <= limit)
        return {};
    return fail(
        Fault::Invalid,
        Tr::tr("%1 is %2 bytes long; Roblox allows %3.").arg(what, describeCount(bytes), describeCount(limit)));
}

Result<> checkName(const QString& what, const QString& name)
{
    if (name.isEmpty())
        return fail(Fault::Invalid, Tr::tr("%1 cannot be empty.").arg(what));
    return checkSize(what, name.toUtf8().size(), limits::nameBytes);
}

json::Parsed refuseNull(const json::Value& value)
{
    if (!value.is(json::Kind::Null))
        return value;
    return tl::unexpected(
        json::ParseError::at(value.document().text, value.node().begin,
                             Tr::tr("a bare null cannot be stored; delete the entry instead")));
}

Result<> checkUserCount(qsizetype count)
{
    if (count > limits::users)
        return fail(Fault::Invalid, Tr::tr("An entry can have at most %1 users.").arg(limits::users));
    return {};
}

} // namespace

json::Parsed parseValue(const QByteArray& text)
{
    return json::parse(text).and_then(refuseNull);
}

json::Parsed checkValue(const json::Value& value)
{
    return json::checkStrict(value).and_then(refuseNull);
}

Result<> validateNewAddress(const Address& address)
{
    if (address.scope == "-" || address.scope.contains('/'))
        return fail(Fault::Invalid,
                    Tr::tr("A new scope cannot be “-” or hold a slash: listings could not name it."));
    return checkName(Tr::tr("The store's name"), address.store)
        .and_then([&] { return checkName(Tr::tr("The scope"), address.scope); })
        .and_then([&] { return checkName(Tr::tr("The key"), address.key); });
}

Result<> validateAttributes(const json::Value& attributes)
{
    if (!attributes.is(json::Kind::Object))
        return fail(Fault::Invalid, Tr::tr("Attributes must be a JSON object, such as {\"version\": 2}."));
    for (const json::Value& attribute : attributes) {
        const QString name = printable(attribute.name().left(20));
        const qint64 quotes = attribute.is(json::Kind::String) ? 2 : 0;
        Result<> fits =
            checkSize(Tr::tr("The attribute name “%1…”").arg(name), attribute.name().toUtf8().size(),
                      limits::attributeNameBytes)
                .and_then([&] {
                    return checkSize(Tr::tr("The attribute “%1”").arg(name),
                                     json::compactSize(attribute) - quotes, limits::attributeValueBytes);
                });
        if (!fits)
            return fits;
    }
    return checkSize(Tr::tr("The set of attributes"), json::compactSize(attributes), limits::attributesBytes);
}

Result<> checkNumbers(const json::Value& value)
{
    if (json::numberRange(value).pastDouble)
        return fail(Fault::Invalid,
                    Tr::tr("A number is too large for a game, whose numbers end near 1.8e308."));
    return {};
}

Result<> checkValueSize(const json::Value& value)
{
    return checkSize(Tr::tr("The value"), json::compactSize(value), limits::valueBytes);
}

Result<> validateContent(const Content& content, StoreKind kind)
{
    if (kind == StoreKind::Ordered) {
        const auto number = content.value.toInteger();
        if (!number || *number > limits::orderedValue || *number < -limits::orderedValue)
            return fail(Fault::Invalid,
                        Tr::tr("An ordered store holds only integers, up to ±9007199254740992."));
        return {};
    }
    return checkValueSize(content.value)
        .and_then([&]() -> Result<> {
            if (const auto parsed = checkValue(content.value); !parsed)
                return fail(Fault::Invalid,
                            Tr::tr("The value cannot be stored: %1.").arg(parsed.error().cause));
            return checkUserCount(content.users.size());
        })
        .and_then([&] { return checkNumbers(json::opened(content.value)); })
        .and_then([&] { return checkNumbers(content.attributes); })
        .and_then([&] { return validateAttributes(content.attributes); });
}

Result<json::Value> parseAttributes(const QString& text)
{
    if (text.trimmed().isEmpty())
        return Content::noAttributes();
    const auto parsed = json::parse(text.toUtf8());
    if (!parsed)
        return fail(Fault::Invalid, Tr::tr("Attributes: %1").arg(parsed.error().describe()));
    return validateAttributes(*parsed).map([&] { return *parsed; });
}

Result<QList<UserId>> parseUsers(const QString& text)
{
    static const QRegularExpression separators(R"([\s,;\[\]]+)");
    QList<UserId> users;
    for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
        // Studio's test players have negative ids.
        const auto user = UserId(word.toLongLong());
        if (user == UserId())
            return fail(Fault::Invalid, Tr::tr("“%1” is not a user id.").arg(word));
        if (!users.contains(user))
            users.append(user);
    }
    return checkUserCount(users.size()).map([&] { return users; });
}

tl::unexpected<Error> noSuchStore(const QString& store, QStringList known)
{
    known.removeAll(store);
    QString message = Tr::tr("The store %1 was not found.").arg(printable(store));
    if (!known.isEmpty())
        message += ' ' + Tr::tr("Did you mean %1?").arg(printable(nearestName(store, known)));
    return fail(Fault::NotFound, message);
}

Result<json::Value> parseNumber(const QString& text)
{
    const QString typed = withoutGrouping(text.trimmed());
    json::Value number = json::read((typed.startsWith('+') ? typed.mid(1) : typed).toUtf8());
    if (!number.is(json::Kind::Number))
        return fail(Fault::Invalid, Tr::tr("“%1” is not a number. Write it as in 1200 or -2.5.").arg(text));
    return checkNumbers(number).map([&] { return number; });
}

Result<json::Value> parseAmount(const QString& text)
{
    auto number = parseNumber(text);
    if (!number || !json::Decimal(number->raw()).isInteger())
        return fail(Fault::Invalid, Tr::tr("“%1” is not a whole number. Write it as in 1200 or -5.").arg(text));
    return number;
}

Result<json::Value> parseScore(const QString& text)
{
    return parseAmount(text).and_then([](const json::Value& number) {
        return validateContent({number}, StoreKind::Ordered).map([&] {
            return json::read(QByteArray::number(*number.toInteger()));
        });
    });
}

Result<json::Value> parseNewScore(const QString& text)
{
    if (text.trimmed().startsWith('+'))
        return fail(Fault::Invalid, Tr::tr("This sets the score. To add to it, increment it instead."));
    return parseScore(text);
}

} // namespace sk
