#include "app/search/survey.h"

#include "app/base/tr.h"
#include "app/json/encoding.h"
#include "app/json/parse.h"
#include "app/saves/save.h"

#include <cmath>
#include <map>
#include <ranges>

namespace sk
{

namespace
{

constexpr size_t mostNames = 200;
constexpr int deepestSurveyed = 16;
constexpr qint64 mostPaths = 200'000;
constexpr std::array bandSteps{1.0, 2.0, 5.0};

/// Where band `size` starts, going away from zero.
double bandEdge(int size)
{
    return bandSteps[(size - 1) % 3] * std::pow(10.0, (size - 1) / 3); // NOLINT(bugprone-integer-division)
}

/// Band 0 is between -1 and 1; then come 1 to 2, 2 to 5, 5 to 10 and so on, mirrored below zero.
int bandOf(double number)
{
    const double size = std::min(std::abs(number), 1e308);

    static const std::vector<double> edges = [] {
        std::vector<double> all;
        for (int band = 1; std::isfinite(bandEdge(band)); ++band)
            all.push_back(bandEdge(band));
        return all;
    }();
    const auto band = int(std::ranges::upper_bound(edges, size) - edges.begin());
    return number < 0 ? -band : band;
}

sql::Datum numberDatum(double number)
{
    return std::abs(number) < 1e18 && number == std::trunc(number) ? sql::Datum(qint64(number))
                                                                   : sql::Datum(number);
}

struct Spread {
    std::map<int, qint64> bands;
    double min = INFINITY;
    double max = -INFINITY;

    void add(double number)
    {
        if (std::isnan(number))
            return;
        ++bands[bandOf(number)];
        min = std::min(min, number);
        max = std::max(max, number);
    }

    qint64 at(int band) const { return bands.contains(band) ? bands.at(band) : 0; }
    qint64 tallest() const { return std::ranges::max(bands | std::views::values); }
    /// On a square-root scale, so that a few outliers can be seen beside a crowd.
    int height(int band, int full) const
    {
        return int(std::ceil(full * std::sqrt(double(at(band)) / double(tallest()))));
    }

    QByteArray sparkline() const
    {
        QString line;
        for (int band = bands.begin()->first; band <= bands.rbegin()->first && line.size() < 60; ++band)
            line += at(band) > 0 ? QChar(u'▁' + height(band, 8) - 1) : QChar(u'·');
        return line.toUtf8();
    }
};

class PathTally
{
public:
    void add(const json::Value& stored, qint64 entry, int depth, qint64& paths)
    {
        const auto number = json::numberIn(stored);
        const json::Value value = json::opened(stored);
        m_entries += std::exchange(m_lastEntry, entry) == entry ? 0 : 1;
        ++m_kinds[size_t(number ? json::Kind::Number : value.kind())];
        if (number)
            m_spread.add(*number);
        if (number || depth == deepestSurveyed)
            return;
        for (const json::Value& item : value) {
            const std::string_view literal = m_isMap ? std::string_view() : item.rawName();
            const auto known = m_children.find(literal.empty() ? "*" : literal.substr(1, literal.size() - 2));
            const bool isKnown = known != m_children.end() && literal.find('\\') == std::string_view::npos;
            (isKnown ? known->second : childNamed(literal, paths)).add(item, entry, depth + 1, paths);
            if (m_children.size() > mostNames)
                collapse(paths);
        }
    }

    void report(const QByteArray& store, const QByteArray& path, qint64 total, const Answers& answers) const
    {
        constexpr std::array names{"null", "boolean", "number", "string", "array", "object"};
        const bool isMixed = std::ranges::count(m_kinds, 0) + 1 < std::ssize(m_kinds);
        QByteArrayList types;
        for (size_t kind = 0; kind < names.size(); ++kind) {
            if (m_kinds[kind] > 0)
                types << names[kind] + (isMixed ? ' ' + QByteArray::number(m_kinds[kind]) : QByteArray());
        }
        const qint64 entries = std::min(m_entries, total);
        ResultRow row{store, path, types.join(", "), entries,
                      numberDatum(std::round(1000.0 * double(entries) / double(total)) / 10)};
        if (!m_spread.bands.empty())
            row.insert(row.end(), {numberDatum(m_spread.min), numberDatum(m_spread.max), m_spread.sparkline()});
        row.resize(8);
        answers.row(std::move(row));
        for (const auto& [name, child] : m_children)
            child.report(store, path + (name == "*" ? "/*" : json::Pointer{toText(name)}.toString().toUtf8()),
                         total, answers);
    }

    qint64 entries() const { return m_entries; }

private:
    PathTally& childNamed(std::string_view literal, qint64& paths)
    {
        const auto [child, isNew] = m_children.try_emplace(literal.empty() ? "*" : json::unquote(literal));
        if (isNew && ++paths > mostPaths)
            throw sql::Failure{Tr::tr("These entries have more than %1 paths. Survey fewer of them.")
                                   .arg(describeCount(mostPaths)),
                               Fault::Invalid};
        return child->second;
    }

    /// An object with this many names is a map by id, and its members are all of one sort.
    void collapse(qint64& paths)
    {
        m_isMap = true;
        auto children = std::exchange(m_children, {});
        for (auto& child : children | std::views::values)
            m_children["*"].absorb(child, paths);
        m_children["*"].m_entries = m_entries;
        m_children["*"].m_lastEntry = m_lastEntry;
    }

    void absorb(PathTally& other, qint64& paths)
    {
        --paths;
        m_entries += other.m_entries;
        for (size_t kind = 0; kind < m_kinds.size(); ++kind)
            m_kinds[kind] += other.m_kinds[kind];
        for (const auto& [band, count] : other.m_spread.bands)
            m_spread.bands[band] += count;
        m_spread.min = std::min(m_spread.min, other.m_spread.min);
        m_spread.max = std::max(m_spread.max, other.m_spread.max);
        for (auto& [name, child] : other.m_children)
            m_children[name].absorb(child, paths);
    }

    qint64 m_entries = 0;
    qint64 m_lastEntry = -1;
    std::array<qint64, 6> m_kinds{};
    Spread m_spread;
    bool m_isMap = false;
    std::map<std::string, PathTally, std::less<>> m_children;
};

void forEachValue(sql::Reader& file, const Filter& filter,
                  const std::function<void(const QByteArray& store, const json::Value&)>& use)
{
    for (sql::Rows row =
             file.query("SELECT family(store), value, attributes FROM entries WHERE " + filter.toSql());
         row.next();) {
        if (const json::Value value = json::read(row.bytes(1)))
            use(row.bytes(0),
                value.is(json::Kind::String) ? readable({value, {}, json::read(row.bytes(2))}).value : value);
    }
}

} // namespace

Question survey(const Filter& filter)
{
    return [filter](sql::Reader& file, const Answers& answers) {
        answers.columns({"store", "path", "types", "entries", "percent", "min", "max", "histogram"});
        std::map<QByteArray, PathTally> stores;
        qint64 entry = 0;
        qint64 paths = 0;
        forEachValue(file, filter, [&](const QByteArray& store, const json::Value& value) {
            stores[store].add(value, ++entry, 0, paths);
        });
        for (const auto& [store, tally] : stores)
            tally.report(store, {}, tally.entries(), answers);
    };
}

Question histogram(const Filter& filter, const json::Path& path)
{
    return [filter, path](sql::Reader& file, const Answers& answers) {
        answers.columns({"from", "to", "count", "histogram"});
        Spread spread;
        forEachValue(file, filter, [&](const QByteArray&, const json::Value& value) {
            path.anyMatch(value, [&spread](const json::Value& found) {
                if (const auto number = json::numberIn(found))
                    spread.add(*number);
                return false;
            });
        });
        if (spread.bands.empty())
            return;
        for (int band = spread.bands.begin()->first; band <= spread.bands.rbegin()->first; ++band) {
            const double from = band > 0 ? bandEdge(band) : -bandEdge(1 - band);
            const double to = band < 0 ? -bandEdge(-band) : bandEdge(band + 1);
            answers.row({numberDatum(from), numberDatum(to), spread.at(band),
                         QString(spread.height(band, 40), u'█').toUtf8()});
        }
    };
}

} // namespace sk
