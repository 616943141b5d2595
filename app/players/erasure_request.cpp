#include "app/players/erasure_request.h"

#include "app/base/tr.h"
#include "app/cloud/lookups.h"
#include "app/players/templates.h"

#include <QRegularExpression>

namespace sk
{

namespace
{

QRegularExpression caseless(const QString& pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption |
                                           QRegularExpression::UseUnicodePropertiesOption);
}

Result<QList<qint64>> idsIn(const QString& list)
{
    static const QRegularExpression separators = caseless(R"((?:[\s;"*`\[\]&]|\band\b|,(?![0-9]))+)");
    static const QRegularExpression grouped(R"(^\d{1,3}(,\d{3})+$)");
    QList<qint64> ids;
    for (const QString& run : list.split(separators, Qt::SkipEmptyParts)) {
        if (run.contains(grouped))
            return fail(
                Fault::Invalid,
                Tr::tr("“%1” could be one id or several. Leave the commas out, or put a space after each.")
                    .arg(run));
        for (const QString& word : run.split(',', Qt::SkipEmptyParts)) {
            const auto id = toUserId(word);
            if (id < UserId(1))
                return fail(
                    Fault::Invalid,
                    Tr::tr("“%1” is not an id. Paste Roblox's message whole, or give ids; names change hands.")
                        .arg(printable(word.left(40))));
            ids << qint64(*id);
        }
    }
    return ids;
}

const QRegularExpression userLabel = caseless(R"re(User\s*Id(?:\(s\)|s)?["*]*\s*:)re");
const QRegularExpression gameLabel =
    caseless(R"re(Game(?:\(s\)|s)?(?:\s+with)?(?:\s*Id(?:\(s\)|s)?)?["*]*\s*:)re");

/// A number that stands near the users' ids may be one more, and nobody may be left out, or added, by a guess.
Result<> checkNoStrayNumber(const QString& text, qsizetype from)
{
    static const QRegularExpression paragraphEnd = caseless(R"(\R\h*\R)");
    static const QRegularExpression number = caseless(R"((?<!\w)[0-9]\w*)");
    QString rest = text.mid(from, 2000);
    for (const QRegularExpression* end : {&paragraphEnd, &userLabel, &gameLabel})
        rest.truncate(rest.contains(*end) ? rest.indexOf(*end) : rest.size());
    if (const auto stray = number.match(rest); stray.hasMatch())
        return fail(
            Fault::Invalid,
            Tr::tr("It is unclear whether “%1” is a user id. Give the ids alone, with commas between them.")
                .arg(stray.captured().left(40)));
    return {};
}

/// The list that follows a label: ids with commas or "and" between them, or each on a line of its own.
Result<QList<qint64>> idsAfter(const QRegularExpressionMatch& label, const QString& text)
{
    static const QRegularExpression list = caseless(
        R"([\s"*`\[]*+\w++(?:[\s"*`]*+(?:[,;&]|and\b)[\s"*`]*+(?:and\s++)?[0-9]++(?![\w/:-]|\.\d)|\h*+\R\h*+[0-9]++(?=\.?\h*+(?:\R|,|$)))*+)");
    const auto match = list.match(text, label.capturedEnd(), QRegularExpression::NormalMatch,
                                  QRegularExpression::AnchorAtOffsetMatchOption);
    const bool isJson = label.captured().contains('"');
    if (const auto clear = checkNoStrayNumber(text, match.capturedEnd());
        !clear && !isJson && label.regularExpression() == userLabel)
        return fail(clear);
    return idsIn(isJson ? match.captured().replace(',', ' ')
                        : match.captured()); // in JSON, a comma never groups digits
}

/// Roblox's inbox gives HTML, and each game as a link. This leaves the words, with each link as its id.
QString asPlainText(QString text)
{
    const QString game = R"((?:https?://)?(?:\w+\.)?roblox\.com/(?:[\w-]{1,8}/)?games/(\d+)[^\s"'<>,;)]*+)";
    static const QList<std::pair<QRegularExpression, QString>> replacements{
        {caseless(R"(<a\s[^<>]{0,200}?)" + game + R"([^<>]*+>[^<]*+</a>)"), "\\1, "},
        {caseless(R"(\[[^\[\]\n]{0,100}\]\()" + game + R"(\))"), "\\1, "},
        {caseless(R"((?<![\w.])(?:\d++\s*[(<])?)" + game + R"([)>]?)"), "\\1, "},
        {caseless(R"(<(?:br|/p|/div|/li)\b[^<>]*+>)"), "\n"},
        {caseless(R"(</?[a-z][^<>]*+>)"), ""},
        {caseless(R"(&(?:nbsp|#160|#xa0);)"), " "},
        {caseless("&amp;"), "&"},
        {caseless("&quot;"), "\""},
        {caseless(R"(,(?:\s*+(?:,|and\b))++)"), ", "}};
    for (const auto& [pattern, replacement] : replacements)
        text.replace(pattern, replacement);
    return text;
}

Result<ErasureRequest> requestOf(const Result<QList<qint64>>& users, const Result<QList<qint64>>& places)
{
    if (!users || !places)
        return fail(users ? places : users);
    if (users->isEmpty())
        return fail(Fault::Invalid, Tr::tr("There is no user id. Paste Roblox's message whole, or give ids."));
    ErasureRequest request{.startPlaces = *places};
    for (const qint64 id : *users)
        request.users << UserId(id);
    return request;
}

} // namespace

Result<QList<ErasureRequest>> parseErasureRequests(const QString& pasted)
{
    static const QRegularExpression otherEvent =
        caseless(R"re("EventType"\s*:\s*"(?!RightToErasureRequest")(\w*))re");
    if (pasted.size() > longestErasureText)
        return fail(Fault::Invalid, Tr::tr("An erasure request can be at most %1 characters long.")
                                        .arg(describeCount(longestErasureText)));

    const QString text = asPlainText(pasted);
    if (text.contains("SampleNotification", Qt::CaseInsensitive))
        return fail(
            Fault::Invalid,
            Tr::tr(
                "This is a SampleNotification: a test that carries the tester's own id. Nobody is erased for it."));
    if (const auto event = otherEvent.match(text); event.hasMatch())
        return fail(
            Fault::Invalid,
            Tr::tr("The event is “%1”, and not RightToErasureRequest.").arg(event.captured(1).left(40)));

    // The nth list of games goes with the nth list of users, whichever comes first.
    QList<Result<QList<qint64>>> users;
    QList<Result<QList<qint64>>> games;
    for (const auto& [label, lists] : {std::pair(&userLabel, &users), std::pair(&gameLabel, &games)}) {
        for (auto matches = label->globalMatch(text); matches.hasNext() && lists->size() <= mostErasedAtOnce;)
            lists->append(idsAfter(matches.next(), text));
    }
    if (users.isEmpty())
        users << idsIn(text);
    if (!games.isEmpty() && games.size() != users.size())
        return fail(Fault::Invalid,
                    Tr::tr("It is unclear which games go with which users. Paste one request at a time."));

    QList<ErasureRequest> requests;
    qsizetype named = 0;
    for (qsizetype i = 0; i < users.size(); ++i) {
        const auto request = requestOf(users[i], games.value(i, QList<qint64>()));
        if (!request)
            return fail(request);
        named += std::max(request->users.size(), request->startPlaces.size());
        if (named > mostErasedAtOnce)
            return fail(
                Fault::Invalid,
                Tr::tr("At most %1 players can be erased at once.").arg(describeCount(mostErasedAtOnce)));
        requests << *request;
    }
    return requests;
}

QStringList ErasureScope::remarks() const
{
    QStringList lines = otherRequests;
    if (!otherGames.isEmpty())
        lines << Tr::tr("The request also names other games, which each need an erasure of their own: %1.")
                     .arg(otherGames.join("; "));
    return lines;
}

Task<Result<ErasureScope>> scopeOf(Network* network, QList<ErasureRequest> requests)
{
    ErasureScope scope;
    QHash<qint64, Result<UniverseId>> universes;
    for (const ErasureRequest& request : std::as_const(requests)) {
        bool isOurs = request.startPlaces.isEmpty();
        QStringList others;
        for (const qint64 place : request.startPlaces) {
            if (!universes.contains(place)) {
                const auto found = co_await lookUpPlace(network, place);
                universes.insert(place, found);
            }
            const Result<UniverseId> universe = universes[place];
            if (!universe && !failedWith(universe, Fault::NotFound))
                co_return fail(
                    universe.error().fault,
                    Tr::tr(
                        "It cannot be checked which game start place %1 belongs to. Try again, or give the user ids alone. %2")
                        .arg(place)
                        .arg(universe.error().message));
            if (universe == network->universe())
                isOurs = true;
            else
                others << (universe ? Tr::tr("start place %1, in universe %2").arg(place).arg(idText(*universe))
                                    : Tr::tr("start place %1, which Roblox does not know").arg(place));
        }
        if (!isOurs) {
            QStringList ids;
            for (const UserId user : request.users)
                ids << idText(user);
            scope.otherRequests
                << Tr::tr("The request for user %1 is for another game: %2. This connection is universe %3.")
                       .arg(ids.join(", "), others.join("; "), idText(network->universe()));
            continue;
        }
        scope.otherGames += others;
        for (const UserId user : request.users) {
            if (!scope.users.contains(user))
                scope.users << user;
        }
    }
    if (scope.users.isEmpty())
        co_return fail(Fault::Invalid, scope.otherRequests.join('\n'));
    scope.otherGames.removeDuplicates();
    co_return scope;
}

} // namespace sk
