#include "app/core/validation.h"
#include "app/json/compare.h"
#include "app/json/decimal.h"
#include "app/json/splice.h"
#include "tests/support/check.h"
#include "tests/support/generate.h"

using namespace sk;
using namespace sk::test;

class ParseTest : public QObject
{
    Q_OBJECT

private slots:
    void aDocumentMadeWithoutParsingIsTheOneThatParsingGives()
    {
        const auto isAsParsed = [](const json::Value& made) {
            return made.document().nodes == json::read(made.document().text).document().nodes;
        };
        QVERIFY(holdsForAll([&](QRandomGenerator& random) {
            const json::Value root = json::indented(value("[[" + randomJson(random) + ",7]]").at(0));
            const json::Node& node = root.document().nodes[random.bounded(int(root.document().nodes.size()))];
            const json::Splice splice{node.begin, node.end - node.begin, randomJson(random, 0)};
            const json::Value swapped =
                json::withPlainValueSwapped(root, splice, splice.appliedTo(root.document().text));
            return isAsParsed(root) &&
                   (swapped ? isAsParsed(swapped)
                            : node.kind >= json::Kind::Array || value(splice.text).isContainer());
        }));
    }

    void refusesWithPlaceAndCause_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
        const QList<std::pair<QByteArray, QString>> rows{
            {R"({"name":"\ud800"})", "Line 1, column 10: \\ud800 is a lone surrogate"},
            {R"(["\udc00x"])", "Line 1, column 3: \\udc00 is a lone surrogate"},
            {R"({"a":1,"a":2})", "Line 1, column 8: duplicate name \"a\""},
            {R"({"a":1,"b":1,"c":1,"c":2,"b":2,"a":2})", "column 20: duplicate name \"c\""},
            {R"({"a":1,"\u0061":2})", "column 8: duplicate name"},
            {R"({"a":1,})", "Line 1, column 7: a trailing comma"},
            {" null", "Line 1, column 2: a bare null"},
            {"", "there is no value"},
            {"{\n  \"é\": 1\n  \"b\": 2\n}", "Line 3, column 3: a comma or “}” is expected"},
            {R"({"é" 1})", "column 6: a colon"},
            {"{'a':1}", "column 2: strings and names need straight double quotes"},
            {"{a:1}", "column 2: a member's name must be in double quotes"},
            {"[1, // one\n2]", "column 5: JSON has no comments"},
            {"[1,,2]", "column 4: this is one comma too many"},
            {"[True]", "column 2: the only bare words"},
            {"[007]", "leading zeros"},
            {"[1.]", "column 2: this is not a JSON number"},
            {"[\"a\nb\"]", "column 2: this string has no closing quote"},
            {R"(["C:\Users"])", "column 5: this is no escape"},
            {"[\"\xff\"]", "not valid UTF-8"},
            {"[\xc2\xa0]", "a value is expected, not U+00A0"},
            {"[[1]", "the text ends before the closing “]”"},
            {"1 2", "column 3: there is more text"},
            {QByteArray(1001, '[') + QByteArray(1001, ']'), "deeper than 1,000 levels"},
        };
        for (const auto& [text, expected] : rows)
            QTest::newRow(qPrintable(expected)) << text << expected;
    }

    void refusesWithPlaceAndCause()
    {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        const auto parsed = parseValue(text);
        QVERIFY(!parsed);
        CHECK_CONTAINS(parsed.error().describe(), expected);
    }

    void deepestNestingPrintsInLinearSpace()
    {
        const QByteArray text = QByteArray(json::maxDepth, '[') + QByteArray(json::maxDepth, ']');
        QVERIFY(json::pretty(parseValue(text).value()).size() < 2 * text.size());
    }

    void agreesWithJsonTestSuite()
    {
        const QDir suite(qEnvironmentVariable("JSON_TEST_SUITE", SOURCE_DIR "/../shared/data/json-test-suite"));
        if (!suite.exists())
            QSKIP("JSONTestSuite is absent; set JSON_TEST_SUITE to its test_parsing folder.");
        const QFileInfoList files = suite.entryInfoList({"y_*", "n_*"});
        QVERIFY(files.size() > 250);
        for (const QFileInfo& info : files) {
            QFile file(info.filePath());
            QVERIFY(file.open(QIODevice::ReadOnly));
            const QString name = info.fileName();
            const bool storable =
                name.startsWith("y_") && !name.contains("duplicated_key") && !name.contains("lonely_null");
            QVERIFY2(parseValue(file.readAll()).has_value() == storable, qPrintable(name));
        }
    }

    void printingKeepsEveryToken()
    {
        QVERIFY(holdsForAll([](QRandomGenerator& random) {
            const QByteArray text = randomJson(random);
            const json::Value indented = json::parse(json::pretty(json::parse(text).value())).value();
            return json::compact(indented) == text && json::compactSize(indented) == text.size();
        }));
    }

    void damagedTextIsRefusedOrStillRoundTrips()
    {
        QVERIFY(holdsForAll([](QRandomGenerator& random) {
            QByteArray text = randomJson(random);
            text[random.bounded(text.size())] = "\"\\,:[]{}0e-. \xff"[random.bounded(14)];
            const auto parsed = json::parse(text.first(text.size() - random.bounded(2)));
            return parsed ? json::equal(*parsed, json::read(json::compact(*parsed)))
                          : parsed.error().offset <= text.size();
        }));
    }

    void comparesByMeaning()
    {
        QVERIFY(json::equal(value(R"({"a":1.0,"b":"\u00e9"})"), value(R"({ "b": "é", "a": 10e-1 })")));
        QVERIFY(!json::equal(value("[[]]"), value("[{}]")));
        QVERIFY(!json::equal(value("[1,2]"), value("[2,1]")));
        QVERIFY(!json::equal(value(R"({"a":1,"b":2})"), value(R"({"a":2,"b":1})")));
        QVERIFY(!json::equal(value("9007199254740993"), value("9007199254740992")));
        QVERIFY(json::equalAsDoubles(value("[9007199254740993]"), value("[9007199254740992]")));
        QVERIFY(!json::equalAsDoubles(value("[1e30]"), value("[9007199254740992]")));
    }

    void addsExactly()
    {
        QCOMPARE(*json::add("9007199254740993", "1"), "9007199254740994");
        QCOMPARE(*json::add("1e30", "-1"), "999999999999999999999999999999");
        QCOMPARE(*json::add("0.1", "0.2"), "0.3");
        QCOMPARE(*json::add("-0.05", "0.01"), "-0.04");
        QCOMPARE(*json::add("5", "-5.0"), "0");
        QVERIFY(!json::add("1e9999", "1"));
    }
};

QTEST_GUILESS_MAIN(ParseTest)
#include "parse_test.moc"
