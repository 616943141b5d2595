#include "app/cli/context.h"

#include <QFileDevice>
#include <QRegularExpression>

namespace sk::cli
{

namespace
{

constexpr QChar disguise = QChar::Null; // no real argument can hold it

void writeLine(QIODevice& device, const QByteArray& line)
{
    device.write(line + '\n');
    if (auto* file = qobject_cast<QFileDevice*>(&device))
        file->flush();
}

} // namespace

QString disguiseNumber(const QString& argument)
{
    static const QRegularExpression negative(R"(^-\d)");
    return argument.contains(negative) ? disguise + argument : argument;
}

QString undisguise(QString argument)
{
    return argument.remove(disguise);
}

QStringList Context::values(const QString& option) const
{
    QStringList all = parser.values(option);
    std::ranges::transform(all, all.begin(), undisguise);
    return all;
}

Address Context::address(StoreKind kind) const
{
    return {arguments.value(0), has("scope") ? value("scope") : defaultScope, arguments.value(1), kind};
}

Result<Version> Context::version() const
{
    if (has("revision") && has("at"))
        return fail(Fault::Invalid, Tr::tr("Give --revision or --at, not both."));
    return time("at").map([this](std::optional<Instant> at) { return Version{{value("revision")}, at}; });
}

Result<QList<json::Path>> Context::paths(const QString& option) const
{
    QList<json::Path> all;
    for (const QString& text : values(option)) {
        const auto path = json::Path::parse(text);
        if (!path)
            return fail(path);
        all.append(*path);
    }
    return all;
}

Result<std::optional<Instant>> Context::time(const QString& option) const
{
    if (!has(option))
        return std::nullopt;
    return parseTime(value(option), environment->clock().now()).map([](Instant time) {
        return std::optional(time);
    });
}

Result<std::optional<qint64>> Context::integer(const QString& option, qint64 min, qint64 max) const
{
    if (!has(option))
        return std::nullopt;
    return parseInteger(value(option), "--" + option, min, max).map([](qint64 number) {
        return std::optional(number);
    });
}

Result<QByteArray> Context::readInput(const QString& path) const
{
    return path == "-" ? readText(streams.in, nameOfInput(path)) : readTextFile(path);
}

QString Context::nameOfInput(const QString& path)
{
    return path == "-" ? Tr::tr("Standard input") : path;
}

void Context::print(const QByteArray& line) const
{
    writeLine(streams.out, line);
}

void Context::say(const QString& message) const
{
    QStringList lines = message.split('\n');
    std::ranges::transform(lines, lines.begin(), printable);
    writeLine(streams.err, lines.join('\n').toUtf8());
}

void Context::printTable(const QList<QStringList>& rows) const
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }
    for (const QStringList& row : rows) {
        QString line;
        for (qsizetype i = 0; i < row.size(); ++i)
            line += "  " + (i + 1 < row.size() ? row[i].leftJustified(widths[i]) : row[i]);
        print(line);
    }
}

} // namespace sk::cli
