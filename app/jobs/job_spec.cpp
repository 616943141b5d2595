#include "app/jobs/job_spec.h"

#include "app/base/tr.h"
#include "app/json/decimal.h"
#include "app/json/parse.h"
#include "app/json/print.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace sk
{

namespace
{

template <class Item, class Spell>
QByteArray listToJson(const QList<Item>& items, Spell spell)
{
    json::Builder list(json::Kind::Array);
    for (const Item& item : items)
        list.item(json::quote(std::invoke(spell, item)));
    return list.build();
}

QStringList textsIn(const json::Value& list)
{
    QStringList texts;
    for (const json::Value& text : list)
        texts << text.toString();
    return texts;
}

/// In a job from before paths had wildcards, * is a name.
json::Path pathIn(const json::Value& text, const json::Value& spec)
{
    if (spec["hasWildcards"].isTrue())
        return json::Path::parse(text.toString()).value_or(json::Path());
    return json::Pointer::parse(text.toString()).value_or(json::Pointer());
}

QList<json::Path> pathsIn(const json::Value& spec, std::string_view name)
{
    QList<json::Path> paths;
    for (const json::Value& text : spec[name])
        paths << pathIn(text, spec);
    return paths;
}

/// The same for two spellings of one value.
QByteArray canonical(const json::Value& value)
{
    if (value.is(json::Kind::Number)) {
        const json::Decimal number(value.raw());
        return (number.negative ? "-0" : "0") + toBytes(number.digits) + 'e' +
               QByteArray::number(number.exponent);
    }
    if (!value.isContainer())
        return value.is(json::Kind::String) ? json::quote(value.toString()) : toBytes(value.raw());

    QByteArrayList parts;
    for (const json::Value& child : value)
        parts << json::quote(child.name()) + canonical(child);
    if (value.is(json::Kind::Object))
        std::ranges::sort(parts);
    return '(' + parts.join(',') + ')';
}

QString describeEntries(const JobSpec& spec)
{
    const QStringList names = spec.stores + spec.orderedStores;
    QString what =
        names.isEmpty() ? Tr::tr("every store") : names.mid(0, 5).join(", ") + (names.size() > 5 ? "…" : "");
    if (spec.scope && *spec.scope != defaultScope)
        what += " › " + *spec.scope;
    if (!spec.prefix.isEmpty())
        what += " › " + spec.prefix + "…";
    return spec.keysDigest.isEmpty() ? what : Tr::tr("chosen keys of %1").arg(what);
}

} // namespace

QString idOf(JobKind kind)
{
    return std::array{"export", "import", "edit", "rollback", "delete", "undelete", "copy", "undo"}.at(
        size_t(kind));
}

Address JobSpec::targetOf(Address source) const
{
    if (!toStore.isEmpty())
        source.store = toStore;
    if (!toScope.isEmpty())
        source.scope = toScope;
    return source;
}

bool JobSpec::asksTheSameAs(const JobSpec& other) const
{
    const auto asked = [](JobSpec spec) {
        spec.time.reset(); // "3h ago" names another time at each run
        spec.fileStamp.clear();
        spec.fileIsIncomplete = false;
        spec.emptyColumns.clear();
        if (!spec.change().isEmpty()) { // the change stands for these, however they are spelt
            spec.note = spec.change();
            spec.edits.clear();
            spec.restore = {};
            spec.timeAsTyped.clear();
        } else {
            spec.note.clear();
        }
        return spec.toJson();
    };
    return asked(*this) == asked(other);
}

QString JobSpec::change() const
{
    if (kind == JobKind::Export || kind == JobKind::Undo)
        return {};

    // An import is known by each entry's target and value, so the way that it names its store does not count.
    QStringList parts{idOf(kind), note.simplified(), kind == JobKind::Import ? QString() : toStore, toScope,
                      overwrite ? "overwrite" : ""};
    QStringList steps;
    for (const PathEdit& edit : edits)
        steps << QStringList{PathEdit::optionName(edit.kind), edit.path.toString(), edit.destination.toString(),
                             toText(toView(canonical(edit.value)))}
                     .join(QChar());
    steps.sort(); // typed in another order, it is still the same grant
    parts += steps;
    for (const QList<json::Path>& paths : {restore.only, restore.keep}) {
        QStringList texts = textsIn(json::read(listToJson(paths, &json::Path::toString)));
        texts.sort();
        parts << texts.join('\n');
    }
    if (time)
        parts << (!timeAsTyped.isEmpty() && isRelativeTime(timeAsTyped) ? timeAsTyped.simplified().toLower()
                                                                        : toRfc3339(*time));
    if (from)
        parts << idText(from->universe);
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(QChar()).toUtf8(), QCryptographicHash::Sha256).toHex());
}

QString JobSpec::describe() const
{
    const QString entries = describeEntries(*this);
    const QString name =
        QFileInfo(file).fileName() + (onlyStores.isEmpty() ? QString() : " › " + onlyStores.join(", "));
    const auto words = [&] {
        switch (kind) {
        case JobKind::Export:
            return time ? Tr::tr("Export %1, as of %2, to %3").arg(entries, localTime(*time), name)
                        : Tr::tr("Export %1 to %2").arg(entries, name);
        case JobKind::Import:
            return toStore.isEmpty() ? Tr::tr("Import %1").arg(name)
                                     : Tr::tr("Import %1 into %2").arg(name, toStore);
        case JobKind::Edit: return Tr::tr("Edit %1: %2").arg(entries, toArguments(edits).left(200));
        case JobKind::Rollback:
            return Tr::tr("Roll back %1 to %2").arg(entries, localTime(time.value_or(Instant())));
        case JobKind::Delete: return Tr::tr("Delete the entries of %1").arg(entries);
        case JobKind::Undelete: return Tr::tr("Undelete the entries of %1").arg(entries);
        case JobKind::Copy: {
            const Address target = targetOf({stores.value(0), scope.value_or(defaultScope), "…"});
            return from ? Tr::tr("Copy %1 from universe %2 to %3")
                              .arg(entries, idText(from->universe), target.describe())
                        : Tr::tr("Copy %1 to %2").arg(entries, target.describe());
        }
        case JobKind::Undo: break;
        }
        return Tr::tr("Undo job %1").arg(idText(undoes));
    };
    return printable(words());
}

QByteArray JobSpec::toJson() const
{
    json::Builder editList(json::Kind::Array);
    for (const PathEdit& edit : edits)
        editList.item(json::Builder()
                          .number("kind", int(edit.kind))
                          .text("path", edit.path.toString())
                          .value("value", edit.value)
                          .text("to", edit.destination.toString())
                          .build());
    json::Builder spec;
    spec.number("kind", int(kind))
        .raw("stores", listToJson(stores, std::identity()))
        .raw("orderedStores", listToJson(orderedStores, std::identity()))
        .text("prefix", prefix)
        .text("keysDigest", keysDigest)
        .raw("edits", editList.build())
        .text("timeAsTyped", timeAsTyped)
        .raw("only", listToJson(restore.only, &json::Path::toString))
        .raw("keep", listToJson(restore.keep, &json::Path::toString))
        .text("file", file)
        .text("fileStamp", fileStamp)
        .flag("fileIsIncomplete", fileIsIncomplete)
        .raw("columns", listToJson(columns, &json::Path::toString))
        .raw("emptyColumns", listToJson(emptyColumns, &json::Path::toString))
        .flag("hasWildcards", true)
        .raw("onlyStores", listToJson(onlyStores, std::identity()))
        .text("toStore", toStore)
        .text("toScope", toScope)
        .flag("overwrite", overwrite)
        .number("undoes", qint64(undoes))
        .text("note", note);
    if (scope)
        spec.text("scope", *scope);
    if (time)
        spec.text("time", toRfc3339(*time));
    if (from)
        spec.text("fromConnection", from->id).number("fromUniverse", qint64(from->universe));
    return spec.build();
}

JobSpec JobSpec::fromJson(const QByteArray& text)
{
    const json::Value saved = json::read(text);
    JobSpec spec{.kind = JobKind(saved["kind"].toInteger().value_or(0)),
                 .stores = textsIn(saved["stores"]),
                 .orderedStores = textsIn(saved["orderedStores"]),
                 .scope = saved["scope"] ? std::optional(saved["scope"].toString()) : std::nullopt,
                 .prefix = saved["prefix"].toString(),
                 .keysDigest = saved["keysDigest"].toString(),
                 .time = fromRfc3339(saved["time"].toString()),
                 .timeAsTyped = saved["timeAsTyped"].toString(),
                 .restore = {pathsIn(saved, "only"), pathsIn(saved, "keep")},
                 .file = saved["file"].toString(),
                 .fileStamp = saved["fileStamp"].toString(),
                 .fileIsIncomplete = saved["fileIsIncomplete"].isTrue(),
                 .columns = pathsIn(saved, "columns"),
                 .emptyColumns = pathsIn(saved, "emptyColumns"),
                 .onlyStores = textsIn(saved["onlyStores"]),
                 .toStore = saved["toStore"].toString(),
                 .toScope = saved["toScope"].toString(),
                 .overwrite = saved["overwrite"].isTrue(),
                 .undoes = JobId(saved["undoes"].toInteger().value_or(0)),
                 .note = saved["note"].toString()};
    for (const json::Value& edit : saved["edits"])
        spec.edits.append({PathEdit::Kind(edit["kind"].toInteger().value_or(0)), pathIn(edit["path"], saved),
                           edit["value"], pathIn(edit["to"], saved)});
    if (const auto universe = saved["fromUniverse"].toInteger())
        spec.from = {saved["fromConnection"].toString(), UniverseId(*universe)};
    return spec;
}

} // namespace sk
