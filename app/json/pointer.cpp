#include "app/json/pointer.h"

#include "app/base/tr.h"

#include <QRegularExpression>

namespace sk::json
{

Result<Pointer> Pointer::parse(const QString& text)
{
    static const QRegularExpression strayTilde("~(?![01])");
    if (!text.isEmpty() && !text.startsWith('/'))
        return fail(Fault::Invalid,
                    Tr::tr("“%1” is not a path. A path starts with a slash, as in /Data/Coins.").arg(text));
    if (text.contains(strayTilde))
        return fail(Fault::Invalid,
                    Tr::tr("“%1” is not a path. In a name, write ~0 for ~ and ~1 for /.").arg(text));
    QStringList steps = text.split('/').mid(1);
    for (QString& step : steps)
        step.replace("~1", "/").replace("~0", "~");
    return Pointer(steps);
}

QString Pointer::toString() const
{
    QString text;
    for (QString step : m_steps)
        text += '/' + step.replace('~', "~0").replace('/', "~1");
    return text;
}

QString Pointer::describe() const
{
    return isRoot() ? Tr::tr("(whole value)") : printable(toString());
}

bool Pointer::contains(const Pointer& other) const
{
    return m_steps.size() <= other.m_steps.size() &&
           std::equal(m_steps.begin(), m_steps.end(), other.m_steps.begin());
}

Value Pointer::find(Value root) const
{
    for (const QString& step : m_steps)
        root = child(root, step);
    return root;
}

std::optional<qsizetype> toPosition(const QString& step)
{
    const qsizetype position = step.toLongLong();
    if (position < 0 || QString::number(position) != step)
        return {};
    return position;
}

Value child(const Value& parent, const QString& step)
{
    if (parent.is(Kind::Array))
        return parent.at(toPosition(step).value_or(-1));
    return parent[toView(step.toUtf8())];
}

Result<QList<Pointer>> parsePointers(const QString& text)
{
    static const QRegularExpression between(R"([,;]\s*(?=/|$)|[,;]\s+|\s+(?=/))");
    QList<Pointer> paths;
    for (const QString& word : text.trimmed().split(between, Qt::SkipEmptyParts)) {
        const auto path = Pointer::parse(word.trimmed());
        if (!path)
            return fail(path);
        paths << *path;
    }
    return paths;
}

} // namespace sk::json
