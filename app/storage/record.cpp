#include "app/storage/record.h"

#include "app/base/tr.h"
#include "app/json/print.h"

namespace sk
{

QString idOf(Action action)
{
    return std::array{"create",   "save", "edit",    "increment", "delete", "undelete",
                      "rollback", "undo", "release", "copy",      "import", "erase"}
        .at(size_t(action));
}

QString idOf(Outcome outcome)
{
    return std::array{"pending", "applied", "found-in-place", "not-applied", "unknown",
                      "waiting", "stopped", "cancelled",      "handed-over"}
        .at(size_t(outcome));
}

QString describe(Action action)
{
    switch (action) {
    case Action::Create: return Tr::tr("Create");
    case Action::Save: return Tr::tr("Save");
    case Action::Edit: return Tr::tr("Edit");
    case Action::Increment: return Tr::tr("Increment");
    case Action::Delete: return Tr::tr("Delete");
    case Action::Undelete: return Tr::tr("Undelete");
    case Action::Rollback: return Tr::tr("Roll back");
    case Action::Undo: return Tr::tr("Undo");
    case Action::Release: return Tr::tr("Release lock");
    case Action::Copy: return Tr::tr("Copy");
    case Action::Import: return Tr::tr("Import");
    case Action::Erase: return Tr::tr("Erase");
    }
    return {};
}

QString describe(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Pending:
    case Outcome::HandedOver: return Tr::tr("Being sent");
    case Outcome::Applied: return Tr::tr("Applied");
    case Outcome::FoundInPlace: return Tr::tr("Found in place");
    case Outcome::NotApplied: return Tr::tr("Not applied");
    case Outcome::Unknown: return Tr::tr("Unknown");
    case Outcome::Waiting: return Tr::tr("Waiting");
    case Outcome::Stopped: return Tr::tr("Stopped");
    case Outcome::Cancelled: return Tr::tr("Cancelled");
    }
    return {};
}

QByteArray Record::toJson() const
{
    json::Builder line;
    line.number("id", qint64(id))
        .text("time", toRfc3339(time))
        .text("who", who)
        .text("action", idOf(action))
        .text("outcome", idOf(outcome))
        .text("kind", idOf(address().kind))
        .text("store", address().store)
        .text("scope", address().scope)
        .text("key", address().key)
        .text("edit", edit)
        .text("note", note)
        .text("message", message);
    for (const auto& [name, other] : {std::pair("undoes", undoes), std::pair("undoneBy", undoneBy)})
        line.raw(name, other == RecordId() ? "null" : idText(other).toLatin1());
    line.raw("job", slot ? idText(slot.job).toLatin1() : "null");
    for (const auto& [name, entry] : {std::pair("before", &before), std::pair("after", &after)})
        line.raw(name, entry->exists() ? entry->toRecord() : "null");
    return line.build();
}

QByteArray additionsToJson(const QList<Addition>& additions)
{
    json::Builder array(json::Kind::Array);
    for (const Addition& addition : additions)
        array.item(
            json::Builder().text("match", addition.path.toString()).value("amount", addition.amount).build());
    return array.build();
}

QList<Addition> additionsFromJson(const json::Value& array)
{
    QList<Addition> additions;
    for (const json::Value& item : array) {
        const Result<json::Path> path = item["match"] ? json::Path::parse(item["match"].toString())
                                                      : json::Pointer::parse(item["path"].toString());
        if (path)
            additions.append({*path, item["amount"]});
    }
    return additions;
}

} // namespace sk
