#include "app/search/question.h"

#include "app/base/tr.h"
#include "app/files/export_file.h"
#include "app/json/parse.h"
#include "app/json/print.h"
#include "app/saves/encoding.h"
#include "app/search/condition.h"

#include <QFileInfo>
#include <QLocale>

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
    if (const auto real = value.toDouble())
        return *real;
    return value.is(json::Kind::String) ? value.toString().toUtf8() : json::compact(value);
}

/// A query passes the same row, path and test again and again, so each is parsed only when it changes.
class Arguments
{
public:
    const json::Value& value(const sql::Datum& text)
    {
        const QByteArray bytes = bytesIn(text);
        if (!m_value || m_value.document().text != bytes)
            m_value = json::read(QByteArray(bytes.constData(), bytes.size()));
        return m_value;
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
    std::tuple<QHash<QByteArray, json::Pointer>, QHash<QByteArray, ValueTest>> m_parsed;
};

/// SQLite's own JSON paths miss names that are written with escapes, and know nothing of encoded values.
void defineFunctions(sql::Reader& file)
{
    using Given = std::span<const sql::Datum>;
    const auto cache = std::make_shared<Arguments>();
    const auto allAt = [cache](Given given) -> sql::Datum {
        json::Builder all(json::Kind::Array);
        anyAt(cache->value(given[0]), cache->parsed<json::Pointer>(given[1]), [&all](const json::Value& found) {
            all.append({}, found.raw());
            return false;
        });
        return all.build();
    };
    file.define("all_at", 2, allAt);
    file.define("at", 2, [cache, allAt](Given given) {
        const json::Pointer& path = cache->parsed<json::Pointer>(given[1]);
        return path.steps().contains(u"*") ? allAt(given) : toDatum(findDecoding(cache->value(given[0]), path));
    });
    file.define("holds", 2, [cache](Given given) -> sql::Datum {
        const auto& test = cache->parsed<ValueTest>(given[1]);
        return qint64(test.mightHoldFor(toView(bytesIn(given[0]))) && test.holdsFor(cache->value(given[0])));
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
        defineFunctions(file);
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
