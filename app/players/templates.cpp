#include "app/players/templates.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/json/encoding.h"
#include "app/json/parse.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

constexpr std::array addressNames{&Address::store, &Address::scope, &Address::key};

Result<Template> templateIn(const json::Value& item)
{
    const json::Value key = item["key_template"];
    const json::Value described = key ? key : item["data_store_template"];
    if (!described)
        return fail(Fault::Invalid, Tr::tr("It has neither a key_template nor a data_store_template."));
    const QStringList names =
        key ? QStringList{"data_store_type", "data_store_name", "key_pattern", "scope_pattern"}
            : QStringList{"data_store_type", "data_store_pattern"};
    for (const json::Value& member : described) {
        if (!names.contains(member.name()) || !(member.is(json::Kind::String) || member.is(json::Kind::Null)))
            return fail(Fault::Invalid, Tr::tr("“%1” is not understood. It takes these strings: %2.")
                                            .arg(printable(member.name().left(40)), names.join(", ")));
    }
    const QString type = described["data_store_type"].toString().toUpper();
    if (type != "STANDARD" && type != "ORDERED")
        return fail(Fault::Invalid, Tr::tr("Its data_store_type must be STANDARD or ORDERED."));
    const QString scope = key["scope_pattern"].toString();
    Template parsed{key ? Address{key["data_store_name"].toString(), scope.isEmpty() ? defaultScope : scope,
                                  key["key_pattern"].toString(),
                                  type == "ORDERED" ? StoreKind::Ordered : StoreKind::Standard}
                        : wholeStore(described["data_store_pattern"].toString())};
    return parsed.validate().map([&] { return parsed; });
}

} // namespace

Address Template::placeOf(UserId user) const
{
    Address place = pattern;
    for (const auto name : addressNames)
        (place.*name).replace(userPlaceholder, idText(user));
    return place;
}

std::optional<UserId> Template::userAt(const Address& address) const
{
    for (const auto name : addressNames) {
        const qsizetype start = (pattern.*name).indexOf(userPlaceholder);
        if (start < 0)
            continue;

        // The pattern may go on with digits of its own, so each length is tried.
        constexpr qsizetype longestId = 19;
        const QStringView rest = QStringView(address.*name).mid(start, longestId);
        for (qsizetype length = rest.size(); length > 0; --length) {
            if (const auto user = rest[length - 1].isDigit() ? toUserId(rest.first(length)) : std::nullopt;
                user && liesIn(address, placeOf(*user)))
                return user;
        }
        break;
    }
    return {};
}

Result<> Template::validate() const
{
    if (pattern.store.isEmpty() || (pattern.key.isEmpty() && !pattern.isWholeStore()))
        return fail(Fault::Invalid,
                    Tr::tr("A template needs a store's name and, unless it is for a whole store, a key."));
    const QString names = pattern.store + '\n' + pattern.scope + '\n' + pattern.key;
    if (names.count(userPlaceholder, Qt::CaseInsensitive) != names.count(userPlaceholder))
        return fail(Fault::Invalid,
                    Tr::tr("“%1” must spell {UserId} with exactly these capitals.").arg(pattern.describe()));
    if (!names.contains(userPlaceholder))
        return fail(Fault::Invalid,
                    Tr::tr("“%1” has no {UserId}, so it would name the same data for every player.")
                        .arg(pattern.describe()));
    if (pattern.isOrdered() && hasWildcard(pattern))
        return fail(Fault::Invalid,
                    Tr::tr("“%1” cannot end in *, since ordered stores cannot be searched by prefix.")
                        .arg(pattern.describe()));
    return {};
}

Result<Templates> parseTemplates(const QByteArray& text)
{
    const auto parsed = json::parse(text);
    if (!parsed)
        return fail(Fault::Invalid, parsed.error().describe());
    // Roblox's Configs API hands them out inside "entries".
    const json::Value configs = (*parsed)["entries"] ? (*parsed)["entries"] : *parsed;
    const json::Value list = json::opened(configs["user_data_templates"]);
    if (!list.is(json::Kind::Array))
        return fail(Fault::Invalid, Tr::tr("There is no list called user_data_templates."));
    if (list.size() > mostTemplates)
        return fail(Fault::Invalid, Tr::tr("There can be at most %1 templates.").arg(mostTemplates));
    Templates templates;
    int number = 0;
    for (const json::Value& item : list) {
        ++number;
        const auto one = templateIn(item);
        if (!one)
            return fail(Fault::Invalid, Tr::tr("Template %1: %2").arg(number).arg(one.error().message));
        if (!templates.contains(*one))
            templates << *one;
    }
    return templates;
}

Result<Templates> readTemplates(const QString& path)
{
    return readTextFile(path).and_then([&](const QByteArray& text) {
        return parseTemplates(text).map_error(
            [&](const Error& error) { return Error{error.fault, path + ": " + error.message}; });
    });
}

QByteArray toJson(const Templates& templates)
{
    json::Builder list(json::Kind::Array);
    for (const auto& [pattern] : templates) {
        json::Builder described;
        described.text("data_store_type", pattern.isOrdered() ? "ORDERED" : "STANDARD");
        if (pattern.isWholeStore())
            described.text("data_store_pattern", pattern.store);
        else
            described.text("data_store_name", pattern.store)
                .text("key_pattern", pattern.key)
                .text("scope_pattern", pattern.scope);
        list.item(json::Builder()
                      .raw(pattern.isWholeStore() ? "data_store_template" : "key_template", described.build())
                      .build());
    }
    return json::pretty(json::read(json::Builder().raw("user_data_templates", list.build()).build()));
}

std::optional<UserId> toUserId(QStringView text)
{
    const qint64 id = text.toLongLong();
    return id != 0 && QString::number(id) == text ? std::optional(UserId(id)) : std::nullopt;
}

} // namespace sk
