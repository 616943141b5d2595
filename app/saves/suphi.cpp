#include "app/saves/suphi.h"

#include "app/base/tr.h"
#include "app/json/compare.h"
#include "app/json/decimal.h"
#include "app/json/items.h"
#include "app/json/pointer.h"
#include "app/json/print.h"

#include <QHash>
#include <boost/multiprecision/cpp_int.hpp>
#include <list>
#include <ranges>

namespace sk::suphi
{

namespace
{

using boost::multiprecision::cpp_int;
using json::Kind;

/// Numbers are written lowest digit first.
constexpr std::string_view digits =
    "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!$%&',./:;=?@[]^_`{}~";
constexpr size_t mostDigits = 180; // past the largest double
constexpr char ending = '\x7f';

struct Settings {
    qint64 level = 2;
    qint64 decimals = 3;

    explicit Settings(const Content& content)
    {
        const json::Value given = content.attributes["Compress"];
        level = given["Level"].toInteger().value_or(level);
        decimals = std::clamp<qint64>(given["Decimals"].toInteger().value_or(decimals), 0, 30);
    }
};

/// Where one value lies in the string. There is one for each node of the JSON, in the same order.
struct Span {
    std::string_view key;
    std::string_view text;
};

/// A stored string, read as JSON.
class Reading
{
public:
    explicit Reading(const Content& content)
        : m_stored(content.value.is(Kind::String) ? json::unquote(content.value.raw()) : std::string()),
          m_rest(m_stored), m_decimals(Settings(content).decimals)
    {
        const auto text = isCompressed(content) ? readValue({}, 0) : std::nullopt;
        if (text && m_rest.empty())
            m_value = json::parse(*text).value_or(json::Value());
    }
    Q_DISABLE_COPY_MOVE(Reading)

    /// Absent if the string is not Suphi's.
    const json::Value& value() const { return m_value; }
    const Span& spanOf(const json::Value& part) const { return m_spans[part.index()]; }

private:
    std::string_view since(std::string_view start) const
    {
        return start.substr(0, start.size() - m_rest.size());
    }

    std::optional<QByteArray> readValue(std::string_view key, int depth)
    {
        const size_t index = m_spans.size();
        const std::string_view start = m_rest;
        m_spans.push_back({key});
        const bool isTable = m_rest.starts_with('*') || m_rest.starts_with('|');
        auto text = isTable && depth < json::maxDepth ? readTable(depth) : readPlain();
        m_spans[index].text = since(start);
        return text;
    }

    std::optional<QByteArray> readPlain()
    {
        if (m_rest.empty())
            return {};
        const char mark = m_rest.front();
        m_rest.remove_prefix(1);
        if (mark == '+' || mark == '-')
            return mark == '+' ? "true" : "false";

        if (mark == '#') {
            const size_t end = m_rest.find(ending);
            if (end == std::string_view::npos)
                return {};
            return json::quote(toText(std::exchange(m_rest, m_rest.substr(end + 1)).substr(0, end)));
        }

        const std::string_view written = m_rest.substr(0, m_rest.find_first_not_of(digits));
        if (std::string_view("><)(").find(mark) == std::string_view::npos || written.empty() ||
            written.size() > mostDigits)
            return {};
        m_rest.remove_prefix(written.size());
        cpp_int magnitude = 0;
        for (const char digit : std::views::reverse(written))
            magnitude = magnitude * digits.size() + digits.find(digit);
        const std::string number = (mark == '<' || mark == '(' ? "-" : "") + magnitude.str();
        if (mark == '>' || mark == '<')
            return toBytes(number);
        return json::add(number + "e-" + std::to_string(m_decimals), "0");
    }

    /// A table whose keys count from 1 is a list, however it is written.
    std::optional<QByteArray> readTable(int depth)
    {
        const bool hasKeys = m_rest.front() == '*';
        m_rest.remove_prefix(1);
        QByteArrayList names;
        QByteArrayList values;
        bool isList = true;
        while (!m_rest.starts_with(ending)) {
            const std::string_view start = m_rest;
            const QByteArray next = QByteArray::number(values.size() + 1);
            const auto key = hasKeys ? readPlain() : next;
            const auto value = key ? readValue(since(start), depth + 1) : std::nullopt;
            if (!value || key == "true" || key == "false")
                return {};
            isList &= key == next;
            names << (key->startsWith('"') ? *key : '"' + *key + '"');
            values << *value;
        }
        m_rest.remove_prefix(1);

        json::Builder table(isList ? Kind::Array : Kind::Object);
        for (qsizetype i = 0; i < values.size(); ++i)
            table.append(isList ? std::string_view() : toView(names[i]), toView(values[i]));
        return table.build();
    }

    std::string m_stored;
    std::string_view m_rest;
    qint64 m_decimals;
    std::vector<Span> m_spans;
    json::Value m_value;
};

/// What stands in the same place of a stored version.
struct Precedent {
    const Reading* reading;
    json::Value value;

    const Span& span() const { return reading->spanOf(value); }
};
using Precedents = std::vector<Precedent>;

class Writing
{
public:
    explicit Writing(const Settings& settings) : m_settings(settings) {}
    const std::string& text() const { return m_text; }

    Result<> write(const json::Value& value, const Precedents& precedents)
    {
        for (const Precedent& precedent : precedents) {
            if (json::equal(precedent.value, value)) {
                m_text += precedent.span().text;
                return {};
            }
        }

        switch (value.kind()) {
        case Kind::Null: return fail(Fault::Invalid, Tr::tr("Suphi's compression cannot store null."));
        case Kind::Boolean: m_text += value.isTrue() ? '+' : '-'; return {};
        case Kind::Number: return writeNumber(value.raw());
        case Kind::String: return writeString(json::unquote(value.raw()));
        case Kind::Array: return writeList(value, precedents);
        case Kind::Object: break;
        }
        return writeMembers(value, precedents);
    }

private:
    Result<> writeNumber(std::string_view text)
    {
        const json::Decimal number(text);
        const qint64 zeros = number.exponent + (number.isInteger() ? 0 : m_settings.decimals);
        if (zeros < 0 || zeros > 400)
            return fail(Fault::Invalid,
                        Tr::tr("%1 cannot be stored: this save rounds to a fixed number of decimals (%2).")
                            .arg(toText(text.substr(0, 40)))
                            .arg(m_settings.decimals));

        m_text += (number.isInteger() ? "><" : ")(")[number.negative ? 1 : 0];
        cpp_int rest(number.digits.empty() ? "0" : number.digits + std::string(zeros, '0'));
        do {
            m_text += digits[size_t(rest % digits.size())];
            rest /= digits.size();
        } while (rest > 0);
        return {};
    }

    Result<> writeString(const std::string& text)
    {
        if (text.find(ending) != std::string::npos)
            return fail(Fault::Invalid, Tr::tr("Suphi's compression cannot store the character U+007F."));
        m_text += '#' + text + ending;
        return {};
    }

    Result<> writeList(const json::Value& list, const Precedents& precedents)
    {
        // An item may have moved, so it is looked for by its meaning or its id before its position.
        const auto keyOf = [id = json::ItemId::of({list})](const json::Value& item) {
            return id && id->isIn(item) ? id->keyOf(item) : json::fingerprint(item);
        };
        QHash<size_t, Precedents> byKey;
        QHash<qsizetype, Precedents> byPosition;
        for (const auto& [reading, old] : precedents) {
            qsizetype position = 0;
            for (const json::Value& item : old) {
                if (Precedents& same = byKey[keyOf(item)]; same.empty() || same.back().reading != reading)
                    same.push_back({reading, item});
                byPosition[position++].push_back({reading, item});
            }
        }

        const bool hasKeys = m_settings.level < 2 || list.size() == 0;
        m_text += hasKeys ? '*' : '|';
        qsizetype position = 0;
        for (const json::Value& item : list) {
            if (hasKeys)
                writeNumber(std::to_string(position + 1));
            if (auto written = write(item, byKey.value(keyOf(item), byPosition.value(position++))); !written)
                return written;
        }
        m_text += ending;
        return {};
    }

    Result<> writeMembers(const json::Value& object, const Precedents& precedents)
    {
        QHash<QString, Precedents> byName;
        bool hasNumberKeys = false;
        for (const auto& [reading, old] : precedents) {
            for (const json::Value& member : old.is(Kind::Object) ? old : json::Value())
                byName[member.name()].push_back({reading, member});
            for (const json::Value& member : old)
                hasNumberKeys |= !reading->spanOf(member).key.starts_with('#');
        }

        m_text += '*';
        for (const json::Value& member : object) {
            const Precedents same = byName.value(member.name());
            Result<> written;
            if (!same.empty())
                m_text += same.front().span().key;
            else if (hasNumberKeys && json::toPosition(member.name()))
                written = writeNumber(json::unquote(member.rawName()));
            else
                written = writeString(json::unquote(member.rawName()));

            if (written = written.and_then([&] { return write(member, same); }); !written)
                return written;
        }
        m_text += ending;
        return {};
    }

    Settings m_settings;
    std::string m_text;
};

} // namespace

bool isCompressed(const Content& content)
{
    return content.exists() && content.attributes["Compress"].isContainer();
}

Content decompressed(Content content)
{
    if (!isCompressed(content))
        return content;
    if (const Reading reading(content); reading.value())
        content.value = reading.value();
    return content;
}

Result<Content> compressed(Content content, const QList<Content>& like)
{
    if (!isCompressed(content) || Reading(content).value())
        return content;

    const Settings settings(content);
    std::list<Reading> readings;
    Precedents precedents;
    for (const Content& stored : like) {
        const Reading& reading = readings.emplace_back(stored);
        if (reading.value() && Settings(stored).decimals == settings.decimals)
            precedents.push_back({&reading, reading.value()});
        else if (!reading.value() && isCompressed(stored) && stored.value.is(Kind::String) &&
                 stored.value.raw() == content.value.raw())
            return content; // it was never understood, so it is not compressed twice
    }

    Writing writing(settings);
    return writing.write(content.value, precedents).map([&] {
        content.value = json::read(json::quote(toText(writing.text())));
        return content;
    });
}

} // namespace sk::suphi
