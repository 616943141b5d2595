#include "app/files/import_file.h"

#include "app/base/tr.h"
#include "app/core/validation.h"
#include "app/files/export_file.h"
#include "app/json/print.h"

#include <QFile>
#include <QRegularExpression>

namespace sk
{

namespace
{

class LinesFile : public ImportFile
{
public:
    explicit LinesFile(const QString& path) : m_file(path) {}

    Result<> open()
    {
        if (!m_file.open(QIODevice::ReadOnly))
            return unreadable();
        const QByteArray start = m_file.peek(4);
        const auto encoding = QStringConverter::encodingForData(start);
        if (encoding.value_or(QStringConverter::Utf8) != QStringConverter::Utf8)
            return fail(Fault::Invalid,
                        Tr::tr("%1 is not UTF-8 text. Save it as UTF-8.").arg(m_file.fileName()));
        m_next = encoding ? 3 : 0;
        return {};
    }

    Result<std::optional<Line>> next() override
    {
        while (m_next < m_file.size()) {
            const qint64 position = m_next;
            ++m_number;
            const auto text = at(position);
            if (!text)
                return fail(text);
            m_next = m_file.pos();
            if (!text->trimmed().isEmpty())
                return Line{position, m_number, *text};
        }
        return std::nullopt;
    }

    Result<QByteArray> at(qint64 position) override
    {
        if (m_file.pos() != position && !m_file.seek(position))
            return unreadable();
        QByteArray text;
        while (!text.endsWith('\n') && !m_file.atEnd()) {
            const qint64 size = m_file.readLine(m_block.data(), m_block.size());
            if (size <= 0)
                return unreadable();
            if (text.append(m_block.data(), size).size() > longestRecord)
                return fail(Fault::Invalid, Tr::tr("Line %1 of %2 is longer than %3.")
                                                .arg(m_number)
                                                .arg(m_file.fileName(), describeSize(longestRecord)));
        }
        return text;
    }

    bool isIncomplete() const override { return m_file.fileName().endsWith(partialPathOf({})); }

private:
    tl::unexpected<Error> unreadable() const
    {
        return fail(Fault::File, Tr::tr("Cannot read %1: %2.").arg(m_file.fileName(), m_file.errorString()));
    }

    QFile m_file;
    QByteArray m_block{65'536, Qt::Uninitialized};
    qint64 m_next = 0;
    qint64 m_number = 0;
};

class TableFile : public ImportFile
{
public:
    explicit TableFile(const QString& path) : m_reader(path)
    {
        const QStringList dumped = m_reader.columnsOf("datastore");
        if (dumped.isEmpty()) {
            checkIsExport(m_reader, path);
            m_select =
                "SELECT kind, store, scope, key, revision, time, users, attributes, value, rowid FROM entries";
        } else {
            const auto optional = [&](const QString& column) {
                return dumped.contains(column) ? column : "NULL";
            };
            m_select =
                QString(
                    "SELECT 'standard', datastore_name, %1, key_name, %2, NULL, %3, %4, data_raw, rowid FROM datastore")
                    .arg(optional("scope"), optional("version"), optional("userids"), optional("attributes"));
        }
        for (const QString table : {"unfinished", "datastore_pending", "datastore_enumerate"})
            m_isIncomplete |=
                !m_reader.columnsOf(table).isEmpty() && m_reader.query("SELECT 1 FROM " + table).next();
        m_rows.emplace(m_reader.query(m_select));
    }

    Result<std::optional<Line>> next() override
    {
        return sql::guarded([this] {
            constexpr int rowid = 9;
            return m_rows->next()
                       ? std::optional(Line{m_rows->integer(rowid), m_rows->integer(rowid), recordIn(*m_rows)})
                       : std::nullopt;
        });
    }

    Result<QByteArray> at(qint64 position) override
    {
        return sql::guarded([&] {
            sql::Rows row = m_reader.query(m_select + " WHERE rowid = ?");
            row.bind(1, position);
            return row.next() ? recordIn(row) : QByteArray();
        });
    }

    bool isIncomplete() const override { return m_isIncomplete; }

private:
    sql::Reader m_reader;
    QString m_select;
    std::optional<sql::Rows> m_rows;
    bool m_isIncomplete = false;
};

bool isGiven(const json::Value& field)
{
    return field && !field.is(json::Kind::Null);
}

Result<> checkFields(const json::Value& record)
{
    const auto wrong = [](const QString& why) { return fail(Fault::Invalid, why); };
    if (!record.is(json::Kind::Object) || !isGiven(record["value"]))
        return wrong(Tr::tr("A record must be an object with a “store”, a “key” and a “value”."));
    for (const char* name : {"kind", "store", "scope", "key"}) {
        if (isGiven(record[name]) && !record[name].is(json::Kind::String))
            return wrong(Tr::tr("“%1” must be a string.").arg(name));
    }
    // Records may gain fields, so others pass; but these would be metadata that is silently lost.
    for (const json::Value& field : record) {
        static const QRegularExpression nearMiss(
            "^(?!users$|attributes$|scope$|kind$)(?i:users?|user_?ids|attributes?|metadata|scope|kind)$");
        if (field.name().contains(nearMiss))
            return wrong(
                Tr::tr(
                    "“%1” is not a field of a record. It has kind, store, scope, key, users, attributes and value.")
                    .arg(field.name()));
    }
    if (const QString kind = record["kind"].toString();
        !kind.isEmpty() && kind != "standard" && kind != "ordered")
        return wrong(Tr::tr("“kind” must be standard or ordered."));
    if (const json::Value users = record["users"];
        isGiven(users) && (!users.is(json::Kind::Array) || usersFromJson(users).contains(UserId())))
        return wrong(Tr::tr("“users” must be a list of user ids."));
    if (isGiven(record["attributes"]) && !record["attributes"].isMap())
        return wrong(Tr::tr("“attributes” must be an object."));
    return {};
}

} // namespace

Result<std::unique_ptr<ImportFile>> ImportFile::open(const QString& path)
{
    if (path.isEmpty())
        return fail(Fault::Invalid, Tr::tr("Choose a file to import."));
    if (sql::Reader::recognises(path))
        return sql::guarded([&]() -> std::unique_ptr<ImportFile> { return std::make_unique<TableFile>(path); });
    if (exportFormatOf(path) == ExportFormat::Csv)
        return fail(Fault::Invalid, Tr::tr("CSV cannot be imported. Export to .sqlite or .jsonl instead."));
    auto file = std::make_unique<LinesFile>(path);
    return file->open().map([&]() -> std::unique_ptr<ImportFile> { return std::move(file); });
}

Result<Entry> parseRecord(const QByteArray& text, const QString& otherStore)
{
    const json::Value record = json::read(text);
    if (!record && text.trimmed().size() == 1)
        return fail(Fault::Invalid, Tr::tr("In JSON Lines, each record is on one line of its own."));
    if (!record)
        return fail(Fault::Invalid, Tr::tr("It is not JSON: %1.").arg(json::parse(text).error().cause));
    if (const auto sound = checkFields(record); !sound)
        return fail(sound);
    Entry entry = Entry::fromRecord(record);
    if (entry.address.scope.isEmpty())
        entry.address.scope = defaultScope;
    if (entry.address.store.isEmpty())
        entry.address.store = otherStore;
    Address target = entry.address;
    if (!otherStore.isEmpty())
        target.store = otherStore;
    return validateNewAddress(target)
        .and_then([&] { return validateContent(entry.content, target.kind); })
        .map([&] { return entry; });
}

} // namespace sk
