#include "app/search/survey.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"

#include <QScopedValueRollback>

using namespace sk;
using namespace sk::test;

class SearchTest : public QObject
{
    Q_OBJECT

    /// Rows with "|" between them, less the columns before `from`.
    QString answer(const Question& question, int from = 0, int count = 99)
    {
        QStringList rows;
        const auto take = [&](const ResultRow& row) {
            QStringList cells;
            for (const sql::Datum& datum : row)
                cells << plainText(datum);
            rows << cells.mid(from, count).join(' ').trimmed();
        };
        const Result<> done = askExport(m_file, question, {[](const QStringList&) {}, take});
        return done ? rows.join('|') : done.error().message;
    }

    QString keysWhere(const QString& test)
    {
        const auto parsed = ValueTest::parse(test);
        return parsed ? answer(sqlQuestion(queries::matching({.tests = {*parsed}}) + " ORDER BY key"), 2, 1)
                      : parsed.error().message;
    }

    Rig m_rig;
    QString m_file = m_rig.folder.filePath("export.sqlite");

private slots:
    void initTestCase()
    {
        m_rig.put(
            {"Saves", defaultScope, "a"},
            "{\"c\":5,\"pets\":[{\"id\":\"x\"},{\"id\":\"y\"},{\"id\":\"y\"}],\"caf\\u00e9\":\"Cr\\u00e8me\",\"it's\":1}");
        m_rig.put({"Saves", defaultScope, "b"}, R"({"c":"9000","pets":[{"id":"x"}],"big":9007199254740993})");
        m_rig.runFor(1h);
        m_rig.put({"Saves", defaultScope, "c"},
                  "{\"c\":1200.5,\"pets\":[],\"big\":9007199254740992,\"inner\":\"{\\\"n\\\":3}\"}");
        CHECK_OK(m_rig.runJob({.file = m_file}));
    }

    void filtersByTypeAndMeaning()
    {
        QCOMPARE(keysWhere("/c > 5"), "c");
        QCOMPARE(keysWhere("/c>=5"), "a|c");
        QCOMPARE(keysWhere("/c = 5.0"), "a");
        QCOMPARE(keysWhere("/c = 9000"), "");
        QCOMPARE(keysWhere("/big > 9007199254740992"), "b");
        QCOMPARE(keysWhere("/pets/*/id = x"), "a|b");
        QCOMPARE(keysWhere("/café contains CRÈME"), "a");
        QCOMPARE(keysWhere("contains crème"), "a");
        QCOMPARE(keysWhere("/it's exists"), "a");
        QCOMPARE(keysWhere("/big missing"), "a");
        QCOMPARE(keysWhere("/inner/n < 4"), "c");
        QCOMPARE(keysWhere("/c > 1,000"), "c");
        CHECK_CONTAINS(keysWhere("/c > 1,00"), "is not a number");
        CHECK_CONTAINS(keysWhere("/c"), "is not a test");
        QCOMPARE(answer(sqlQuestion(queries::matching(
                            {.writtenAfter = m_rig.clock.now() - 30min, .columns = {path("/c")}})),
                        2, 2),
                 "c 1200.5");
    }

    void testsCombineAndMustParseWhole_data()
    {
        QTest::addColumn<QString>("test");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* test, const char* expected) {
            QTest::newRow(test) << test << expected;
        };
        row("/V != 3 and /Level > 100", "yes");
        row("/V != 2 and /Level > 100", "no");
        row("/V = 9 or /V = 2 and not (/Level < 5 OR /Level > 500)", "yes");
        row("not /V is number", "no");
        row("/Cash is number and /Bag is list and /Name is string and /Opt is table and /Opt/On is boolean",
            "yes");
        row("/Bag contains \"axe\"", "no");
        row("/Bag contains gem_axe and /Bag contains 5 and /Name contains \"a and\"", "yes");
        row("/Pets any (/Kind = \"Dragon\" and /Level > 55)", "no");
        row("/Pets any (/Kind = Cat and /Level > 55)", "yes");
        row("/Pets/[Kind:Cat]/Level = 60 and /Pets/[Kind:Owl] missing", "yes");
        row("/Pets/*/Skin missing", "yes");
        row("/Pets/*/Level missing or /None/*/Level missing or /Gone/*/Level missing", "no");
        row("/Cash > 1e300 and /Cash = inf and /Odd = nan and /Cash != nan", "yes");
        row("/Odd > 0 or /Odd <= 0", "no");
        row("/Opt = {\"On\":true} and /My Coins > 1", "yes");
        for (const char* broken : {"/V != 3 /Level > 100", "/V != 3 && /Level > 100", "/V = 3 and", "(/V = 3",
                                   "/Name = Ada Lovelace", "/Name = \"Ada", "/Name = 'Ada'", "/V is nmber",
                                   "/Pets any /Level > 1", "V = 3", "/V exists 3", "/V => 3"})
            row(broken, "refused");
    }

    void testsCombineAndMustParseWhole()
    {
        QFETCH(QString, test);
        QFETCH(QString, expected);
        const QByteArray text =
            "{\"V\":2,\"Level\":200,\"Name\":\"Ada and Bo\",\"Bag\":[\"gem_axe\",5],\"None\":[],\"Opt\":{\"On\":true},\"My Coins\":2,"
            "\"Pets\":[{\"Kind\":\"Dragon\",\"Level\":5,\"Skin\":1},{\"Kind\":\"Cat\",\"Level\":60}],"
            "\"Cash\":{\"m\":null,\"t\":\"numeric\",\"v\":\"inf\"},\"Odd\":{\"m\":null,\"t\":\"numeric\",\"v\":\"nan\"}}";
        // As a search takes it: spelt out into SQL, and read again.
        const auto parsed = ValueTest::parse(test).map(
            [](const ValueTest& first) { return ValueTest::parse(first.toString()).value(); });
        const bool holds = parsed && parsed->mightHoldFor(toView(text)) && parsed->holdsFor(value(text));
        QCOMPARE(parsed ? (holds ? "yes" : "no") : "refused", expected);
    }

    void infinityIsTheHighestAndOnlyTheNewestNumberedSaveCounts()
    {
        Rig rig;
        rig.put(key("rich"), "{\"Cash\":1e300}");
        rig.put(key("cheat"), "{\"Cash\":{\"m\":null,\"t\":\"numeric\",\"v\":\"inf\"}}");
        for (const int number : {9, 10}) {
            rig.put(key(QString::number(number), "DATA/5001"), "{\"Cash\":1,\"Pets\":[\"own\",\"duped\"]}");
            rig.world().setScore(key(QString::number(number), "DATA/5001"), number);
            rig.put(key(QString::number(number), "DATA/5002"),
                    number == 9 ? "{\"Pets\":[\"own\"]}" : "{\"Pets\":[\"duped\"]}");
        }
        const QScopedValueRollback file(m_file, rig.folder.filePath("other.sqlite"));
        CHECK_OK(rig.runJob({.file = m_file}));
        QCOMPARE(answer(sqlQuestion(queries::highest({}, path("/Cash"), 9)), 2), "cheat inf|rich 1e+300|10 1");
        QCOMPARE(answer(sqlQuestion(queries::shared({}, pattern("/Pets/*"))), 2), "10 duped 2|10 duped 2");
        CHECK_CONTAINS(answer(survey({}), 0, 4), "DATA/{UserId} /Pets array 2|");
    }

    void theQuickLookRulesOutOnlyWhatCannotMatch()
    {
        const ValueTest test = *ValueTest::parse("/a/c >= 9007199254740993");
        for (const QByteArray text :
             {"{\"c\":1,\"a\":{\"c\":1e17}}", "{\"a\":{\"c\" : 9007199254740993 }}",
              "{\"b\":[\"c\",1],\"a\":{\"c\":9007199254740993}}", "{\"a\":{\"\\u0063\":1e17}}",
              "{\"a\":{\"m\":null,\"t\":\"buffer\",\"base64\":\"eyJjIjoxZTE3fQ==\"}}"})
            QVERIFY2(test.holdsFor(json::read(text)) && test.mightHoldFor(toView(text)), text.constData());
        QVERIFY(!test.mightHoldFor("{\"c\":-4,\"a\":{\"c\":5}}"));
        QVERIFY(!test.mightHoldFor("{\"a\":{}}"));
    }

    void answersTheReadyMadeQuestions()
    {
        QCOMPARE(answer(sqlQuestion(queries::highest({}, path("/c"), 9)), 2), "c 1200.5|a 5");
        QCOMPARE(answer(sqlQuestion(queries::shared({}, pattern("/pets/*/id"))), 2), "a x 2|b x 2");
        QCOMPARE(answer(sqlQuestion(queries::largest({}, 1)), 2),
                 "a " + QString::number(m_rig.stored({"Saves", defaultScope, "a"}).size()));
        QCOMPARE(answer(sqlQuestion(storageQuery(0)), 0, 2), "(total) 3|Saves 3");
        const QString surveyed = answer(survey({}), 1);
        CHECK_CONTAINS(surveyed, "|/c number 2, string 1 3 100 5 1200.5 █······█|");
        CHECK_CONTAINS(surveyed, "|/pets/*/id string 2 66.7");
        QVERIFY(answer(histogram({}, path("/c")), 0, 3).startsWith("5 10 1|10 20 0|20 50 0"));
    }

    void sqlCanOnlyRead()
    {
        const QByteArray before = bytesOf(m_file);
        const QString other = m_rig.folder.filePath("other.sqlite");
        for (const QString& sql :
             QStringList{"DELETE FROM entries", "ATTACH '" + other + "' AS o", "VACUUM INTO '" + other + "'",
                         "PRAGMA user_version = 9", "CREATE TEMP TABLE t (a)"})
            QCOMPARE(answer(sqlQuestion(sql)), "Only a query that reads is allowed.");
        QCOMPARE(answer(sqlQuestion("SELECT 1; SELECT 2")), "Give exactly one SQL statement.");
        CHECK_CONTAINS(answer(sqlQuestion("SELECT nothing_like_it FROM entries")), "no such column");
        QCOMPARE(answer(sqlQuestion("SELECT json_extract(value, '$.c') FROM entries WHERE key = 'a'; -- mine")),
                 "5");
        QVERIFY(bytesOf(m_file) == before && !QFile::exists(other));
    }

    void anEndlessQueryCanBeCancelled()
    {
        std::atomic<bool> stop = false;
        const Question endless = sqlQuestion(
            "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n");
        QVERIFY(
            failedWith(askExport(m_file, endless, {[&stop](const QStringList&) { stop = true; }, {}}, &stop),
                       Fault::Cancelled));
    }
};

QTEST_GUILESS_MAIN(SearchTest)
#include "search_test.moc"
