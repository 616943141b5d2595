#include "app/cloud/lookups.h"
#include "app/core/error_codes.h"
#include "app/core/validation.h"
#include "app/net/limit_headers.h"
#include "tests/support/check.h"

using namespace sk;
using namespace sk::test;

class InputTest : public QObject
{
    Q_OBJECT

private slots:
    void times()
    {
        const Instant now = *fromRfc3339("2027-01-02T15:00:00Z");
        QCOMPARE(toRfc3339(*parseTime("3h ago", now)), "2027-01-02T12:00:00.000Z");
        QCOMPARE(toRfc3339(*parseTime(" 2 Days  ago", now)), "2026-12-31T15:00:00.000Z");
        QCOMPARE(toRfc3339(*parseTime("2027-01-02t14:30:00.123456789+02:00", now)),
                 "2027-01-02T12:30:00.123456789Z");
        QCOMPARE(localTime(*parseTime("2027-01-01 9:30", now)), "2027-01-01 09:30:00");
        for (const char* bad : {"01/02/2027", "2027-02-30 10:00", "5ms ago", "soon", "9999-01-01"})
            CHECK_FAILS(parseTime(bad, now), Fault::Invalid, "is not a time");
        CHECK_FAILS(parseTime("2027-01-05T00:00:00Z", now), Fault::Invalid, "in the future");
    }

    void robloxLimits()
    {
        CHECK_OK(validateNewAddress({"S", "global", QString(25, u'é')}));
        CHECK_FAILS(validateNewAddress({"S", "global", QString(26, u'é')}), Fault::Invalid,
                    "The key is 52 bytes");
        CHECK_FAILS(validateNewAddress({"S", "", "k"}), Fault::Invalid, "The scope cannot be empty");
        CHECK_OK(validateContent({value("[ \"" + QByteArray(limits::valueBytes - 4, 'x') + "\" ]")}));
        CHECK_FAILS(validateContent({value("[\"" + QByteArray(limits::valueBytes - 3, 'x') + "\"]")}),
                    Fault::Invalid, "4,194,305 bytes");
        CHECK_FAILS(parseUsers("1, 2 3;4 5"), Fault::Invalid, "at most 4");
        CHECK_FAILS(parseUsers("1, bob"), Fault::Invalid, "“bob” is not a user id");
        CHECK_FAILS(parseAttributes("[1]"), Fault::Invalid, "must be a JSON object");
        CHECK_FAILS(parseAttributes("{\"" + QString(51, 'n') + "\":1}"), Fault::Invalid, "allows 50");
        CHECK_FAILS(parseAttributes("{\"a\":\"" + QString(251, 'v') + "\"}"), Fault::Invalid, "allows 250");
        CHECK_FAILS(parseAttributes(QString("{\"a\":\"%1\",\"b\":\"%1\"}").arg(QString(150, 'v'))),
                    Fault::Invalid, "allows 300");
        CHECK_FAILS(validateContent({value("1.5")}, StoreKind::Ordered), Fault::Invalid, "only integers");
    }

    void originsAndKeys()
    {
        for (const char* good :
             {"https://proxy.example/roblox/", "http://127.0.0.1:8080", "http://localhost:1", "http://[::1]:1"})
            CHECK_OK(Origin::fromBaseUrl(good));
        for (const char* bad : {"http://example.com", "http://127.0.0.1.example.com", "ftp://127.0.0.1",
                                "http://127.0.0.1@example.com", "example.com"})
            CHECK_FAILS(Origin::fromBaseUrl(bad), Fault::Invalid, "base URL");
        QCOMPARE(Origin::sandbox(1).id(), Origin::sandbox(2).id());
        QCOMPARE(ApiKey::parse(" abc\r\n")->reveal(), "abc");
        CHECK_FAILS(ApiKey::parse("abc\r\nx: y"), Fault::Invalid, "line break");
    }

    void gameReferences()
    {
        QCOMPARE(GameReference::parse("https://www.roblox.com/fr/games/1818/Pet-Harbor?x=5")->id, 1818);
        QCOMPARE(GameReference::parse("roblox.com/games/1818")->kind, GameReference::Kind::Place);
        QCOMPARE(
            GameReference::parse("https://create.roblox.com/dashboard/creations/experiences/42/overview")->kind,
            GameReference::Kind::Universe);
        QCOMPARE(GameReference::parse(" 42 ")->kind, GameReference::Kind::Either);
        CHECK_FAILS(GameReference::parse("Pet Harbor"), Fault::Invalid, "universe id");
    }

    void limitHeaders()
    {
        const LimitHeaders headers =
            LimitHeaders::of({.headers = {{"x-ratelimit-remaining", "7"},
                                          {"x-ratelimit-reset", "22, 0"},
                                          {"retry-after", "Sat, 02 Jan 2027 15:00:09 GMT"}},
                              .date = *fromRfc3339("2027-01-02T15:00:00Z")});
        QVERIFY(parseQuotaWindows("10, 1000;w=60, 900;w=60, 10;w=1, x;w=5") ==
                QList<QuotaWindow>({{900, 60s}, {10, 1s}}));
        QVERIFY(headers.remaining == 7 && headers.reset == 22s && headers.retryAfter == 9s);
        const LimitHeaders junk =
            LimitHeaders::of({.headers = {{"retry-after", "-5"}, {"x-ratelimit-remaining", "nan"}}});
        QVERIFY(parseQuotaWindows("0, -1;w=0").isEmpty() && !junk.retryAfter && !junk.remaining);
    }

    void explainsCodes()
    {
        const auto titles = [](const QString& text) {
            QStringList all;
            for (const ErrorCode& code : explain(text))
                all << code.title();
            return all.join(" | ");
        };
        QCOMPARE(titles("403"),
                 "HTTP 403 PERMISSION_DENIED, INSUFFICIENT_SCOPE | 403 StudioAccessToApisNotAllowed");
        QCOMPARE(titles("keythrottled"), "KeyThrottled");
        QCOMPARE(
            titles(
                "12:01:02.301 DataStoreService: 502: StandardWriteExperienceThrottled, key = Player_104, internal"),
            "StandardWriteExperienceThrottled | 502 RequestRejected");
        QCOMPARE(titles("all is well"), "");
        for (const ErrorCode& code : errorCodes()) {
            for (const QString& name : code.names)
                CHECK_CONTAINS(titles(name), code.title());
        }
    }
};

QTEST_GUILESS_MAIN(InputTest)
#include "input_test.moc"
