#include "app/files/key_file.h"

#include "app/base/text.h"
#include "app/base/tr.h"
#include "app/core/limits.h"
#include "app/files/csv.h"
#include "app/json/parse.h"

#include <QRegularExpression>
#include <QSet>

namespace sk
{

namespace
{

/// Titles and the heading are looked for in this many rows.
constexpr qsizetype openingRows = 30;
/// "User ID" and "key" leave no doubt, as "id" and "player" do.
constexpr int sureRank = 3;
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
    qsizetype kind = -1;
    KeyFile::Holds holds = KeyFile::Holds::Unsaid;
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

bool hasDigit(const QString& cell)
{
    return std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); });
}

bool allHaveDigits(const QList<Row>& rows, qsizetype column)
{
    return std::ranges::all_of(rows, [column](const Row& row) { return hasDigit(row.cells.value(column)); });
}

/// A title has fewer cells than the table. Above a list, it is words that are set apart or unlike the keys.
qsizetype countTitles(const QList<Row>& rows)
{
    const auto isTitle = [&rows](qsizetype i) {
        const QString text = rows[i].cells.join(QString());
        if (filled(rows.last()) > 1 || text.startsWith("sep=")) {
            const bool isAboveHeading = std::ranges::any_of(rows.mid(i + 1, 5), [](const Row& row) {
                return std::ranges::any_of(row.cells,
                                           [](const QString& cell) { return rankOf(cell) >= sureRank; });
            });
            const bool isShort = filled(rows[i]) == 1 && (text.contains(' ') || !hasDigit(text));
            return isShort || (isAboveHeading && filled(rows[i]) < filled(rows.last()) && text.contains(' ') &&
                               std::ranges::none_of(rows[i].cells, rankOf));
        }
        const QString last = rows.last().cells.join(QString());
        const bool isAboveHeading = std::ranges::any_of(
            rows.mid(i + 1, 3), [](const Row& row) { return rankOf(row.cells.join(QString())) >= sureRank; });
        const bool isSetApart = rows[i + 1].line > rows[i].line + 1;
        return rankOf(text) == 0 &&
               (text.contains(' ') ? !last.contains(' ') && (isSetApart || isAboveHeading || hasDigit(last))
                                   : isAboveHeading && !hasDigit(text));
    };
    qsizetype count = 0;
    while (count + 1 < rows.size() && isTitle(count))
        ++count;
    return count;
}

/// Without a name or number, a heading must make it plain: a vague one does if no other column could hold ids.
Result<qsizetype> keyColumn(const Row& first, const QList<Row>& below, const QString& column)
{
    if (column.toInt() > 0)
        return column.toInt() - 1;
    QList<int> ranks;
    for (const QString& cell : first.cells)
        ranks << (column.isEmpty() ? rankOf(cell) : sureRank * int(plainHeading(cell) == plainHeading(column)));
    const int best = std::ranges::max(ranks);
    if (best == 0 && !column.isEmpty())
        return fail(Fault::Invalid, Tr::tr("No column has the heading “%1”.").arg(printable(column)));
    if (best == 0 && filled(first) == 1 &&
        std::ranges::all_of(below, [](const Row& row) { return filled(row) == 1; }))
        return std::ranges::find_if_not(first.cells, &QString::isEmpty) - first.cells.begin();
    bool isClear = best > 0 && ranks.count(best) == 1;
    for (qsizetype other = 0; other < ranks.size() && best < sureRank; ++other)
        isClear &= ranks[other] == best || below.isEmpty() || !allHaveDigits(below, other);
    if (!isClear)
        return unclear(first);
    return ranks.indexOf(best);
}

KeyFile::Holds holdsUnder(const QString& heading)
{
    if (rankOf(heading) > sureRank)
        return KeyFile::Holds::Keys;
    return rankOf(heading) == sureRank ? KeyFile::Holds::UserIds : KeyFile::Holds::Unsaid;
}

/// Only the first row under the titles can be a heading, so a key that looks like one hides no others.
Result<Layout> layoutOf(const QList<Row>& rows, const QString& column)
{
    const qsizetype titles = countTitles(rows);
    const Row& first = rows[titles];
    const QList<Row> below = rows.mid(titles + 1);
    return keyColumn(first, below, column).map([&](qsizetype key) {
        const QString cell = first.cells.value(key);
        const bool isUnlikeTheRest =
            filled(first) > 1 && !hasDigit(cell) && !below.isEmpty() && allHaveDigits(below, key);
        if (rankOf(cell) == 0 && !isUnlikeTheRest && (column.isEmpty() || column.toInt() > 0))
            return Layout{first.line, key};
        QStringList headings;
        std::ranges::transform(first.cells, std::back_inserter(headings), plainHeading);
        return Layout{first.line + 1,
                      key,
                      headings.indexOf("store"),
                      headings.indexOf("scope"),
                      headings.indexOf("kind"),
                      holdsUnder(cell)};
    });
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

/// The reverse of printable().
QString unescaped(QString name)
{
    static const QRegularExpression escape(R"(\\u([0-9a-f]{4}))");
    const QString printed = name;
    for (auto match = escape.match(name); match.hasMatch();
         match = escape.match(name, match.capturedStart() + 1))
        name.replace(match.capturedStart(), match.capturedLength(),
                     QChar(match.captured(1).toUShort(nullptr, 16)));
    return printable(name) == printed ? name : printed;
}

KeyFile::Row rowOf(qint64 line, Address address, const QStringList& keys)
{
    KeyFile::Row row{line};
    for (const QString& key : keys) {
        for (const QString& reading : {key, key.contains('\\') ? unescaped(key) : key}) {
            address.key = reading;
            if (!row.readings.contains(address))
                row.readings << address;
        }
    }
    return row;
}

bool isOtherKind(const QString& kind, const Address& place)
{
    return kind == idOf(place.isOrdered() ? StoreKind::Standard : StoreKind::Ordered);
}

/// A row for another store is left out. One whose store is blank, or nearly this one, may be a slip.
Result<> checkOtherStore(const QString& store, const Address& place, qint64 line)
{
    const QString plain = store.normalized(QString::NormalizationForm_KC).trimmed();
    if (store == printable(place.store) || store == place.store ||
        (!plain.isEmpty() && plain.compare(place.store, Qt::CaseInsensitive) != 0))
        return {};
    return fail(
        Fault::Invalid,
        Tr::tr("Line %1 names the store “%2”, which is not exactly “%3”. Correct it, or remove the line.")
            .arg(QString::number(line), printable(store), printable(place.store)));
}

Result<KeyFile> finished(KeyFile file, qint64 keyless, qint64 otherStores)
{
    if (keyless > 0)
        file.remarks << Tr::tr("Rows without a key: %1.").arg(describeCount(keyless));
    if (otherStores > 0)
        file.remarks << Tr::tr("Rows for other stores, left out: %1.").arg(describeCount(otherStores));
    if (file.rows.isEmpty() && !file.remarks.isEmpty())
        return fail(Fault::Invalid, (QStringList{Tr::tr("There are no keys in it.")} + file.remarks).join(' '));
    return file;
}

/// What any command prints with --json. A job's own line, which has no key, is passed over.
Result<KeyFile> parseJsonLines(const QByteArray& text, const Address& place)
{
    KeyFile file{.holds = KeyFile::Holds::Keys, .isExact = true};
    qint64 number = 0;
    qint64 otherStores = 0;
    for (const QByteArray& line : text.split('\n')) {
        ++number;
        const json::Value record = json::read(line);
        if (line.trimmed().isEmpty() || (record["job"] && !record["key"]))
            continue;
        if (record["key"].toString().isEmpty())
            return fail(Fault::Invalid, Tr::tr("Line %1 is not a JSON object with a “key”.").arg(number));

        if (const auto named =
                record["store"] ? checkOtherStore(record["store"].toString(), place, number) : Result<>();
            !named)
            return fail(named);

        const QString scope = record["scope"].toString();
        if ((record["store"] && record["store"].toString() != place.store) ||
            isOtherKind(record["kind"].toString(), place))
            ++otherStores;
        else
            file.rows.append(
                {number,
                 {{place.store, scope.isEmpty() ? place.scope : scope, record["key"].toString(), place.kind}}});
    }
    return finished(file, 0, otherStores);
}

/// The key column with its spaces, by line, where it has any.
QHash<qint64, QString> paddedCells(const QByteArray& text, char separator, qsizetype column)
{
    QHash<qint64, QString> padded;
    const auto take = [&](const QStringList& cells, qint64 line) {
        if (const QString cell = cells.value(column); cell != cell.trimmed())
            padded[line] = cell;
        return true;
    };
    if (text.contains(' '))
        csv::read(text, separator, take, csv::Spaces::Kept);
    return padded;
}

} // namespace

Result<KeyFile> parseKeyFile(const QByteArray& text, const Address& place, const QString& column)
{
    const QByteArray start = text.trimmed();
    if (json::read(start.left(start.indexOf('\n') < 0 ? start.size() : start.indexOf('\n')))
            .is(json::Kind::Object))
        return parseJsonLines(text, place);

    const char separator = separatorOf(text);
    const QList<Row> rows = opening(text, separator);
    if (rows.isEmpty())
        return KeyFile();
    const auto layout = layoutOf(rows, column);
    if (!layout)
        return fail(layout);

    KeyFile file{.holds = layout->holds, .isTable = separator != noSeparator};
    const QHash<qint64, QString> padded = paddedCells(text, separator, layout->key);
    const auto heading = std::ranges::find(rows, layout->firstLine - 1, &Row::line);
    qint64 otherStores = 0;
    qint64 keyless = 0;
    Result<> valid;
    csv::read(text, separator, [&](const QStringList& cells, qint64 line) {
        if (line < layout->firstLine)
            file.headings[line] = cells.join(' ').trimmed();
        if (line < layout->firstLine || (heading != rows.end() && cells == heading->cells))
            return true;

        const QString cell = cells.value(layout->key);
        const QString scope = csv::unguarded(cells.value(layout->scope));
        const bool isElsewhere =
            (layout->store >= 0 && csv::unguarded(cells.value(layout->store)) != printable(place.store)) ||
            isOtherKind(cells.value(layout->kind), place);
        if (cell.isEmpty())
            ++keyless;
        else if (isElsewhere)
            ++otherStores;
        else
            file.rows << rowOf(line, {place.store, scope.isEmpty() ? place.scope : scope, {}, place.kind},
                               {csv::unguarded(cell), cell, padded.value(line, cell)});

        // Under "key", beside "store" and "scope", it is our own output, which no spreadsheet has touched.
        if (separator != '\t' || layout->store < 0 || layout->scope < 0)
            valid = checkCell(cell, line);
        if (valid && isElsewhere && !cell.isEmpty() && layout->store >= 0)
            valid = checkOtherStore(csv::unguarded(cells.value(layout->store)), place, line);
        return valid.has_value();
    });
    return valid.and_then([&] { return finished(file, keyless, otherStores); });
}

QList<KeyFile::Row> literalRows(const QByteArray& text, const Address& place)
{
    QList<KeyFile::Row> rows;
    qint64 number = 0;
    for (const QByteArray& bytes : text.split('\n')) {
        ++number;
        const QString line = toText(toView(bytes.endsWith('\r') ? bytes.chopped(1) : bytes));
        if (line.isEmpty())
            continue;

        KeyFile::Row row = rowOf(number, place, {line});
        if (line.indexOf('/') > 0 && !line.endsWith('/') && place.isStandard())
            row.readings +=
                rowOf(number, {place.store, line.section('/', 0, 0)}, {line.section('/', 1)}).readings;
        row.readings.removeIf(
            [&line](const Address& key) { return line.contains('\t') || key.key.size() > limits::nameBytes; });
        rows << row;
    }
    return rows;
}

} // namespace sk
