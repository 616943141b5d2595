#include "app/search/survey.h"
#include "tests/support/files.h"
#include "tests/support/rig.h"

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
        QCOMPARE(answer(sqlQuestion(queries::shared({}, path("/pets/*/id"))), 2), "a x 2|b x 2");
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
