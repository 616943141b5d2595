#include "app/json/pointer.h"

#include "app/base/tr.h"
#include "app/json/encoding.h"
#include "app/json/items.h"
#include "app/json/parse.h"

#include <QRegularExpression>

namespace sk::json
{

Pointer::Pointer(const QStringList& steps)
{
    for (const QString& step : steps)
        *this = *this / step;
}

Result<Pointer> Pointer::parse(const QString& text)
{
    static const QRegularExpression strayTilde("~(?![012])");
    if (!text.isEmpty() && !text.startsWith('/'))
        return fail(Fault::Invalid,
                    Tr::tr("“%1” is not a path. A path starts with a slash, as in /Data/Coins.").arg(text));
    if (text.contains(strayTilde))
        return fail(Fault::Invalid,
                    Tr::tr("“%1” is not a path. In a name, write ~0 for ~ and ~1 for /.").arg(text));
    if (text.count('/') > maxDepth)
        return fail(Fault::Invalid, Tr::tr("A path can have at most %1 steps.").arg(describeCount(maxDepth)));

    QStringList steps = text.split('/').mid(1);
    for (QString& step : steps)
        step.replace("~1", "/").replace("~2", "*").replace("~0", "~");
    return Pointer(steps);
}

QString Pointer::toString() const
{
    QString text;
    for (QString& step : steps())
        text += '/' + (step == u"*" ? "~2" : step.replace('~', "~0").replace('/', "~1"));
    return text;
}

QString Pointer::describe() const
{
    return isRoot() ? Tr::tr("(whole value)") : printable(toString());
}

QStringList Pointer::steps() const
{
    QStringList all(depth());
    for (const Link* link = m_last.get(); link; link = link->parent.get())
        all[link->depth - 1] = link->step;
    return all;
}

Pointer Pointer::parent() const
{
    Pointer above;
    above.m_last = m_last->parent;
    return above;
}

Pointer Pointer::operator/(const QString& step) const
{
    Pointer below;
    below.m_last = std::make_shared<const Link>(Link{m_last, step, depth() + 1});
    return below;
}

bool Pointer::contains(Pointer other) const
{
    while (other.depth() > depth())
        other = other.parent();
    if (other.depth() < depth())
        return false;

    const Link* theirs = other.m_last.get();
    for (const Link* own = m_last.get(); own != theirs;
         own = own->parent.get(), theirs = theirs->parent.get()) {
        if (own->step != theirs->step)
            return false;
    }
    return true;
}

Value Pointer::find(Value root) const
{
    for (const QString& step : steps())
        root = child(opened(root), step);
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
    if (!parent.is(Kind::Array))
        return parent[toView(step.toUtf8())];
    const auto selector = Selector::parse(step);
    if (!selector)
        return parent.at(toPosition(step).value_or(-1));

    for (const Value& item : parent) {
        if (selector->matches(item))
            return item;
    }
    return {};
}

} // namespace sk::json
