#include "app/editing/content_diff.h"
#include "app/editing/path_edit.h"
#include "app/json/compare.h"
#include "app/json/splice.h"
#include "tests/support/check.h"
#include "tests/support/generate.h"

using namespace sk;
using namespace sk::test;

namespace
{

QString lines(const QByteArray& before, const QByteArray& after)
{
    QStringList all;
    for (const ContentDifference& difference : diff(Content{value(before)}, Content{value(after)}))
        all << difference.toLine();
    return all.join('\n');
}

struct Merged {
    json::Value value;
    QStringList clashes;
};

Merged merged(const json::Value& base, const json::Value& mine, const json::Value& theirs,
              bool keepMine = false)
{
    Merged result;
    result.value = json::merge(base, mine, theirs, [&](const json::Clash& clash) {
        result.clashes << clash.path.toString();
        return keepMine;
    });
    return result;
}

QByteArray edited(const QByteArray& text, PathEdit::Kind kind, const QString& argument)
{
    const auto result = PathEdit::parse(kind, argument).and_then([&](const PathEdit& edit) {
        return applyEdits(value(text), {edit});
    });
    return result ? toBytes(result->raw()) : result.error().message.toUtf8();
}

bool keepsWhatWasAddedAndRemoved(const json::Value& base, const json::Value& mine, const json::Value& result)
{
    const auto count = [](const json::Value& list, const json::Value& item) {
        return std::ranges::count_if(list.children(),
                                     [&](const json::Value& each) { return json::equal(each, item); });
    };
    const auto isKept = [&](const json::Value& item) {
        return count(mine, item) == count(base, item) || count(result, item) == count(mine, item);
    };
    return base.is(json::Kind::Array) && mine.is(json::Kind::Array) && result.is(json::Kind::Array) &&
           std::ranges::all_of(mine.children(), isKept) && std::ranges::all_of(base.children(), isKept);
}

} // namespace

class DiffTest : public QObject
{
    Q_OBJECT

private slots:
    void anInsertedItemIsOneChange()
    {
        QCOMPARE(lines(R"([{"id":1},{"id":2},{"id":3}])", R"([{"id":1},{"id":9},{"id":2},{"id":3}])"),
                 R"(+ /1: {"id":9})");
        QCOMPARE(lines(R"([{"id":1,"n":1}])", R"([{"id":9,"n":5},{"id":1,"n":2}])"),
                 "+ /0: {\"id\":9,\"n\":5}\n~ /1/n: 1 -> 2");
    }

    void pointsOutAChangeOfType()
    {
        QCOMPARE(lines(R"({"coins":5})", R"({"coins":"5"})"),
                 R"(~ /coins: 5 -> "5" (type changes from number to string))");
        QCOMPARE(lines(R"({"t":[]})", R"({"t":{"a":1}})"), R"(~ /t: [] -> {"a":1})");
    }

    void aShuffledArrayStillPatches()
    {
        QByteArrayList items;
        for (int i = 0; i < 20'000; ++i)
            items << QByteArray::number(i);
        const json::Value before = value('[' + items.join(',') + ']');
        std::shuffle(items.begin(), items.end(), QRandomGenerator(1));
        const json::Value after = value('[' + items.join(',') + ']');
        QVERIFY(json::equal(json::patch(before, after, json::diff(before, after)), after));
    }

    void patchUndoesDiff()
    {
        QVERIFY(holdsForAll([](QRandomGenerator& random) {
            const json::Value before = value(randomJson(random));
            const json::Value after = mutated(random, before);
            auto differences = json::diff(before, after);
            const bool whole = json::equal(json::patch(before, after, differences), after) &&
                               differences.empty() == json::equal(before, after);
            for (json::Difference& difference : differences)
                difference.skipped = true;
            return whole && json::patch(before, after, differences).raw() == before.raw();
        }));
    }

    void spellingIsAllButWhiteSpace()
    {
        QVERIFY(holdsForAll([](QRandomGenerator& random) {
            const json::Value before = value(randomJson(random));
            const json::Value after = json::indented(mutated(random, before));
            return json::sameSpelling(before, json::indented(before)) &&
                   json::sameSpelling(before, after) == (json::compact(before) == json::compact(after));
        }));
        QVERIFY(!json::sameSpelling(value("[1.0]"), value("[1]")));
        QVERIFY(!json::sameSpelling(value("[[],1]"), value("[[1]]")));
        QVERIFY(json::sameSpelling(value("{\"a\":[1]}")["a"], value("{\"b\":[ 1 ]}")["b"]));
    }

    void patchesOnlyWhatIsChosen()
    {
        const json::Value before = value(R"({"pets":["b","x","d"],"coins":1})");
        const json::Value after = value(R"({"pets":["a","b","d","e"],"coins":2})");
        auto differences = json::diff(before, after);
        for (json::Difference& difference : differences)
            difference.skipped = difference.after.toString() != "e";
        QCOMPARE(json::compact(json::patch(before, after, differences)),
                 R"({"pets":["b","x","d","e"],"coins":1})");
    }

    void anyEditCanBeSaidAsPathEdits()
    {
        QVERIFY(holdsForAll([](QRandomGenerator& random) {
            const json::Value before = value(randomJson(random));
            const json::Value after = mutated(random, before);
            const auto result = applyEdits(before, editsBetween(before, after));
            return result && json::equal(*result, after);
        }));
    }

    void pathEdits()
    {
        using enum PathEdit::Kind;
        QCOMPARE(edited(R"({"z":1.0,"c":5})", Set, "/c=\"a=b\""), R"({"z":1.0,"c":"a=b"})");
        QCOMPARE(edited(R"({"a=b":1})", Set, "/a=b=2"), R"({"a=b":2})");
        QCOMPARE(edited(R"({"t":[]})", Set, "/t/a=1"), R"({"t":{"a":1}})");
        QCOMPARE(edited(R"([1])", Set, "/-=2"), "[1,2]");
        QCOMPARE(edited(R"([1])", Set, "/5=2"), "There is nothing at /5.");
        QCOMPARE(edited(R"({})", Set, "/a/b=2"), "There is nothing at /a.");
        QCOMPARE(edited(R"({"n":9007199254740993})", Add, "/n=+2"), R"({"n":9007199254740995})");
        QCOMPARE(edited(R"({"n":"5"})", Add, "/n=1"), R"(/n is not a number: it holds "5".)");
        QCOMPARE(edited(R"({"a/b":1,"c":2})", Remove, "/a~1b"), R"({"c":2})");
        QCOMPARE(edited(R"({"a":1.0,"o":{}})", Move, "/a=/o/b"), R"({"o":{"b":1.0}})");
        QCOMPARE(edited(R"({"a":1,"b":2})", Move, "/a=/b"), "/b exists already.");
        QCOMPARE(edited(R"({"s":"[1]"})", Add, "/s/0=1"), R"({"s":"[2]"})");
    }

    void mergesByPath()
    {
        const Merged result = merged(value(R"({"a":1,"b":1,"c":1,"list":[1],"t":[]})"),
                                     value(R"({"a":2,"b":1,"c":2,"list":[2],"t":{"x":1}})"),
                                     value(R"({"a":1,"b":3,"c":3,"list":[0,1],"t":{"y":1},"d":1.0})"));
        QCOMPARE(json::compact(result.value), R"({"a":2,"b":3,"c":3,"list":[0,1],"t":{"y":1,"x":1},"d":1.0})");
        QCOMPARE(result.clashes, QStringList({"/c", "/list"}));
    }

    void mergeLosesNeitherSide()
    {
        QVERIFY(holdsForAll([](QRandomGenerator& random) {
            const json::Value base = value(randomJson(random));
            const json::Value mine = mutated(random, base);
            const json::Value theirs = mutated(random, base);
            const Merged forward = merged(base, mine, theirs, true);
            // Every change of mine is there, though a table may hold some of theirs too.
            const bool keepsMine = std::ranges::all_of(editsBetween(base, mine), [&](const PathEdit& edit) {
                const json::Value result = edit.path.find(forward.value);
                return json::equal(result, edit.value) || (result.isMap() && edit.value.isMap()) ||
                       keepsWhatWasAddedAndRemoved(edit.path.find(base), edit.value, result);
            });
            // What I append can follow whatever they did to a list, but not the other way round.
            const auto resizesAList = [&base](const json::Value& side) {
                return std::ranges::any_of(editsBetween(base, side), [&base](const PathEdit& edit) {
                    return edit.value.is(json::Kind::Array) && edit.path.find(base).is(json::Kind::Array);
                });
            };
            const Merged backward = merged(base, theirs, mine, false);
            return keepsMine && json::equal(merged(base, base, theirs).value, theirs) &&
                   json::equal(merged(base, mine, base).value, mine) &&
                   (resizesAList(mine) || resizesAList(theirs) ||
                    (forward.clashes.size() == backward.clashes.size() &&
                     json::equal(forward.value, backward.value)));
        }));
    }

    void theSmallestSpliceKeepsCharactersWhole()
    {
        const json::Splice splice = json::difference("\"aéz\"", "\"aèz\"");
        QCOMPARE(splice.text, "è");
        QCOMPARE(splice.appliedTo("\"aéz\""), "\"aèz\"");
    }
};

QTEST_GUILESS_MAIN(DiffTest)
#include "diff_test.moc"
