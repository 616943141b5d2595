#include "app/editing/path_edit.h"

#include "app/base/tr.h"
#include "app/core/validation.h"
#include "app/json/diff.h"
#include "app/json/edit.h"
#include "app/json/print.h"
#include "app/saves/encoding.h"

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
    return *value;
}

Result<json::Value> applyEdit(const json::Value& root, const PathEdit& edit)
{
    const auto putting = [](auto put, const json::Value& value) {
        return
            [=](const json::Value& document, const json::Pointer& path) { return put(document, path, value); };
    };
    switch (edit.kind) {
    case Kind::Set: return editDecoding(root, edit.path, putting(json::setAt, edit.value));
    case Kind::Add: return editDecoding(root, edit.path, putting(json::addAt, edit.value));
    case Kind::Remove: return editDecoding(root, edit.path, json::removeAt);
    case Kind::Move: break;
    }
    if (edit.path.overlaps(edit.destination))
        return fail(Fault::Invalid,
                    Tr::tr("%1 cannot move into itself or over its own parent.").arg(edit.path.describe()));
    return editDecoding(root, edit.path, json::removeAt).and_then([&](const json::Value& rest) {
        return editDecoding(rest, edit.destination, putting(json::insertAt, findDecoding(root, edit.path)));
    });
}

} // namespace

Result<PathEdit> PathEdit::parse(Kind kind, const QString& text)
{
    if (kind == Kind::Remove)
        return json::Pointer::parse(text).map(
            [](const json::Pointer& path) { return PathEdit{Kind::Remove, path}; });
    const auto split = [&](qsizetype equals) {
        const QString operand = text.mid(equals + 1);
        return json::Pointer::parse(text.left(equals)).and_then([&](const json::Pointer& path) {
            if (kind == Kind::Move)
                return json::Pointer::parse(operand).map(
                    [&](const json::Pointer& to) { return PathEdit{kind, path, {}, to}; });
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

Result<json::Value> applyEdits(json::Value root, const QList<PathEdit>& edits)
{
    for (const PathEdit& edit : edits) {
        auto edited = applyEdit(root, edit);
        if (!edited)
            return edited;
        root = *edited;
    }
    return root;
}

QList<Addition> additionsIn(const QList<PathEdit>& edits)
{
    QList<Addition> additions;
    for (const PathEdit& edit : edits) {
        const auto interferes = [&edit](const PathEdit& other) {
            const auto shifts =
                [&edit](const json::Pointer& path) { // a change of length moves an array's other items
                    const bool isItem = !path.isRoot() && json::toPosition(path.steps().last());
                    return (isItem ? path.parent() : path).overlaps(edit.path);
                };
            return other.kind != Kind::Add &&
                   (shifts(other.path) || (other.kind == Kind::Move && shifts(other.destination)));
        };
        if (edit.kind == Kind::Add && std::ranges::none_of(edits, interferes))
            additions.append({edit.path, edit.value});
    }
    return additions;
}

QList<PathEdit> editsBetween(const json::Value& before, const json::Value& after)
{
    QList<PathEdit> edits;
    for (const json::Difference& difference : json::diff(before, after)) {
        const json::Value& item = difference.after ? difference.after : difference.before;
        const bool resizesArray =
            !(difference.before && difference.after) && item.rawName().empty() && !difference.path.isRoot();
        const json::Pointer path = resizesArray ? difference.path.parent() : difference.path;
        if (!edits.isEmpty() && edits.last().path.contains(path))
            continue;
        while (!edits.isEmpty() && path.contains(edits.last().path))
            edits.removeLast();
        const json::Value value = resizesArray ? path.find(after) : difference.after;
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
