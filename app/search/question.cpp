#include "app/search/question.h"

#include "app/base/tr.h"
#include "app/files/export_file.h"
#include "app/json/encoding.h"
#include "app/json/parse.h"
#include "app/json/print.h"
#include "app/saves/numbered_saves.h"
#include "app/saves/save.h"
#include "app/search/condition.h"

#include <QFileInfo>
#include <QLocale>

#include <cmath>
#include <zstd.h>

namespace sk
{

namespace
{

QByteArray bytesIn(const sql::Datum& datum)
{
    const auto* bytes = std::get_if<QByteArray>(&datum);
    return bytes ? *bytes : plainText(datum).toLatin1();
}

sql::Datum toDatum(const json::Value& value)
{
    if (!value || value.is(json::Kind::Null))
        return {};
    if (const auto integer = value.toInteger())
        return *integer;
    if (const auto real = json::numberIn(value))
        return std::isnan(*real) ? sql::Datum("nan") : *real;
    return value.is(json::Kind::String) ? value.toString().toUtf8() : json::compact(value);
}

/// A query passes the same row, path and test again and again, so each is parsed only when it changes.
class Arguments
{
public:
    /// A third argument is the entry's attributes, which can say that the value is compressed.
    static bool mayBeCompressed(std::span<const sql::Datum> given)
    {
        return given.size() > 2 && bytesIn(given[2]).contains("Compress");
    }

    json::Value value(std::span<const sql::Datum> given)
    {
        const QByteArray bytes = bytesIn(given[0]);
        if (!m_value || m_value.document().text != bytes)
            m_value = json::read(QByteArray(bytes.constData(), bytes.size()));
        if (!mayBeCompressed(given))
            return m_value;
        const QByteArray attributes = bytesIn(given[2]);
        return readable({m_value, {}, json::read(QByteArray(attributes.constData(), attributes.size()))}).value;
    }

    template <class Parsed>
    const Parsed& parsed(const sql::Datum& text)
    {
        auto& known = std::get<QHash<QByteArray, Parsed>>(m_parsed);
        const QByteArray bytes = bytesIn(text);
        if (const auto found = known.constFind(bytes); found != known.cend())
            return *found;
        const auto fresh = Parsed::parse(toText(toView(bytes)));
        if (!fresh)
            throw sql::Failure{fresh.error().message};
        if (known.size() > 1000)
            known.clear();
        return *known.insert(QByteArray(bytes.constData(), bytes.size()), *fresh);
    }

private:
    json::Value m_value;
    std::tuple<QHash<QByteArray, json::Path>, QHash<QByteArray, ValueTest>> m_parsed;
};

using Given = std::span<const sql::Datum>;

/// SQLite's own JSON paths miss names that are written with escapes, and know nothing of encoded values.
void definePathFunctions(sql::Reader& file)
{
    const auto cache = std::make_shared<Arguments>();
    const auto define = [&file](const char* name, const sql::Reader::Function& function) {
        file.define(name, 2, function);
        file.define(name, 3, function);
    };
    const auto forEachMatch = [cache](Given given, const std::function<void(const json::Value&)>& use) {
        cache->parsed<json::Path>(given[1]).anyMatch(cache->value(given), [&use](const json::Value& found) {
            use(found);
            return false;
        });
    };
    const auto allAt = [forEachMatch](Given given) -> sql::Datum {
        json::Builder all(json::Kind::Array);
        forEachMatch(given, [&all](const json::Value& found) { all.append({}, found.raw()); });
        return all.build();
    };

    define("all_at", allAt);
    define("at", [cache, allAt](Given given) {
        const auto& path = cache->parsed<json::Path>(given[1]);
        return path.hasWildcard() ? allAt(given) : toDatum(path.find(cache->value(given)));
    });
    define("highest_at", [forEachMatch](Given given) {
        json::Value highest;
        forEachMatch(given, [&highest](const json::Value& found) {
            if (json::numberIn(found) >= json::numberIn(highest).value_or(-HUGE_VAL))
                highest = found;
        });
        return toDatum(highest);
    });
    define("holds", [cache](Given given) -> sql::Datum {
        const auto& test = cache->parsed<ValueTest>(given[1]);
        const bool mightHold =
            Arguments::mayBeCompressed(given) || test.mightHoldFor(toView(bytesIn(given[0])));
        return qint64(mightHold && test.holdsFor(cache->value(given)));
    });
}

/// The save that DataStore2 loads, going by its ordered store if the export has that.
std::optional<qint64> newestSaveIn(sql::Reader& file, const QString& store, const QString& scope)
{
    sql::Rows row = file.query(
        "SELECT kind = 'ordered', key, iif(kind = 'ordered', value, '') FROM entries WHERE store = ? AND scope = ?");
    row.bind(1, store);
    row.bind(2, scope);
    std::optional<qint64> pointed;
    QStringList keys;
    while (row.next()) {
        if (!row.integer(0))
            keys << row.text(1);
        else if (row.bytes(1) == row.bytes(2))
            pointed = std::max(pointed.value_or(0), row.integer(1));
        else
            return {};
    }
    return pointed && keys.contains(QString::number(*pointed)) ? pointed : newestAmong(store, keys);
}

void defineStoreFunctions(sql::Reader& file)
{
    const auto text = [](const sql::Datum& datum) { return toText(toView(bytesIn(datum))); };
    file.define("family", 1, [text](Given given) -> sql::Datum { return familyOf(text(given[0])).toUtf8(); });

    const auto newest = std::make_shared<QHash<std::pair<QString, QString>, std::optional<qint64>>>();
    file.define("is_current", 4, [&file, text, newest](Given given) -> sql::Datum {
        const std::pair place(text(given[1]), text(given[2]));
        if (!mayHoldNumberedSaves(place.first))
            return qint64(1);
        if (constexpr qsizetype mostRemembered = 10'000; newest->size() > mostRemembered)
            newest->clear();
        if (!newest->contains(place))
            newest->insert(place, newestSaveIn(file, place.first, place.second));
        const std::optional<qint64> number = newest->value(place);
        return qint64(!number || (text(given[0]) != u"ordered" && text(given[3]) == QString::number(*number)));
    });

    const std::shared_ptr<ZSTD_CCtx> compressor(ZSTD_createCCtx(), ZSTD_freeCCtx);
    file.define("compressed_size", 1, [compressor](Given given) -> sql::Datum {
        const QByteArray bytes = bytesIn(given[0]);
        QByteArray room(qsizetype(ZSTD_compressBound(bytes.size())), Qt::Uninitialized);
        return std::min<qint64>(
            bytes.size(), qint64(ZSTD_compressCCtx(compressor.get(), room.data(), room.size(),
                                                   bytes.constData(), bytes.size(), ZSTD_CLEVEL_DEFAULT)));
    });
}

} // namespace

Question sqlQuestion(const QString& sql)
{
    return [sql](sql::Reader& file, const Answers& answers) {
        sql::Rows rows = file.query(sql);
        const QStringList names = rows.columns();
        answers.columns(names);
        while (rows.next()) {
            ResultRow row;
            row.reserve(names.size());
            for (int column = 0; column < names.size(); ++column)
                row.push_back(rows.datum(column));
            answers.row(std::move(row));
        }
    };
}

Result<> askExport(const QString& path, const Question& question, const Answers& answers,
                   const std::atomic<bool>* stop)
{
    if (QFileInfo::exists(path) && !sql::Reader::recognises(path))
        return fail(Fault::Invalid,
                    Tr::tr("%1 cannot be searched. Export to a .sqlite file for that.").arg(path));
    Result<> done = sql::guarded([&] {
        sql::Reader file(path, stop);
        checkIsExport(file, path);
        definePathFunctions(file);
        defineStoreFunctions(file);
        question(file, answers);
        if (!file.columnsOf("unfinished").isEmpty())
            throw sql::Failure{Tr::tr("%1 is an unfinished export, so this answer is incomplete.").arg(path),
                               Fault::Incomplete};
    });
    return !done && stop && *stop ? fail(Fault::Cancelled, {}) : done;
}

QString plainText(const sql::Datum& datum)
{
    if (const auto* integer = std::get_if<qint64>(&datum))
        return QString::number(*integer);
    if (const auto* real = std::get_if<double>(&datum))
        return QString::number(*real, 'g', QLocale::FloatingPointShortest);
    const auto* text = std::get_if<QByteArray>(&datum);
    return text ? toText(toView(*text)) : QString();
}

QByteArray toJson(const sql::Datum& datum)
{
    const QByteArray number =
        std::holds_alternative<QByteArray>(datum) ? QByteArray() : plainText(datum).toLatin1();
    if (std::holds_alternative<std::monostate>(datum))
        return "null";
    return json::read(number) ? number : json::quote(plainText(datum));
}

} // namespace sk
