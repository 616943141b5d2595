#include "app/editing/path_edit.h"

#include "app/base/tr.h"
#include "app/core/validation.h"
#include "app/json/diff.h"
#include "app/json/edit.h"
#include "app/json/encoding.h"
#include "app/json/print.h"

namespace sk
{

namespace
{

using Kind = PathEdit::Kind;

Result<json::Value> parseOperand(Kind kind, const QString& text)
{
    if (kind == Kind::Add)
        return parseNumber(text);
    const auto value = json::parse(text.toUtf8());
    if (!value)
        return fail(Fault::Invalid,
                    Tr::tr("“%1” is not JSON: %2.").arg(printable(text.left(80)), value.error().cause));
    return checkNumbers(*value).map([&] { return *value; });
}

/// A move within each item, as in /Pets/*/lv=/Pets/*/Level, or from one place to another.
Result<json::Edited> applyMove(const json::Value& root, const PathEdit& edit)
{
    const json::Steps from = edit.path.steps();
    const json::Steps to = edit.destination.steps();
    const auto shared = size_t(std::ranges::mismatch(from, to).in1 - from.begin());
    if (shared == from.size() || shared == to.size())
        return fail(Fault::Invalid,
                    Tr::tr("%1 cannot move into itself or over its own parent.").arg(edit.path.describe()));

    const json::Path source(from.subspan(shared));
    const json::Path target(to.subspan(shared));
    const auto moveOne = [&](const json::Value& item, const json::Pointer& place) -> Result<json::Value> {
        int matches = 0;
        source.anyMatch(place.find(item), [&matches](const json::Value&) { return ++matches > 1; });
        if (source.hasWildcard() || target.hasWildcard() || matches > 1)
            return fail(
                Fault::Invalid,
                Tr::tr(
                    "A move takes one value to one place. To move within each item, start both paths alike."));

        const json::Pointer old(place.steps() + source.toPointer()->steps());
        const json::Pointer fresh(place.steps() + target.toPointer()->steps());
        return json::removeAt(item, old).and_then(
            [&](const json::Value& rest) { return json::insertAt(rest, fresh, old.find(item)); });
    };
    return json::editEach(root, json::Path(from.first(shared)), moveOne);
}

Result<json::Edited> applyRemove(const json::Value& root, const json::Path& path)
{
    // Of many items, those that lack the path need nothing.
    const bool isForMany = path.hasWildcard();
    qsizetype removed = 0;
    const auto removeOne = [&](const json::Value& item, const json::Pointer& place) -> Result<json::Value> {
        if (isForMany && !place.find(item))
            return item;
        ++removed;
        return place.isRoot() && !path.isRoot() ? json::Value() : json::removeAt(item, place);
    };
    return json::editEach(root, path, removeOne).map([&](const json::Edited& edited) {
        return json::Edited{edited.value, removed};
    });
}

Result<json::Edited> applyEdit(const json::Value& root, const PathEdit& edit)
{
    const auto putting = [&edit](auto put) {
        return [&edit, put](const json::Value& item, const json::Pointer& place) {
            return put(item, place, edit.value);
        };
    };
    switch (edit.kind) {
    case Kind::Set: return json::editEach(root, edit.path, putting(json::setAt));
    case Kind::Add: return json::editEach(root, edit.path, putting(json::addAt));
    case Kind::Remove: return applyRemove(root, edit.path);
    case Kind::Move: break;
    }
    return applyMove(root, edit);
}

} // namespace

Result<PathEdit> PathEdit::parse(Kind kind, const QString& text)
{
    if (kind == Kind::Remove)
        return json::Path::parse(text).map([](const json::Path& path) { return PathEdit{Kind::Remove, path}; });
    const auto split = [&](qsizetype equals) {
        const QString operand = text.mid(equals + 1);
        return json::Path::parse(text.left(equals)).and_then([&](const json::Path& path) {
            if (kind == Kind::Move)
                return json::Path::parse(operand).map(
                    [&](const json::Path& to) { return PathEdit{kind, path, {}, to}; });
            return parseOperand(kind, operand).map([&](const json::Value& value) {
                return PathEdit{kind, path, value};
            });
        });
    };
    if (!text.contains('='))
        return fail(Fault::Invalid,
                    Tr::tr("--%1 needs a path, “=” and a value, as in /Data/Coins=5.").arg(optionName(kind)));
    // A name may hold "=" too, so the first one that leaves a valid operand divides the two.
    for (qsizetype equals = text.indexOf('='); equals >= 0; equals = text.indexOf('=', equals + 1)) {
        if (auto edit = split(equals))
            return edit;
    }
    return split(text.indexOf('='));
}

QString PathEdit::optionName(Kind kind)
{
    return std::array{"set", "add", "remove", "move"}[size_t(kind)];
}

QString PathEdit::toArguments() const
{
    QString argument = path.toString();
    if (kind != Kind::Remove)
        argument +=
            '=' + (kind == Kind::Move ? destination.toString() : QString::fromUtf8(json::compact(value)));
    return "--" + optionName(kind) + ' ' + shellQuoted(argument);
}

Result<json::Value> applyEdits(const json::Value& root, const QList<PathEdit>& edits, NoMatch noMatch)
{
    json::Value value = root;
    for (const PathEdit& edit : edits) {
        const auto edited = applyEdit(value, edit);
        if (!edited)
            return fail(edited);
        if (edited->places > 0)
            value = edited->value;
        else if (noMatch == NoMatch::IsError)
            return json::nothingAt(edit.path);
        else if (!edit.path.hasWildcard())
            return root;
    }
    return value;
}

json::Path pinnedToItems(const json::Path& path, json::Value root)
{
    if (!path.hasPosition())
        return path;

    std::vector<json::Step> steps(path.steps().begin(), path.steps().end());
    for (json::Step& step : steps) {
        const json::Value table = json::opened(root);
        root = step.isWildcard() ? json::Value() : json::child(table, step.name());
        if (const auto id = root && step.position() && table.is(json::Kind::Array) ? json::ItemId::of({table})
                                                                                   : std::nullopt)
            step = json::Step(id->stepTo(root));
    }
    return json::Path(steps);
}

QList<Addition> additionsIn(const QList<PathEdit>& edits)
{
    QList<Addition> additions;
    for (const PathEdit& edit : edits) {
        const auto interferes = [&edit](const PathEdit& other) {
            const auto shifts =
                [&edit](const json::Path& path) { // a change of length moves an array's other items
                    const json::Steps steps = path.steps();
                    const bool isItem = !steps.empty() && steps.back().position();
                    return (isItem ? json::Path(steps.first(steps.size() - 1)) : path).mayOverlap(edit.path);
                };
            return other.kind != Kind::Add &&
                   (shifts(other.path) || (other.kind == Kind::Move && shifts(other.destination)));
        };
        if (edit.kind == Kind::Add && std::ranges::none_of(edits, interferes))
            additions.append({edit.path, edit.value});
    }
    return additions;
}

QList<PathEdit> editsBetween(const json::Value& before, const json::Value& after, qsizetype most,
                             const QList<Addition>& additions)
{
    QList<std::pair<json::Pointer, json::Value>> places;
    for (const json::Difference& difference : json::diff(before, after)) {
        const json::Value& item = difference.after ? difference.after : difference.before;
        const bool resizesArray =
            !(difference.before && difference.after) && item.rawName().empty() && !difference.path.isRoot();
        const json::Pointer path = resizesArray ? difference.path.parent() : difference.path;
        if (!places.isEmpty() && places.last().first.contains(path))
            continue;
        while (!places.isEmpty() && path.contains(places.last().first))
            places.removeLast();
        places.append({path, resizesArray ? path.find(after) : difference.after});
    }

    QList<PathEdit> edits;
    for (const auto& [place, value] : places.mid(0, most)) {
        const json::Path path = pinnedToItems(place, after);
        if (const auto added = std::ranges::find(additions, path, &Addition::path); added != additions.end())
            edits.append({Kind::Add, path, added->amount});
        else
            edits.append({value ? Kind::Set : Kind::Remove, path, value});
    }
    return edits;
}

QString shellQuoted(QString word)
{
    return '\'' + word.replace('\'', R"('\'')") + '\'';
}

QString toArguments(const QList<PathEdit>& edits)
{
    QStringList words;
    for (const PathEdit& edit : edits)
        words << edit.toArguments();
    return words.join(' ');
}

} // namespace sk
