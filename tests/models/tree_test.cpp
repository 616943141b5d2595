#include "app/models/json_tree_model.h"
#include "app/models/tree_edits.h"
#include "tests/support/check.h"
#include "tests/support/generate.h"

#include <QAbstractItemModelTester>

using namespace sk;
using namespace sk::test;

namespace
{

struct Tree {
    explicit Tree(const QByteArray& text) { document.open({.content = {value(text)}}); }

    const TreeNode& at(const QString& where) const { return *model.node(model.indexOf(path(where))); }
    Cell cell(const QString& where) const
    {
        return model.indexOf(path(where)).siblingAtColumn(JsonTreeModel::Value).data(Cell::role).value<Cell>();
    }
    bool type(const QString& where, const QString& text, int column = JsonTreeModel::Value)
    {
        return model.setData(model.indexOf(path(where)).siblingAtColumn(column), text, Qt::EditRole);
    }
    QByteArray saved() const { return json::compact(document.content().value().value); }

    Document document;
    JsonTreeModel model{document, true};
    QAbstractItemModelTester tester{&model};
};

} // namespace

class TreeTest : public QObject
{
    Q_OBJECT

private slots:
    void editingKeepsTypesAndEverythingElse()
    {
        Tree tree(R"({"z":1,"c":5,"code":"007","r":1.0,"e":1e30,"a":[],"o":{}})");
        QVERIFY(tree.type("/c", "6") && tree.type("/code", "008"));
        QVERIFY(!tree.type("/z", "abc") && !tree.type("/z", "c", JsonTreeModel::Name));
        QCOMPARE(tree.saved(), R"({"z":1,"c":6,"code":"008","r":1.0,"e":1e30,"a":[],"o":{}})");
        QCOMPARE(tree.cell("/c").hint, "was 5");
    }

    void awkwardStringsComeBackTheSame()
    {
        const QByteArray text = "[\"<b>hi</b>\",\"a\xc2\xa0z\",\"a\xe2\x80\xa8z\",\"a\\nz\",\"\\u00e9\"]";
        Tree tree(text);
        for (const QString where : {"/0", "/1", "/2", "/3", "/4"})
            QVERIFY(tree.type(where, tree::editableText(tree.at(where))));
        QCOMPARE(tree.saved(), text);
        QCOMPARE(tree.cell("/0").text, "\"<b>hi</b>\"");
    }

    void structuralEditsKeepTheLayoutAndUndo()
    {
        Tree tree(R"({"a":[1,2],"b":{},"s":"12"})");
        const QPersistentModelIndex kept = tree.model.indexOf(path("/s"));
        QVERIFY(tree.model.apply(tree::insert(tree.at(""), 1, "a", tree.at("/a").stored())));
        QVERIFY(tree.model.apply(tree::insert(tree.at("/b"), 0, "x", value("[1]"))));
        QVERIFY(tree.model.apply(tree::move(tree.at("/a/0"), 1)));
        QVERIFY(tree.model.apply(tree::remove(tree.at("/a2/0"))));
        QVERIFY(tree.model.apply(tree::convert(tree.at("/s"), json::Kind::Number)));
        QVERIFY(tree.type("/b", "c", JsonTreeModel::Name));
        QCOMPARE(tree.document.text(), json::pretty(value(R"({"a":[2,1],"a2":[2],"c":{"x":[1]},"s":12})")));
        QCOMPARE(kept.data().toString(), "s");
        while (tree.document.canUndo())
            tree.document.undo();
        QVERIFY(!tree.document.isModified());
    }

    void typingIsUndoneInRunsAndAlwaysExactly()
    {
        Tree tree("[1]");
        for (const auto& splice : {json::Splice{5, 0, "2"}, {6, 0, "3"}, {6, 1, ""}, {6, 0, "4"}})
            tree.document.apply(splice, Document::Grouping::Typing);
        QCOMPARE(tree.saved(), "[124]");
        tree.document.undo();
        QVERIFY(!tree.document.canUndo());

        QVERIFY(holdsForAll([](QRandomGenerator& random) {
            Document document;
            document.open({.content = {value("[123456789]")}});
            for (int i = 0; i < 12; ++i) {
                const qsizetype offset = 4 + random.bounded(3);
                const qsizetype length =
                    std::min<qsizetype>(random.bounded(2), document.text().size() - offset - 1);
                document.apply({offset, length, QByteArray(random.bounded(2) + (length == 0), char('a' + i))},
                               Document::Grouping::Typing);
            }
            const QByteArray typed = document.text();
            while (document.canUndo())
                document.undo();
            const bool restored = !document.isModified();
            while (document.canRedo())
                document.redo();
            return restored && document.text() == typed;
        }));
    }

    void findsNamesAndValues()
    {
        const Tree tree(R"({"Pets":[{"Name":"Otter"},{"Name":"\u00c9lan"}],"otters":2})");
        const auto found = [&](const QString& text, const QString& from, bool backwards) {
            const TreeNode* node =
                tree.model.node(tree.model.find(text, tree.model.indexOf(path(from)), backwards));
            return node ? node->path().toString() : "none";
        };
        QCOMPARE(found("otter", "", false), "/Pets/0/Name");
        QCOMPARE(found("otter", "/Pets/0/Name", false), "/otters");
        QCOMPARE(found("élan", "/Pets", true), "/Pets/1/Name");
        QCOMPARE(found("seal", "", false), "none");
    }

    void showsUnixTimesAsDates()
    {
        const Tree tree(R"({"Seen":1767225600,"Coins":1200,"UserId":1767225600})");
        CHECK_CONTAINS(tree.cell("/Seen").tip, "2026-01-01T00:00:00");
        QCOMPARE(tree.cell("/Coins").hint + tree.cell("/UserId").hint, "");
    }

    void encodedValuesGoBackInTheirOwnForm()
    {
        const QByteArray zstd = R"({"m":null,"t":"buffer","zbase64":"KLUv/SBARQAAEGFhAQCTABY="})";
        const auto holding = [&zstd](const QByteArray& list, const QString& table, const QString& bytes,
                                     const QString& number) {
            const auto tagged = [](const QString& tag, const QString& name, const QString& text) {
                return json::Builder().raw("m", "null").text("t", tag).text(name, text).build();
            };
            const QByteArray inner = json::Builder().text("t", QString::fromLatin1(list)).build();
            return json::Builder()
                .text("s", QString::fromLatin1(inner))
                .raw("b", tagged("buffer", "base64", table))
                .raw("h", tagged("buffer", "base64", bytes))
                .raw("n", tagged("numeric", "v", number))
                .raw("z", zstd)
                .build();
        };
        Tree tree(holding("[1.0]", "eyJDb2lucyI6NX0=", "AP8=", "inf"));
        QCOMPARE(tree::editableText(tree.at("/z")), QString(64, 'a'));
        QCOMPARE(tree::editableText(tree.at("/h")), "00 ff");
        QVERIFY(!tree.type("/h", "0g"));
        QVERIFY(tree.type("/s/t/0", "2") && tree.type("/b/Coins", "6") && tree.type("/h", "01 02") &&
                tree.type("/n", "-inf"));
        QCOMPARE(tree.saved(), holding("[2]", "eyJDb2lucyI6Nn0=", "AQI=", "-inf"));
        QVERIFY(tree.type("/z", "hello"));
        QVERIFY(tree.at("/z").stored()["zbase64"] && tree.at("/z").shown().toString() == "hello");
    }

    void decompressionHasACap()
    {
        const json::Value stored = value(R"({"m":null,"t":"buffer","zbase64":"KLUv/SBARQAAEGFhAQCTABY="})");
        const auto packed = [&](qint64 size) {
            return encode(stored, *decode(stored), value('"' + QByteArray(size, 'b') + '"')).value();
        };
        QVERIFY(json::decode(packed(1000)));
        QVERIFY(!json::decode(packed(json::maxDecodedBytes + 1)));
    }
};

QTEST_GUILESS_MAIN(TreeTest)
#include "tree_test.moc"
