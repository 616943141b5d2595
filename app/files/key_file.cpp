#include "app/files/key_file.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/files/csv.h"

#include <QRegularExpression>
#include <QSet>

namespace sk
{

namespace
{

/// Titles and the heading are looked for in this many rows.
constexpr qsizetype openingRows = 30;
constexpr char noSeparator = '\x1f';

struct Row {
    QStringList cells;
    qint64 line = 0;
};

struct Layout {
    qint64 firstLine = 0;
    qsizetype key = 0;
    qsizetype store = -1;
    qsizetype scope = -1;
};

QList<Row> opening(const QByteArray& text, char separator)
{
    QList<Row> rows;
    csv::read(text, separator, [&rows](const QStringList& cells, qint64 line) {
        rows << Row{cells, line};
        return rows.size() < openingRows;
    });
    return rows;
}

/// "User ID", "user_id" and "UserId" are one heading.
QString plainHeading(const QString& cell)
{
    static const QRegularExpression ornament(R"([\s_.:#-])");
    return cell.left(60).toLower().remove(ornament);
}

/// How surely a heading names the keys: 0 not at all.
int rankOf(const QString& cell)
{
    static const std::array headings{
        QRegularExpression("^ids?$"), QRegularExpression("^(roblox)?(user|player|u)(id)?s?$"),
        QRegularExpression("^(roblox)?(user|player)ids?$"),
        QRegularExpression("^(entry|data|datastore|player|save)?key(s|name|id)?$")};
    const QString heading = plainHeading(cell);
    for (auto rank = int(headings.size()); rank > 0; --rank) {
        if (heading.contains(headings[rank - 1]))
            return rank;
    }
    return 0;
}

/// The one that divides the last rows, since a title above them may hold any punctuation.
char separatorOf(const QByteArray& text)
{
    if (text.startsWith("sep=") && text.size() > 4)
        return text[4];
    for (const char separator : {'\t', ';', ','}) {
        const QList<Row> rows = opening(text, separator);
        const auto divided = std::ranges::count_if(rows, [](const Row& row) { return row.cells.size() > 1; });
        const bool hasHeading = std::ranges::any_of(rows, [](const Row& row) {
            return row.cells.size() > 1 && std::ranges::any_of(row.cells, rankOf);
        });
        if (hasHeading || (divided > 0 && rows.last().cells.size() > 1 &&
                           (2 * divided > rows.size() || rows[rows.size() - 2].cells.size() > 1)))
            return separator;
    }
    return noSeparator;
}

tl::unexpected<Error> unclear(const Row& row)
{
    QStringList columns;
    for (qsizetype i = 0; i < std::min<qsizetype>(row.cells.size(), 12); ++i)
        columns << QString("%1 “%2”").arg(i + 1).arg(printable(row.cells[i].left(30)));
    return fail(
        Fault::Invalid,
        Tr::tr(
            "It is unclear which column holds the keys. Line %1 has: %2. Name the column, or give it the heading “key”.")
            .arg(row.line)
            .arg(columns.join(", ")));
}

qsizetype filled(const Row& row)
{
    return row.cells.size() - row.cells.count(QString());
}

/// A title has fewer cells than the table, or words with spaces where the keys have none.
qsizetype firstRowOfTable(const QList<Row>& rows, qsizetype key)
{
    const auto isProse = [key](const Row& row) {
        return row.cells.value(key).contains(' ') || row.cells.value(key).startsWith("sep=");
    };
    const auto hasDigit = [key](const Row& row) {
        return std::ranges::any_of(row.cells.value(key), [](QChar c) { return c.isDigit(); });
    };
    const bool isTable = filled(rows.last()) > 1;
    qsizetype first = 0;
    while (first + 1 < rows.size() &&
           (isTable ? filled(rows[first]) == 1 : isProse(rows[first]) && !isProse(rows.last())))
        ++first;
    const bool hasHeading = isTable && first + 1 < rows.size() && !hasDigit(rows[first]) &&
                            std::ranges::all_of(rows.mid(first + 1), hasDigit);
    return first + (hasHeading ? 1 : 0);
}

Result<Layout> layoutOf(const QList<Row>& rows, const QString& column)
{
    const qsizetype number = column.toInt();
    const auto rank = [&](const QString& cell) {
        return column.isEmpty() || number > 0 ? rankOf(cell) : int(plainHeading(cell) == plainHeading(column));
    };
    for (const Row& row : rows) {
        QList<int> ranks;
        QStringList headings;
        for (const QString& cell : row.cells) {
            ranks << rank(cell);
            headings << plainHeading(cell);
        }
        const int best = std::ranges::max(ranks);
        if (best == 0 || (filled(row) == 1 && filled(rows.last()) > 1))
            continue;
        if (number <= 0 && ranks.count(best) > 1)
            return unclear(row);
        return Layout{row.line + 1, number > 0 ? number - 1 : ranks.indexOf(best), headings.indexOf("store"),
                      headings.indexOf("scope")};
    }
    if (!column.isEmpty() && number <= 0)
        return fail(Fault::Invalid, Tr::tr("No column has the heading “%1”.").arg(printable(column)));
    const Row& widest = *std::ranges::max_element(rows, {}, filled);
    if (number <= 0 && filled(widest) > 1)
        return unclear(widest);
    const QStringList& last = rows.last().cells;
    const qsizetype key =
        number > 0 ? number - 1 : std::ranges::find_if_not(last, &QString::isEmpty) - last.begin();
    return Layout{rows[firstRowOfTable(rows, key)].line, key};
}

Result<> checkCell(const QString& key, qint64 line)
{
    static const QRegularExpression respelt(
        R"(^(\d[.,]\d+E\+\d+|\d{1,3}([,. \x{a0}\x{202f}']\d{3})+|\d+[.,]0+)$)");
    if (key.contains(respelt))
        return fail(
            Fault::Invalid,
            Tr::tr(
                "Line %1: “%2” looks like an id that a spreadsheet has reformatted. Format the column as text.")
                .arg(line)
                .arg(key.left(40)));
    if (key.contains('\n') || key.size() > 1000)
        return fail(Fault::Invalid,
                    Tr::tr("Line %1: the key runs on and on. Is a quotation mark left open?").arg(line));
    return {};
}

} // namespace

Result<KeyFile> parseKeyFile(const QByteArray& text, const Address& place, const QString& column)
{
    const char separator = separatorOf(text);
    const QList<Row> rows = opening(text, separator);
    if (rows.isEmpty())
        return fail(Fault::Invalid, Tr::tr("There are no keys in it."));
    const auto layout = layoutOf(rows, column);
    if (!layout)
        return fail(layout);

    KeyFile file;
    QSet<Address> seen;
    qint64 repeats = 0;
    qint64 otherStores = 0;
    qint64 keyless = 0;
    Result<> valid;
    const auto heading = std::ranges::find(rows, layout->firstLine - 1, &Row::line);
    csv::read(text, separator, [&](const QStringList& cells, qint64 line) {
        if (line < layout->firstLine || (heading != rows.end() && cells == heading->cells))
            return true;
        const QString scope = csv::unguarded(cells.value(layout->scope));
        const Address address{place.store, scope.isEmpty() ? place.scope : scope,
                              csv::unguarded(cells.value(layout->key)), place.kind};
        valid = checkCell(address.key, line);
        if (address.key.isEmpty())
            ++keyless;
        else if (layout->store >= 0 && csv::unguarded(cells.value(layout->store)) != place.store)
            ++otherStores;
        else if (seen.contains(address))
            ++repeats;
        else
            file.keys << *seen.insert(address);
        return valid.has_value();
    });
    if (!valid)
        return fail(valid);
    if (rows.first().line < layout->firstLine)
        file.remarks << Tr::tr("The keys start at line %1; what is above was taken for a heading.")
                            .arg(layout->firstLine);
    if (repeats > 0)
        file.remarks << Tr::tr("Repeats, counted once: %1.").arg(describeCount(repeats));
    if (keyless > 0)
        file.remarks << Tr::tr("Rows without a key: %1.").arg(describeCount(keyless));
    if (otherStores > 0)
        file.remarks << Tr::tr("Rows for other stores, left out: %1.").arg(describeCount(otherStores));
    if (file.keys.isEmpty())
        return fail(Fault::Invalid, (QStringList{Tr::tr("There are no keys in it.")} + file.remarks).join(' '));
    return file;
}

Result<KeyFile> readKeyFile(const QString& path, const Address& place, const QString& column)
{
    return readTextFile(path).and_then([&](const QByteArray& text) {
        return parseKeyFile(text, place, column).map_error([&](const Error& error) {
            return Error{error.fault, path + ": " + error.message};
        });
    });
}

} // namespace sk
