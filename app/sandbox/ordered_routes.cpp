#include "app/json/print.h"
#include "app/sandbox/call.h"

#include <QRegularExpression>

namespace sk::sandbox
{

namespace
{

void admitOrdered(Call& call, const char* endpoint, RequestClass requestClass)
{
    call.admit(endpoint,
               call.is("GET") ? "universe.ordered-data-store.scope.entry:read"
                              : "universe.ordered-data-store.scope.entry:write",
               Budget{StoreKind::Ordered, requestClass});
}

/// A zero is left out, as Roblox leaves it.
QByteArray scoreRow(const Call& call, const Address& address, qint64 score)
{
    json::Builder row;
    row.text("path", QString("universes/%1/ordered-data-stores/%2/scopes/%3/entries/%4")
                         .arg(idText(call.world.universe()), address.store, address.scope, address.key));
    if (score != 0)
        row.number("value", score);
    return row.text("id", address.key).build();
}

HttpResponse listScores(Call& call, Address address)
{
    admitOrdered(call, "list ordered", RequestClass::List);
    const auto bound = [&call](const QString& comparison, qint64 fallback) {
        const auto match =
            QRegularExpression("entry " + comparison + R"( (-?\d+))").match(call.request.parameter("filter"));
        return match.hasMatch() ? match.captured(1).toLongLong() : fallback;
    };
    const qint64 min = bound(">=", -limits::orderedValue);
    const qint64 max = bound("<=", limits::orderedValue);
    if (min > max)
        call.refuse(400, "MinMaxOrderInvalid");
    const qint64 skip = call.cursor("pageToken").value_or(0);
    const int size = call.pageSize("maxPageSize", 100);
    const auto scores =
        call.world.scores(address, call.request.parameter("orderBy").endsWith("desc"), min, max, skip, size);
    json::Builder items(json::Kind::Array);
    for (const auto& [key, score] : scores) {
        address.key = key;
        items.item(scoreRow(call, address, score));
    }
    return {200, json::Builder()
                     .raw("orderedDataStoreEntries", items.build())
                     .text("nextPageToken", scores.size() == size ? Call::token(skip + size) : QString())
                     .build()};
}

HttpResponse writeScore(Call& call, const Address& address, const char* field, qint64 start)
{
    const auto number = json::read(call.request.body)[field].toInteger();
    const auto fits = [](qint64 score) {
        return score >= -limits::orderedValue && score <= limits::orderedValue;
    };
    if (!number || !fits(*number) || !fits(start + *number))
        call.refuse(400, "The value must be an integer.");
    if (address.key.isEmpty() || address.key.toUtf8().size() > limits::nameBytes)
        call.refuse(400, "InvalidTarget");
    call.world.setScore(address, start + *number);
    return {200, scoreRow(call, address, start + *number)};
}

} // namespace

HttpResponse answerOrdered(Call& call, const QList<QByteArray>& segments)
{
    if (segments.value(2) != "scopes" || segments.value(4) != "entries" || segments.size() > 6)
        return gatewayError(404, "");
    const QByteArray last = segments.value(5);
    const bool increments = last.endsWith(":increment");
    const QString key = last.isEmpty() ? call.request.parameter("id")
                                       : decoded(increments ? last.left(last.lastIndexOf(':')) : last);
    const Address address{decoded(segments[1]), decoded(segments[3]), key, StoreKind::Ordered};
    if (call.is("GET") && last.isEmpty())
        return listScores(call, address);

    const auto score = call.world.score(address);
    if (call.is("POST")) {
        admitOrdered(call, increments ? "increment ordered" : "create ordered", RequestClass::Write);
        if (score && !increments)
            call.refuse(400, "Entry already exists.");
        return writeScore(call, address, increments ? "amount" : "value", score.value_or(0));
    }
    if (call.is("PATCH"))
        admitOrdered(call, "update ordered", RequestClass::Write);
    else if (call.is("DELETE"))
        admitOrdered(call, "delete ordered", RequestClass::Remove);
    else
        admitOrdered(call, "get ordered", RequestClass::Read);
    if (!score && !(call.is("PATCH") && call.request.parameter("allowMissing") == "true"))
        call.refuse(404, "Entry not found.");
    if (call.is("PATCH"))
        return writeScore(call, address, "value", 0);
    if (call.is("GET"))
        return {200, scoreRow(call, address, *score)};
    call.world.setScore(address, {});
    return {200, "{}"};
}

} // namespace sk::sandbox
