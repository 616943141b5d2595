#include "tests/support/generate.h"

#include "tests/support/check.h"

#include <rapidcheck.h>

namespace sk::test
{

namespace
{

constexpr std::array scalars{
    "0",           "-1",    "1.0",  "1e30",  "9007199254740993", "2.50",        "-0.1E-2",
    "true",        "false", "null", R"("")", R"("007")",         R"("a\"b\\")", R"("\u00e9\ud83d\udc19")",
    R"("é ,:]}")", "[]",    "{}"};
constexpr std::array memberNames{R"("a")", R"("b")",      R"("0")", R"("")",  R"("a/b")",
                                 R"("~")", R"("\u0063")", R"("é")", R"("-")", R"("long name")"};

QByteArray mutatedText(QRandomGenerator& random, const json::Value& value)
{
    if (!value.isContainer() || value.size() == 0)
        return random.bounded(5) == 0 ? randomJson(random, 2) : toBytes(value.raw());
    const bool isArray = value.is(json::Kind::Array);
    json::Builder table(value.kind());
    for (const json::Value& child : value) {
        if (isArray && random.bounded(8) == 0)
            table.item(randomJson(random, 2));
        if (random.bounded(8) > 0)
            table.append(child.rawName(),
                         toView(random.bounded(2) ? mutatedText(random, child) : toBytes(child.raw())));
    }
    if (const QString name = "n" + QString::number(random.bounded(9));
        !isArray && !json::child(value, name) && random.bounded(3) == 0)
        table.raw(name, randomJson(random, 2));
    return table.build();
}

} // namespace

QByteArray randomJson(QRandomGenerator& random, int depth)
{
    if (depth == 0 || (depth < 4 && random.bounded(3) == 0))
        return scalars[random.bounded(quint32(scalars.size()))];
    const bool isArray = random.bounded(3) == 0;
    json::Builder table(isArray ? json::Kind::Array : json::Kind::Object);
    const quint32 odds = random.bounded(10);
    for (const char* name : memberNames) {
        if (random.bounded(12U) <= odds * depth / 4)
            table.append(isArray ? "" : name, toView(randomJson(random, depth - 1)));
    }
    return table.build();
}

json::Value mutated(QRandomGenerator& random, const json::Value& original)
{
    return value(mutatedText(random, original));
}

bool holdsForAll(const std::function<bool(QRandomGenerator&)>& property)
{
    return rc::check([&property] {
        QRandomGenerator random(
            *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<quint32>())));
        return property(random);
    });
}

} // namespace sk::test
