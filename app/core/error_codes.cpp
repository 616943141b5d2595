#include "app/core/error_codes.h"

#include "app/base/tr.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

QList<ErrorCode> httpCodes()
{
    const auto code = [](int number, const QStringList& names, const QString& meaning, const QString& advice) {
        return ErrorCode{ErrorCode::Source::Http, number, names, meaning, advice};
    };
    const QString readBack =
        Tr::tr("A write may have landed all the same: read the entry before sending it again.");
    return {
        code(400, {"INVALID_ARGUMENT"},
             Tr::tr("The request is malformed, a created key exists already, or the store is deleted."),
             Tr::tr("Read the message that came with it.")),
        code(401, {}, Tr::tr("The API key is wrong, disabled or expired."),
             Tr::tr("Check it on the Creator Dashboard. A key left unused for 60 days expires.")),
        code(403, {"PERMISSION_DENIED", "INSUFFICIENT_SCOPE"},
             Tr::tr("The API key lacks a permission, or is not for this universe."),
             Tr::tr("Test the connection to see which are missing.")),
        code(404, {"NOT_FOUND"},
             Tr::tr("No such store, key or revision. From the gateway, it means no such route."),
             Tr::tr("Check the scope and the letter case, and look among deleted keys.")),
        code(409, {"ABORTED"}, Tr::tr("The entry changed after it was read, so nothing was written."),
             Tr::tr("Read it again and merge.")),
        code(412, {}, Tr::tr("A write's condition did not hold, so nothing was written."),
             Tr::tr("Read it again and merge.")),
        code(429, {"RESOURCE_EXHAUSTED"},
             Tr::tr("A budget, a key's throughput or the key owner's quota is spent."),
             Tr::tr("Wait for retry-after, then go slower. The live game shares the budget.")),
        code(499, {"CANCELLED"}, Tr::tr("The request was cut off, usually by a time-out."), readBack),
        code(500, {"INTERNAL"}, Tr::tr("Roblox's service failed."), readBack),
        code(501, {"NOT_IMPLEMENTED"}, Tr::tr("The service does not have this call."),
             Tr::tr("Check the address and the method.")),
        code(503, {"UNAVAILABLE"}, Tr::tr("The service is down or overloaded."), readBack),
    };
}

QList<ErrorCode> gameCodes()
{
    QList<ErrorCode> codes;
    const auto add = [&codes](int number, const QStringList& names, const QString& meaning,
                              const QString& advice) {
        codes.append({ErrorCode::Source::Game, number, names, meaning, advice});
    };
    const QString plainData =
        Tr::tr("Store only strings of valid UTF-8, numbers, booleans, buffers and plain tables.");
    const QString queueFull = Tr::tr("The server's queue of 30 requests was full, so this one was dropped.");
    const QString slowDown = Tr::tr("Make fewer calls, and check GetRequestBudgetForRequestType first.");
    const QString retry = Tr::tr("Try again after a pause that grows each time.");
    const QString shorten = Tr::tr("Use a key of 1 to 50 bytes.");

    add(101, {"KeyNameEmpty"}, Tr::tr("The key is empty."), shorten);
    add(102, {"KeyNameLimit"}, Tr::tr("The key is longer than 50 bytes."), shorten);
    add(103, {"ValueNotAllowed"}, Tr::tr("The value is of a type that cannot be stored."), plainData);
    add(104, {"CantStoreValue"}, Tr::tr("The value cannot be serialised."), plainData);
    add(105, {"ValueTooLarge"}, Tr::tr("The value is larger than 4,194,304 bytes of JSON."),
        Tr::tr("Trim it, or split it over several keys."));
    add(106, {"MaxValueInvalid", "MinValueInvalid"}, Tr::tr("A bound of a sorted query is not an integer."),
        Tr::tr("Round it."));
    add(106, {"PageSizeGreater", "PageSizeLesser"}, Tr::tr("The page size of a sorted query is out of range."),
        Tr::tr("Use 1 to 100."));
    add(107, {"MinMaxOrderInvalid"}, Tr::tr("The maximum of a sorted query is below its minimum."),
        Tr::tr("Swap them."));
    add(301, {"GetAsyncThrottle"}, queueFull, slowDown);
    add(302, {"SetAsyncThrottle"}, queueFull, slowDown);
    add(303, {"IncreAsyncThrottle"}, queueFull, slowDown);
    add(304, {"UpdateAsyncThrottle", "TransformThrottle"}, queueFull, slowDown);
    add(305, {"GetSortedThrottle"}, queueFull, slowDown);
    add(306, {"RemoveAsyncThrottle"}, queueFull, slowDown);
    add(401, {"DataModelNoAccess"}, Tr::tr("The game server is shutting down."),
        Tr::tr("Save earlier, inside BindToClose."));
    add(402, {"LuaWebSrvsNoAccess"}, Tr::tr("The game server is shutting down."),
        Tr::tr("Save earlier, inside BindToClose."));
    add(403, {"StudioAccessToApisNotAllowed"}, Tr::tr("Studio's access to API services is off."),
        Tr::tr("Turn it on in the game's security settings, for a test game."));
    add(404, {"InternalError"}, Tr::tr("The ordered store is missing on Roblox's side."), retry);
    add(501, {"InternalError"}, Tr::tr("The game server could not read the service's reply."), retry);
    add(502, {"RequestRejected"}, Tr::tr("Roblox's servers refused the request."),
        Tr::tr("Look up the name that comes with it."));
    add(503, {"InternalError"}, Tr::tr("The service's reply lacks the key."), retry);
    add(504, {"InternalError"}, Tr::tr("The service's reply is malformed."), retry);
    add(505, {"InternalError"}, Tr::tr("An ordered store's reply is malformed."), retry);
    add(509, {"OperationNotAllowed"}, Tr::tr("Data stores are blocked on a personal server build."),
        Tr::tr("Run the game on Roblox's servers."));
    add(511, {"AttributeSizeTooLarge"}, Tr::tr("The metadata is too large."),
        Tr::tr("Keep to 50 bytes a name, 250 a value and 300 in all."));
    add(512, {"UserIdLimitExceeded"}, Tr::tr("The entry is tagged with too many users."),
        Tr::tr("Give at most 4."));
    add(513, {"AttributeFormatError"}, Tr::tr("The user ids or the metadata are of the wrong type."),
        Tr::tr("Give numbers for ids, and a table for metadata."));

    add(0, {"DatastoreDeleted"}, Tr::tr("The store has been deleted."),
        Tr::tr("It can be undeleted for 30 days."));
    add(0, {"DatastoreThrottled"}, Tr::tr("One store is getting too many requests."), retry);
    add(0, {"KeyThrottled"}, Tr::tr("One key passed 25 MB read or 4 MB written in 60 seconds."),
        Tr::tr("Use it less often, or make it smaller."));
    add(0, {"KeyNotFound"}, Tr::tr("The key does not exist."),
        Tr::tr("Check the scope and the letter case, and look among deleted keys."));
    add(0, {"InternalServerError"}, Tr::tr("Roblox's service failed."), retry);
    add(0, {"InvalidExclusiveStartKey"}, Tr::tr("The listing's cursor is not valid."),
        Tr::tr("Start the listing again."));
    add(0, {"InvalidPlace", "InvalidUniverse"}, Tr::tr("The place or universe id is not valid."),
        Tr::tr("Publish the game, then try again."));
    add(0, {"InvalidTarget"}, Tr::tr("An ordered store's key is longer than 50 bytes."), shorten);
    add(0, {"InvalidUserIds"}, Tr::tr("The list of user ids is not valid."), Tr::tr("Give at most 4."));
    add(0, {"InvalidTimestamp"}, Tr::tr("The time is before 1970, or over ten minutes ahead."),
        Tr::tr("Give milliseconds since 1970, in UTC."));
    for (const QString call :
         {"GetVersion", "GetVersionAtTime", "ListDataStores", "ListKeys", "ListVersions", "RemoveVersion"})
        add(0, {call + "AsyncThrottle"}, queueFull, slowDown);
    for (const QString kind : {"Standard", "Ordered"}) {
        for (const QString requestClass : {"Read", "Write", "List", "Remove"}) {
            add(0, {kind + requestClass + "ExperienceThrottled"},
                Tr::tr("The whole experience has spent this budget. Its game servers and Open Cloud share it."),
                Tr::tr("Make fewer calls, and pause or slow any tool that uses Open Cloud."));
            add(0, {kind + requestClass + "GameServerThrottled"},
                Tr::tr("One game server has spent this budget."),
                Tr::tr("Make fewer calls, or raise the limit with SetRateLimitForRequestType."));
        }
    }
    return codes;
}

} // namespace

QString ErrorCode::title() const
{
    const QString prefix =
        number == 0 ? QString() : (source == Source::Http ? "HTTP " : "") + QString::number(number);
    return (prefix + ' ' + names.join(", ")).trimmed();
}

QString ErrorCode::where() const
{
    return source == Source::Http ? Tr::tr("from Open Cloud") : Tr::tr("in a game's log");
}

QList<ErrorCode> errorCodes()
{
    return httpCodes() + gameCodes();
}

QList<ErrorCode> explain(const QString& text)
{
    // A log line's time, key and line number hold digits that are no code.
    static const QRegularExpression number(R"((?<![\w.:/=])\d{3}(?![\w/]|\.\d))");
    static const QRegularExpression word(R"([A-Za-z_]+)");
    QList<int> numbers;
    for (const auto& match : number.globalMatch(text))
        numbers << match.captured().toInt();
    QStringList words;
    for (const auto& match : word.globalMatch(text))
        words << match.captured();

    // Some statuses' names are ordinary words, which count only in capitals or on their own.
    const auto isNamed = [&](const ErrorCode& code) {
        const bool exact = code.source == ErrorCode::Source::Http && words.size() > 1;
        return std::ranges::any_of(code.names, [&](const QString& name) {
            return words.contains(name, exact ? Qt::CaseSensitive : Qt::CaseInsensitive);
        });
    };
    QList<ErrorCode> found = errorCodes();
    found.removeIf([&](const ErrorCode& code) {
        return !isNamed(code) && (code.number == 0 || !numbers.contains(code.number));
    });
    QList<ErrorCode> named;
    QList<ErrorCode> numbered;
    std::ranges::partition_copy(found, std::back_inserter(named), std::back_inserter(numbered), isNamed);
    return named + numbered;
}

} // namespace sk
