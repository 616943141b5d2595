#include "app/json/path.h"

#include "app/json/encoding.h"
#include "app/json/parse.h"
#include "app/json/print.h"

#include <QRegularExpression>

namespace sk::json
{

namespace
{

bool anyBelow(const Value& value, Steps steps, const std::function<bool(const Value&)>& use)
{
    if (!value || steps.empty())
        return value && use(value);

    const Value table = opened(value);
    const Step& step = steps.front();
    if (!step.selectsIn(table))
        return anyBelow(child(table, step.name()), steps.subspan(1), use);

    qsizetype position = 0;
    for (const Value& item : table) {
        if (step.matches(item, position++) && anyBelow(item, steps.subspan(1), use))
            return true;
    }
    return false;
}

} // namespace

Step::Step(const QString& name) : m_name(name), m_position(toPosition(name)), m_selector(Selector::parse(name))
{
}

bool Step::matches(const Value& child, qsizetype position) const
{
    if (isWildcard())
        return true;
    if (!child.rawName().empty())
        return child.hasName(toView(m_name->toUtf8()));
    return m_selector ? m_selector->matches(child) : m_position == position;
}

Path::Path(const Pointer& place)
{
    for (const QString& step : place.steps())
        m_steps.emplace_back(step);
}

Result<Path> Path::parse(const QString& text)
{
    return Pointer::parse(text).map([typed = text.split('/')](const Pointer& place) {
        Path path(place);
        for (qsizetype i = 0; i < place.depth(); ++i) {
            if (typed[i + 1] == u"*")
                path.m_steps[i] = Step();
        }
        return path;
    });
}

Result<QList<Path>> Path::parseList(const QString& text)
{
    static const QRegularExpression between(R"([,;]\s*(?=/|$)|[,;]\s+|\s+(?=/))");
    QList<Path> paths;
    for (const QString& word : text.trimmed().split(between, Qt::SkipEmptyParts)) {
        const auto path = parse(word.trimmed());
        if (!path)
            return fail(path);
        paths << *path;
    }
    return paths;
}

QString Path::toString() const
{
    QString text;
    for (const Step& step : m_steps)
        text += step.isWildcard() ? "/*" : Pointer{step.name()}.toString();
    return text;
}

QString Path::describe() const
{
    return isRoot() ? Pointer().describe() : printable(toString());
}

bool Path::hasWildcard() const
{
    return std::ranges::any_of(m_steps, &Step::isWildcard);
}

bool Path::hasPosition() const
{
    return std::ranges::any_of(m_steps, [](const Step& step) { return step.position().has_value(); });
}

std::optional<Pointer> Path::toPointer() const
{
    if (hasWildcard())
        return {};
    Pointer place;
    for (const Step& step : m_steps)
        place = place / step.name();
    return place;
}

bool Path::contains(const Path& other) const
{
    const auto covers = [](const Step& own, const Step& theirs) { return own.isWildcard() || own == theirs; };
    return std::ranges::mismatch(m_steps, other.m_steps, covers).in1 == m_steps.end();
}

bool Path::mayOverlap(const Path& other) const
{
    const auto mayMeet = [](const Step& own, const Step& theirs) {
        return own == theirs || own.isWildcard() || theirs.isWildcard() || own.isSelector() ||
               theirs.isSelector();
    };
    const auto [own, theirs] = std::ranges::mismatch(m_steps, other.m_steps, mayMeet);
    return own == m_steps.end() || theirs == other.m_steps.end();
}

bool Path::anyMatch(const Value& root, const std::function<bool(const Value&)>& use) const
{
    return anyBelow(root, m_steps, use);
}

Value Path::find(const Value& root) const
{
    std::vector<Value> found;
    anyMatch(root, [&found](const Value& match) {
        found.push_back(match);
        return false;
    });
    if (found.empty())
        return {};
    if (found.size() == 1 && !hasWildcard())
        return found.front();

    Builder list(Kind::Array);
    for (const Value& match : found)
        list.append({}, match.raw());
    return read(list.build());
}

} // namespace sk::json
