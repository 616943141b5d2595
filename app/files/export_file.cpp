#include "app/files/export_file.h"

#include "app/base/tr.h"
#include "app/base/worker.h"
#include "app/files/csv.h"
#include "app/json/parse.h"
#include "app/json/print.h"
#include "app/saves/save.h"

#include <QFileInfo>
#include <QSaveFile>

#include <filesystem>

namespace sk
{

namespace
{

constexpr auto exportVersion1 = R"(
    CREATE TABLE entries (kind TEXT, store TEXT, scope TEXT, key TEXT, revision TEXT, time TEXT,
                          users TEXT, attributes TEXT, value TEXT, UNIQUE (store, scope, key, kind));
    CREATE TABLE unfinished (identity TEXT))";

sql::Schema exportSchema()
{
    return {.steps = {exportVersion1}, .pageBytes = 16'384}; // the default page holds just one 2 KB entry
}

void removeDatabase(const QString& path)
{
    for (const char* ending : {"", "-wal", "-shm"})
        QFile::remove(path + ending);
}

QByteArrayList cellsOf(const sql::Rows& row, const QList<json::Path>& columns, QList<json::Path>& stillEmpty)
{
    constexpr int valueColumn = 8;
    QByteArrayList cells;
    for (int column = 0; column < valueColumn; ++column)
        cells << row.bytes(column);
    if (columns.isEmpty())
        return cells << row.bytes(valueColumn);
    const json::Value value =
        readable({json::read(row.bytes(valueColumn)), {}, json::read(cells.last())}).value;
    for (const json::Path& path : columns) {
        const json::Value field = path.find(value);
        if (field)
            stillEmpty.removeAll(path);
        cells << (field.is(json::Kind::String) ? field.toString().toUtf8() : toBytes(field.raw()));
    }
    return cells;
}

QByteArray csvHeading(const QList<json::Path>& columns)
{
    QByteArrayList cells{"kind", "store", "scope", "key", "revision", "time", "users", "attributes"};
    if (columns.isEmpty())
        cells << "value";
    for (const json::Path& path : columns)
        cells << path.toString().toUtf8();
    return "\xEF\xBB\xBF" + csv::row(cells); // without the mark, Excel does not read UTF-8
}

} // namespace

Result<ExportFormat> exportFormatOf(const QString& path)
{
    const auto ending = QStringList{"sqlite", "jsonl", "csv"}.indexOf(QFileInfo(path).suffix().toLower());
    if (ending < 0)
        return fail(Fault::Invalid, Tr::tr("The name of an export must end in .sqlite, .jsonl or .csv."));
    return ExportFormat(ending);
}

QString partialPathOf(const QString& path)
{
    return path + ".partial";
}

Result<std::unique_ptr<ExportFile>> ExportFile::open(const QString& path, const QString& identity)
{
    return sql::guarded([&] { return std::make_unique<ExportFile>(path, identity); });
}

void ExportFile::abandon(const QString& path)
{
    removeDatabase(partialPathOf(path));
}

ExportFile::ExportFile(const QString& path, const QString& identity) : m_path(path), m_lock(path + ".busy")
{
    m_lock.setStaleLockTime(0);
    if (!m_lock.tryLock()) {
        throw sql::Failure{(m_lock.error() == QLockFile::LockFailedError
                                ? Tr::tr("Another program is exporting to %1.")
                                : Tr::tr("Cannot write %1. Does its folder exist?"))
                               .arg(path)};
    }
    m_database.emplace(partialPathOf(path), exportSchema());
    m_isFresh = !m_database->integer("SELECT count(*) FROM sqlite_master WHERE name = 'unfinished'") ||
                !m_database->integer("SELECT count(*) FROM unfinished WHERE identity = ?", identity);
    if (!m_isFresh)
        return;
    m_database.reset();
    abandon(path);
    m_database.emplace(partialPathOf(path), exportSchema());
    m_database->run("INSERT INTO unfinished VALUES (?)", identity);
}

Task<Result<>> ExportFile::flush()
{
    return onWorker([this, entries = std::exchange(m_unwritten, {})] { return write(entries); });
}

Result<> ExportFile::write(const QList<Entry>& entries)
{
    const auto put = [this](const Entry& entry) {
        const Address& address = entry.address;
        m_database->run("REPLACE INTO entries VALUES (?, ?, ?, ?, nullif(?, ''), nullif(?, ''), ?, ?, ?)",
                        idOf(address.kind), address.store, address.scope, address.key, entry.revision.text,
                        entry.time == Instant() ? QString() : toRfc3339(entry.time),
                        usersToJson(entry.content.users), json::compact(entry.content.attributes),
                        json::compact(entry.content.value));
    };
    return sql::guarded([&] { m_database->transact([&] { std::ranges::for_each(entries, put); }); });
}

Result<> ExportFile::drop(const std::function<bool(const Entry&)>& isUnwanted)
{
    return sql::guarded([&] {
        QList<qint64> unwanted;
        for (auto row =
                 m_database->query("SELECT rowid, store, scope, key, kind = 'ordered', time FROM entries");
             row.next();) {
            const Address address{row.text(1), row.text(2), row.text(3),
                                  row.integer(4) ? StoreKind::Ordered : StoreKind::Standard};
            if (isUnwanted({.address = address, .time = fromRfc3339(row.text(5)).value_or(Instant())}))
                unwanted << row.integer(0);
        }
        for (const qint64 id : std::as_const(unwanted))
            m_database->run("DELETE FROM entries WHERE rowid = ?", id);
    });
}

Task<Result<QList<json::Path>>> ExportFile::finish(QList<json::Path> columns)
{
    if (const ExportFormat format = *exportFormatOf(m_path); format != ExportFormat::Sqlite) {
        m_emptyColumns = columns;
        auto converted = co_await convert(format, columns);
        m_database.reset();
        co_return converted.map([this] {
            abandon(m_path);
            return m_emptyColumns;
        });
    }
    const auto seal = [this] {
        m_database->seal();
        m_database->run("DROP TABLE unfinished");
        m_database.reset();
        std::error_code error;
        std::filesystem::rename(QFile(partialPathOf(m_path)).filesystemFileName(),
                                QFile(m_path).filesystemFileName(), error);
        if (error)
            throw sql::Failure{
                Tr::tr("Cannot write %1: %2.").arg(m_path, QString::fromStdString(error.message()))};
    };
    const auto sealGuarded = [seal] { return sql::guarded(seal); };
    const auto sealed = co_await onWorker(sealGuarded);
    co_return sealed.map([] { return QList<json::Path>(); });
}

Task<Result<>> ExportFile::convert(ExportFormat format, QList<json::Path> columns)
{
    constexpr qint64 bytesInOneStep = 8 << 20;
    QSaveFile file(m_path);
    const auto failure = [&] {
        return fail(Fault::File, Tr::tr("Cannot write %1: %2.").arg(m_path, file.errorString()));
    };
    if (!file.open(QIODevice::WriteOnly) ||
        !file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner))
        co_return failure();
    if (format == ExportFormat::Csv)
        file.write(csvHeading(columns));
    auto rows = sql::guarded(
        [this] { return m_database->query("SELECT * FROM entries ORDER BY store, scope, key, kind"); });
    if (!rows)
        co_return fail(rows);
    bool more = true;
    const auto writeSome = [&]() -> Result<> {
        for (const qint64 end = file.pos() + bytesInOneStep;
             file.pos() < end && file.error() == QFileDevice::NoError && (more = rows->next());)
            file.write(format == ExportFormat::Csv ? csv::row(cellsOf(*rows, columns, m_emptyColumns))
                                                   : recordIn(*rows) + '\n');
        if (file.error() != QFileDevice::NoError || (!more && !file.commit()))
            return failure();
        return {};
    };
    // In steps, so that closing the window need not wait for the whole file.
    const auto step = [&] { return sql::guarded(writeSome); };
    Result<> done;
    while (done && more)
        done = co_await onWorker(step);
    co_return done;
}

void checkIsExport(sql::Reader& reader, const QString& path)
{
    if (!reader.columnsOf("entries").contains("value"))
        throw sql::Failure{Tr::tr("%1 is not one of Storekeeper's SQLite exports.").arg(path), Fault::Invalid};
    if (reader.formatVersion() > exportSchema().steps.size())
        throw sql::Failure{Tr::tr("%1 was made by a newer Storekeeper.").arg(path)};
}

QByteArray recordIn(const sql::Rows& row)
{
    constexpr std::array names{"kind", "store", "scope",      "key",  "revision",
                               "time", "users", "attributes", "value"};
    constexpr int firstOptional = 4;
    constexpr int firstJson = 6;
    json::Builder record;
    for (int column = 0; column < int(names.size()); ++column) {
        const QByteArray cell = row.bytes(column);
        if (cell.isEmpty() && column >= firstOptional)
            record.raw(names[column], "null");
        else
            record.raw(names[column], column < firstJson ? json::quote(row.text(column)) : cell);
    }
    return record.build();
}

} // namespace sk
