#include "app/files/csv.h"

#include "app/base/text.h"
#include "app/json/parse.h"

#include <QScopeGuard>

#include <csv.h>

namespace sk::csv
{

namespace
{

bool looksLikeFormula(const QByteArray& cell)
{
    const QByteArray text = cell.trimmed();
    if (cell.startsWith('\t') || cell.startsWith('\r'))
        return true;
    return !text.isEmpty() && QByteArray("=+-@").contains(text.front()) &&
           !json::read(cell).is(json::Kind::Number);
}

/// As many as a spreadsheet has. The rest of a row is not looked at.
constexpr qsizetype mostColumns = 16'384;

struct Reading {
    const std::function<bool(const QStringList&, qint64)>& use;
    QStringList cells;
    qint64 line = 1;
    qint64 breaksInCells = 0;
    int lastEnding = 0;
    bool wantsMore = true;

    static void endCell(void* bytes, size_t size, void* self)
    {
        const std::string_view text(static_cast<const char*>(bytes), size);
        if (static_cast<Reading*>(self)->cells.size() < mostColumns)
            static_cast<Reading*>(self)->cells << toText(text);
        static_cast<Reading*>(self)->breaksInCells += std::ranges::count(text, '\n');
    }

    static void endRow(int ending, void* self)
    {
        auto& reading = *static_cast<Reading*>(self);
        const bool finishesCrLf = ending == '\n' && reading.lastEnding == '\r' && reading.cells.isEmpty();
        if (reading.wantsMore && !std::ranges::all_of(reading.cells, &QString::isEmpty))
            reading.wantsMore = reading.use(reading.cells, reading.line);
        reading.line += std::exchange(reading.breaksInCells, 0) + (finishesCrLf ? 0 : 1);
        reading.lastEnding = ending;
        reading.cells.clear();
    }
};

} // namespace

void read(const QByteArray& text, char separator, const std::function<bool(const QStringList&, qint64)>& use,
          Spaces spaces)
{
    constexpr qsizetype block = 16'384;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const auto release = qScopeGuard([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    if (spaces == Spaces::Kept)
        csv_set_space_func(&parser, [](unsigned char) { return 0; });
    csv_set_blk_size(&parser, size_t(text.size()) + 1); // libcsv grows its buffer in steps of this
    Reading reading{use};
    for (qsizetype at = 0; at < text.size() && reading.wantsMore; at += block)
        csv_parse(&parser, text.constData() + at, std::min(block, text.size() - at), Reading::endCell,
                  Reading::endRow, &reading);
    csv_fini(&parser, Reading::endCell, Reading::endRow, &reading);
}

QString exactCell(QString text)
{
    return text.startsWith('"') || text != text.trimmed() ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QByteArray row(const QByteArrayList& cells)
{
    QByteArrayList quoted;
    for (const QByteArray& cell : cells) {
        const QByteArray safe = looksLikeFormula(cell) ? '\'' + cell : cell;
        QByteArray& written = quoted.emplace_back(2 * safe.size() + 2, Qt::Uninitialized);
        written.truncate(qsizetype(csv_write(written.data(), written.size(), safe.constData(), safe.size())));
    }
    return quoted.join(',') + "\r\n";
}

QString unguarded(const QString& cell)
{
    return cell.startsWith('\'') && looksLikeFormula(cell.mid(1).toUtf8()) ? cell.mid(1) : cell;
}

} // namespace sk::csv
