#include "app/editing/path_edit.h"
#include "app/json/compare.h"
#include "app/json/diff.h"
#include "app/json/graft.h"
#include "app/json/merge.h"
#include "tests/support/check.h"
#include "tests/support/generate.h"

using namespace sk;
using namespace sk::test;
using enum PathEdit::Kind;

namespace
{

/// Single quotes stand for double ones.
json::Value table(QByteArray text)
{
    return value(text.replace('\'', '"'));
}

QString shown(const Result<json::Value>& result)
{
    return result ? QString::fromUtf8(json::compact(*result)).replace('"', '\'') : result.error().message;
}

QString edited(const QByteArray& text, PathEdit::Kind kind, const QString& edit)
{
    return shown(PathEdit::parse(kind, edit).and_then([&](const PathEdit& parsed) {
        return applyEdits(table(text), {parsed});
    }));
}

QString grafted(const QByteArray& source, const QByteArray& target, const QString& where)
{
    return shown(json::graft(table(source), table(target), pattern(where)));
}

QString merged(const QByteArray& base, const QByteArray& mine, const QByteArray& theirs,
               const QList<json::Path>& sums = {})
{
    QStringList clashes;
    const auto note = [&clashes](const json::Clash& clash) {
        clashes << "clash at " + clash.path.toString();
        return false;
    };
    const json::Value result = json::merge(table(base), table(mine), table(theirs), note, {sums});
    return clashes.isEmpty() ? shown(result) : clashes.join(", ");
}

const QByteArray pets = "[{'Id':'a','lv':1},{'Id':7,'lv':2}]";

} // namespace

class PathTest : public QObject
{
    Q_OBJECT

private slots:
    void editsReachEveryMatch()
    {
        QCOMPARE(edited(pets, Add, "/*/lv=10"), "[{'Id':'a','lv':11},{'Id':7,'lv':12}]");
        QCOMPARE(edited(pets, Set, "/[Id:7]/lv=0"), "[{'Id':'a','lv':1},{'Id':7,'lv':0}]");
        QCOMPARE(edited(pets, Remove, "/[Id:a]"), "[{'Id':7,'lv':2}]");
        QCOMPARE(edited(pets, Move, "/*/lv=/*/Level"), "[{'Id':'a','Level':1},{'Id':7,'Level':2}]");
        QCOMPARE(edited("{'a':{'x':1},'b':{}}", Remove, "/*/x"), "{'a':{},'b':{}}");
        QCOMPARE(edited("[{'k':'x'},{'k':'y'},{'k':'x'}]", Remove, "/[k:x]"), "[{'k':'y'}]");
        QCOMPARE(edited("{'s':'[1,2]'}", Add, "/s/*=1"), "{'s':'[2,3]'}");
        QCOMPARE(edited(pets, Set, "/[Id:b]/lv=0"), "There is nothing at /[Id:b]/lv.");
        QCOMPARE(edited("[{'lv':1},{}]", Add, "/*/lv=1"), "There is nothing at /1/lv.");
        CHECK_CONTAINS(edited("{'a':[1,2]}", Move, "/a/*=/b"), "one value to one place");
    }

    void namesThatLookLikeStepsCanStillBeMeant()
    {
        QCOMPARE(edited("{'*':1,'b':1}", Add, "/~2=1"), "{'*':2,'b':1}");
        QCOMPARE(edited("{'[Id:a]':1}", Add, "/[Id:a]=1"), "{'[Id:a]':2}");
        QCOMPARE(json::diff(table("{'*':1}"), table("{'*':2}")).front().path.toString(), "/~2");
    }

    void anEmptyTableTakesAMemberNamedByDigits()
    {
        QCOMPARE(edited("{'Keys':[]}", Set, "/Keys/113=1"), "{'Keys':{'113':1}}");
        QCOMPARE(edited("{'Keys':[]}", Set, "/Keys/-=1"), "{'Keys':[1]}");
        QCOMPARE(edited("{'Keys':[]}", Set, "/Keys/0=1"), "There is nothing at /Keys/0.");
        QCOMPARE(edited("{'Keys':[5]}", Set, "/Keys/113=1"), "There is nothing at /Keys/113.");
    }

    void aGraftMatchesItemsByTheirIds()
    {
        const QByteArray now = "[{'Id':7,'lv':9},{'Id':'c','lv':3}]";
        QCOMPARE(grafted(pets, now, "/[Id:a]"), "[{'Id':7,'lv':9},{'Id':'c','lv':3},{'Id':'a','lv':1}]");
        QCOMPARE(grafted(pets, now, "/*/lv"), "[{'Id':7,'lv':2},{'Id':'c','lv':3}]");
        QCOMPARE(grafted(pets, now, "/[Id:c]"), "[{'Id':7,'lv':9}]");
        CHECK_CONTAINS(grafted(pets, now, "/0/lv"), "may name another item");
        CHECK_CONTAINS(grafted(pets, now, "/[Id:a]/lv"), "Only one of the two");
        QCOMPARE(grafted("[1,2]", "[1,5]", "/1"), "[1,2]");
        CHECK_CONTAINS(grafted("[1,2,3]", "[2,3]", "/1"), "may name another item");
    }

    void aMergeMatchesItemsByIdAndValuesByEquality()
    {
        QCOMPARE(merged(pets, "[{'Id':'a','lv':1},{'Id':7,'lv':5}]", "[{'Id':7,'lv':2},{'Id':'c'}]"),
                 "[{'Id':7,'lv':5},{'Id':'c'}]");
        QCOMPARE(merged(pets, "[{'Id':'a','lv':5},{'Id':7,'lv':2}]", "[{'Id':7,'lv':2}]"), "clash at /[Id:a]");
        QCOMPARE(merged("['axe','bow']", "['bow']", "['rod','axe','bow']"), "['rod','bow']");
        QCOMPARE(merged("['axe']", "['axe','bow']", "['rod']"), "['rod','bow']");
        QCOMPARE(merged("['axe']", "['axe','bow']", "['axe','bow','rod']"), "clash at ");
        QCOMPARE(merged("[5,3]", "[6,3]", "[5,4]"), "clash at ");
        QCOMPARE(merged("[5,3]", "[6,3]", "[9,3]", {pattern("/0")}), "[10,3]");
        QCOMPARE(merged("{'c':0}", "{'c':5}", "{'c':5}", {pattern("/c")}), "{'c':10}");
    }

    void aDiffTellsALostItemFromAnEditedOne()
    {
        const auto differences = json::diff(table(pets), table("[{'Id':'b','lv':1},{'Id':7,'lv':3}]"));
        QCOMPARE(differences.size(), size_t(3));
        QVERIFY(!differences[0].after && !differences[1].before);
        QCOMPARE(differences[2].path.toString(), "/1/lv");
    }

    void encodedTablesAreComparedAndMergedAsTables()
    {
        const auto inString = [](QByteArray text) {
            return json::quote(QString::fromUtf8(text.replace('\'', '"')));
        };
        const json::Value base = value(inString("{'a':1,'b':1}"));
        const json::Value mine = value(inString("{'a':2,'b':1}"));
        const json::Value theirs = value(inString("{'a':1,'b':3}"));
        QCOMPARE(json::diff(base, mine).front().path.toString(), "/a");
        QCOMPARE(json::compact(json::merge(base, mine, theirs, {})), inString("{'a':2,'b':3}"));

        auto differences = json::diff(mine, theirs);
        differences.front().skipped = true;
        QCOMPARE(json::compact(json::patch(mine, theirs, differences)), inString("{'a':2,'b':3}"));
    }

    void graftingAllThatDiffersGivesTheSource()
    {
        QVERIFY(holdsForAll([](QRandomGenerator& random) {
            const json::Value source = value("{\"v\":" + randomJson(random) + '}');
            const json::Value target = mutated(random, source);
            Result<json::Value> result = target;
            for (const PathEdit& edit : editsBetween(target, source))
                result =
                    result.and_then([&](const json::Value& so) { return json::graft(source, so, edit.path); });
            return failedWith(result, Fault::Conflict) || (result && json::diff(*result, source).empty());
        }));
    }
};

QTEST_GUILESS_MAIN(PathTest)
#include "path_test.moc"
