#include "tests/fuzz/targets.h"

#include "app/cloud/endpoints.h"
#include "app/core/validation.h"
#include "app/editing/path_edit.h"
#include "app/files/import_file.h"
#include "app/files/key_file.h"
#include "app/json/compare.h"
#include "app/json/diff.h"
#include "app/json/encoding.h"
#include "app/json/print.h"
#include "app/json/splice.h"
#include "app/net/limit_headers.h"
#include "app/net/reply_errors.h"
#include "app/players/erasure_request.h"
#include "app/players/templates.h"
#include "app/saves/envelope.h"
#include "app/saves/health.h"
#include "app/saves/presence.h"
#include "app/saves/suphi.h"
#include "app/search/condition.h"

namespace sk::fuzz
{

namespace
{

void insist(bool holds, const char* promise)
{
    if (!holds)
        qFatal("Broken: %s", promise);
}

/// What comes before and after the first line break.
std::pair<QByteArray, QByteArray> halves(const QByteArray& input)
{
    const qsizetype at = input.indexOf('\n');
    return {input.left(at < 0 ? input.size() : at), at < 0 ? QByteArray() : input.mid(at + 1)};
}

void documents(const QByteArray& input)
{
    const auto [first, second] = halves(input);
    const auto before = json::parse(first);
    const auto after = json::parse(second);
    if (!before) {
        insist(before.error().offset <= first.size() && !before.error().describe().isEmpty(),
               "an error lies in the text");
        return;
    }
    insist(json::compact(json::read(json::pretty(*before))) == json::compact(*before),
           "indenting changes only white space");
    insist(json::compactSize(*before) == json::compact(json::indented(*before)).size(),
           "the size is the compact text's");
    if (after)
        insist(json::equal(json::patch(*before, *after, json::diff(*before, *after)), *after),
               "a diff, applied, gives the other value");
}

void paths(const QByteArray& input)
{
    const auto [text, value] = halves(input);
    const json::Value root = json::read(value);
    const QString typed = toText(toView(text));
    if (const auto path = json::Pointer::parse(typed))
        insist(json::Pointer::parse(path->toString()) == *path, "a path reads back");
    if (const auto test = ValueTest::parse(typed); test && root) {
        const bool holds = test->holdsFor(root);
        insist(ValueTest::parse(test->toString()).map([&](const ValueTest& again) {
            return again.holdsFor(root);
        }) == holds,
               "a test reads back");
        insist(!holds || test->mightHoldFor(toView(value)), "the quick look misses nothing");
    }
    for (const auto kind :
         {PathEdit::Kind::Set, PathEdit::Kind::Add, PathEdit::Kind::Remove, PathEdit::Kind::Move}) {
        const auto edit = PathEdit::parse(kind, typed);
        if (const auto edited = edit && root ? applyEdits(root, {*edit}) : Result<json::Value>(root);
            edited && root)
            insist(bool(json::read(json::compact(*edited))), "an edit leaves JSON");
    }
}

void replies(const QByteArray& input)
{
    const auto [header, body] = halves(input);
    Response response{.size = body.size(), .body = json::read(body)};
    for (const char* name : {"x-ratelimit-limit", "x-ratelimit-remaining", "x-ratelimit-reset", "retry-after"})
        response.headers.append({name, header});
    const LimitHeaders limits = LimitHeaders::of(response);
    insist(limits.retryAfter.value_or(0s) >= 0s && limits.reset.value_or(0s) >= 0s, "no wait is negative");
    insist(
        std::ranges::all_of(parseQuotaWindows(header),
                            [](const QuotaWindow& window) { return window.limit > 0 && window.length > 0s; }),
        "a window has room");
    const Request request{&endpoints::getEntry};
    for (const int status : {200, 400, 404, 429, 503}) {
        response.status = status;
        const auto error = errorIn(response, request);
        insist(status == 200 || error, "a failure is one");
        insist(!error || !error->message.contains('\x1b'), "a message cannot steer a terminal");
    }
    throttleScopeOf(response, request);
    const Entry entry{.address = {"lyra/records/A", defaultScope, "1"},
                      .content = Content::fromJson(response.body)};
    if (entry.exists()) {
        const Save save(entry, {});
        checkHealth(save);
        insist(withLockOf(save, withoutMessages(save, entry.content)).exists(),
               "a save survives its envelope's rules");
        const Content packed{entry.content.value, {}, json::read(R"({"Compress":[]})")};
        if (const auto stored = suphi::compressed(suphi::decompressed(packed), {packed}))
            insist(json::equal(suphi::decompressed(*stored).value, suphi::decompressed(packed).value),
                   "compression loses nothing");
    }
}

void encodings(const QByteArray& input)
{
    // Half of the inputs go inside a buffer, since base64 that decodes to anything is rarely found by chance.
    const QByteArray kind = input.startsWith('z') ? "zbase64" : "base64";
    for (const json::Value& stored :
         {json::read(input),
          json::read(R"({"m":null,"t":"buffer",")" + kind + "\":\"" + input.mid(1).toBase64() + "\"}")}) {
        const auto decoded = stored ? decode(stored) : std::nullopt;
        const auto encoded = decoded ? encode(stored, *decoded, decoded->value) : Result<json::Value>();
        if (decoded && encoded)
            insist(decode(*encoded) && json::equal(decode(*encoded)->value, decoded->value),
                   "what is encoded decodes to the same");
    }
}

void times(const QByteArray& input)
{
    const Instant now = fromUnixSeconds(1'800'000'000);
    if (const auto time = parseTime(toText(toView(input)), now))
        insist(fromRfc3339(toRfc3339(*time)) == *time && !relativeTime(*time, now).isEmpty(),
               "a time reads back");
    if (const auto time = fromHttpDate(input))
        insist(fromHttpDate(toHttpDate(*time)) == *time, "an HTTP date reads back");
}

void keyFiles(const QByteArray& input)
{
    for (const QString column : {"", "2", "who"}) {
        for (const KeyFile::Row& row :
             parseKeyFile(input, {"Saves"}, column).value_or(KeyFile()).rows + literalRows(input, {"Saves"}))
            insist(std::ranges::count(row.readings, QString(), &Address::key) == 0, "no key is empty");
    }
}

void imports(const QByteArray& input)
{
    if (const auto entry = parseRecord(input))
        insist(parseRecord(entry->toRecord()).map(&Entry::toRecord) == entry->toRecord(),
               "a record reads back");
    if (const auto templates = parseTemplates(input)) {
        insist(parseTemplates(toJson(*templates)) == *templates, "templates read back");
        for (const Template& one : *templates)
            insist(one.userAt(one.placeOf(UserId(710))) == UserId(710), "a place names its player");
    }
}

void erasures(const QByteArray& input)
{
    for (const ErasureRequest& request :
         parseErasureRequests(toText(toView(input))).value_or(QList<ErasureRequest>())) {
        for (const UserId user : request.users)
            insist(user > UserId() && input.contains(idText(user).toLatin1()), "each id is in the text");
    }
}

} // namespace

QList<Target> targets()
{
    const QByteArray save =
        R"({"Data":{"c":1.0,"p":[1,{"a":"\u00e9"}]},"MetaData":{"SessionLoadCount":1,"LastUpdate":5,"ActiveSession":[1,2,3]},"GlobalUpdates":[0,[]]})";
    return {
        {"documents", documents, {save + "\n" + R"({"Data":{"c":1e30,"p":[{"a":null},true,-0]}})"}},
        {"paths",
         paths,
         {"/Data/c=5\n" + save, "/Data/p/*/a contains É\n" + save, "/0/a~1b=/0/c\n[\"{\\\"a/b\\\":1}\"]"}},
        {"replies",
         replies,
         {"1000, 10;w=60\n{\"value\":" + save + R"(,"users":["users/1"],"attributes":{"lockId":"a"}})",
          "5\n{\"errors\":[{\"code\":0,\"message\":\"x\"}],\"message\":\"KeyThrottled\",\"title\":\"t\"}"}},
        {"encodings",
         encodings,
         {'z' + QByteArray::fromBase64("KLUv/SBARQAAEGFhAQCTABY="), "b{\"a\":1}",
          R"({"m":null,"t":"numeric","v":"inf"})", R"("[\"x\"]")"}},
        {"times",
         times,
         {"2027-01-02T03:04:05.123456789+01:00", "2026-03-29 2:30", "1.5 h ago",
          "Sat, 02 Jan 2027 03:04:05 GMT"}},
        {"key-files",
         keyFiles,
         {"Title, here\n\nstore;key;scope\r\nSaves;\"a\"\"b\";'=1\n", "sep=,\nwho,user id\n1,2\n",
          "007\nPlayer_2"}},
        {"imports",
         imports,
         {R"({"kind":"standard","store":"S","scope":"g","key":"k","time":"2027-01-02T03:04:05Z","users":[1],"attributes":{"a":1},"value":[1]})",
          toJson(Templates{{{"S", "{UserId}", "P_{UserId}"}}, {wholeStore("D/{UserId}")}})}},
        {"erasures",
         erasures,
         {"User ID(s): 1, 22 and 3\n44 from the following Game(s): 5",
          R"({"EventType":"RightToErasureRequest","EventPayload":{"UserId":1,"GameIds":[7,8]}})"}},
    };
}

} // namespace sk::fuzz
