#include "tests/support/desk.h"
#include "ui/entry/json_text_edit.h"

#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QRandomGenerator>
#include <QScopeGuard>
#include <private/qguiapplication_p.h>
#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

using namespace sk;
using namespace sk::test;

namespace
{

/// Over 1 MB, so that it takes every road that is meant for large values.
QByteArray records(int first, int last)
{
    QByteArrayList items;
    for (int i = 0; i < 2000; ++i)
        items << "{\"id\":" + QByteArray::number(i) + ",\"at\":[1,2],\"name\":\"é" + QByteArray(550, 'x') +
                     "\"}";
    return "{\"first\":" + QByteArray::number(first) + ",\"items\":[" + items.join(',') +
           "],\"last\":" + QByteArray::number(last) + '}';
}

/// As a screen reader gets it.
QString textOf(QWidget* editor)
{
    const QAccessibleTextInterface* text = QAccessible::queryAccessibleInterface(editor)->textInterface();
    return text->text(0, text->characterCount());
}

QList<uint> heard;

void listen(QAccessibleEvent* event)
{
    if (!event->object() || !event->object()->inherits("QsciScintilla"))
        return;
    if (event->type() == QAccessible::TextInserted) {
        const auto* inserted = static_cast<QAccessibleTextInsertEvent*>(event);
        heard = heard.first(inserted->changePosition()) + inserted->textInserted().toUcs4() +
                heard.sliced(inserted->changePosition());
    } else if (event->type() == QAccessible::TextRemoved) {
        const auto* removed = static_cast<QAccessibleTextRemoveEvent*>(event);
        heard.remove(removed->changePosition(), removed->textRemoved().toUcs4().size());
    }
}

} // namespace

class LargeEntryTest : public QObject
{
    Q_OBJECT

private slots:
    void theDocumentAndScreenReadersFollowEveryKey()
    {
        Rig rig;
        rig.put(someKey, "{\"名\":[1,2],\"b\":\"🐙é\"}");
        Desk desk(rig);
        desk.openEntry(someKey);
        QPlatformAccessibility* reader = QGuiApplicationPrivate::platformIntegration()->accessibility();
        QAccessible::installUpdateHandler(listen);
        reader->setActive(true);
        const auto stopListening = qScopeGuard([reader] {
            reader->setActive(false);
            QAccessible::installUpdateHandler(nullptr);
        });
        desk.trigger(Command::ShowText);
        auto* editor = desk.find<QWidget>("Value as text");
        QApplication::clipboard()->setText("é🐙\n[");
        const QList<QKeyCombination> keys{Qt::Key_A,
                                          Qt::Key_Return,
                                          Qt::Key_Backspace,
                                          Qt::Key_Delete,
                                          Qt::Key_Tab,
                                          Qt::Key_Down,
                                          Qt::Key_Up,
                                          Qt::Key_End,
                                          Qt::SHIFT | Qt::Key_Down,
                                          Qt::SHIFT | Qt::Key_Left,
                                          Qt::CTRL | Qt::Key_V,
                                          Qt::CTRL | Qt::Key_X,
                                          Qt::CTRL | Qt::Key_Backspace};
        QRandomGenerator random(1);
        Document& document = desk.tab()->document();
        for (int press = 0; press < 1500; ++press) {
            const QKeyCombination key = keys[random.bounded(int(keys.size()))];
            if (random.bounded(10) == 0)
                document.undo();
            else
                QTest::keyClick(editor, key.key(), key.keyboardModifiers());
            QCOMPARE(textOf(editor), QString::fromUtf8(document.text()));
            QCOMPARE(heard, textOf(editor).toUcs4());
        }
        QMetaObject::invokeMethod(editor, "paste"); // as the context menu does
        QCOMPARE(textOf(editor), QString::fromUtf8(document.text()));
    }

    void keysThatComeBeforeAllOfTheTextLandInTheirPlace()
    {
        Rig rig;
        rig.put(someKey, records(1, 1));
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.trigger(Command::ShowText);
        QWidget* editor = desk.tab()->focusProxy()->focusProxy();
        QTest::keyClick(editor, Qt::Key_End, Qt::ControlModifier);
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_End, Qt::Key_7})
            QTest::keyClick(editor, key);
        QVERIFY(json::compact(desk.tab()->document().content()->value) == records(1, 17));

        desk.trigger(Command::ShowTree);
        desk.tab()->document().open(desk.tab()->document().base());
        desk.tab()->document().apply({13, 1, "5"});
        QVERIFY(
            Desk::eventually([&] { return textOf(editor).toUtf8() == json::pretty(value(records(5, 1))); }));
    }

    void aHugeLineArrivesWholeAndIsTheOnlyOneHidden()
    {
        // The line moves across the place where the first piece of the text ends.
        for (const int padding : {0, 1, 2, 3, 4, 5}) {
            QByteArray before;
            for (int line = 0; line < 100; ++line)
                before += '"' + QByteArray(4994 - (line == 0 ? padding : 0), 'x') + "\",";
            const QByteArray stored = '[' + before + '"' + QByteArray("🐙é").repeated(200'000) + "\",1,2]";
            Rig rig;
            rig.put(someKey, stored);
            Desk desk(rig);
            desk.openEntry(someKey);
            desk.trigger(Command::ShowText);
            auto* editor = desk.find<JsonTextEdit>("Value as text");
            QTRY_VERIFY(editor->isLoaded());
            QVERIFY(editor->text().toUtf8() == json::pretty(value(stored)));
            QCOMPARE(editor->lines(), 105);
            for (int line = 0; line < editor->lines(); ++line)
                QCOMPARE(editor->SendScintilla(QsciScintilla::SCI_GETLINEVISIBLE, line) != 0, line != 101);

            const auto styleOfFirstString = [editor] {
                editor->recolor(0, 12);
                return editor->SendScintilla(QsciScintilla::SCI_GETSTYLEAT, 6);
            };
            QCOMPARE(styleOfFirstString(), 0);
            desk.tab()->document().open({someKey, {value(R"(["small"])")}});
            QVERIFY(styleOfFirstString() != 0);
        }
    }

    void itIsMergedSavedAndUndone()
    {
        Rig rig;
        rig.put(someKey, records(1, 1));
        Desk desk(rig);
        desk.openEntry(someKey);
        desk.typeInTree("/first", "2");
        rig.put(someKey, records(1, 3));
        desk.trigger(Command::Save);
        QCOMPARE(desk.cell("Changes by path", "/first", 2), "2");
        desk.press("Save");
        QVERIFY(desk.shows("written as change"));
        QVERIFY(rig.stored(someKey) == records(2, 3) && !desk.tab()->document().isModified());
        desk.trigger(Command::Undo);
        QVERIFY(json::compact(desk.tab()->document().content()->value) == records(1, 3));
    }

    void workThatAnEditOvertakesIsDropped()
    {
        const Entry base{.content = {value(records(1, 1))}};
        Document document;
        document.open(base);
        document.apply({0, 0, " "});
        const Task<> formatting = document.format();
        const Task<> parsing = document.parseOnWorker();
        Task<bool> rebasing = document.rebase({.content = {value(records(1, 3))}}, {value(records(2, 3))});
        const Task<> saving = document.markSaved(base, base.content);
        document.apply({14, 1, "9"});
        QTRY_VERIFY(!formatting.isPending() && !parsing.isPending() && !rebasing.isPending() &&
                    !saving.isPending());
        QVERIFY(!rebasing.take() && document.isModified());
        QVERIFY(json::compact(document.content()->value) == records(9, 1));
    }

    void typingAfterAnEditBeganToWaitStaysOnItsOwnBase()
    {
        const Entry base{.content = {value(records(1, 1))}, .revision = {"old"}};
        Document document;
        document.open(base);
        const Task<> waiting =
            document.markWaiting({.content = {value(records(1, 3))}, .revision = {"new"}}, base.content);
        document.apply({13, 1, "9"});
        QTRY_VERIFY(!waiting.isPending());
        QCOMPARE(document.base().revision.text, "old");
        QVERIFY(json::compact(document.content()->value) == records(9, 1));
    }

    void itsDraftIsOnDiskWhileTheWindowIsOpen()
    {
        Rig rig;
        rig.put(someKey, records(1, 1));
        Desk desk(rig);
        desk.openEntry(someKey);
        sql::Database& journal = rig.session().journal().database();
        for (const int first : {2, 3}) {
            desk.typeInTree("/first", QString::number(first));
            rig.runFor(5s);
            QCOMPARE(journal.integer("SELECT json_extract(text, '$.first') FROM drafts"), first);
        }
        desk.trigger(Command::Revert);
        QCOMPARE(journal.integer("SELECT count(*) FROM drafts"), 0);
    }

    void expandAllUnfoldsWhateverComesIntoView()
    {
        Rig rig;
        rig.put(someKey, records(1, 1));
        Desk desk(rig);
        desk.openEntry(someKey);
        auto* tree = desk.find<JsonTreeView>("Value as a tree");
        const auto isOpen = [tree](const QString& where) {
            return tree->isExpanded(tree->tree().indexOf(path(where)));
        };
        desk.trigger(Command::ExpandAll);
        QVERIFY(isOpen("/items/0/at") && isOpen("/items/1"));
        tree->collapse(tree->tree().indexOf(path("/items/1")));
        tree->scrollTo(tree->tree().indexOf(path("/items/1500")), QAbstractItemView::PositionAtTop);
        QTRY_VERIFY(isOpen("/items/1500/at"));
        tree->scrollToTop();
        QTRY_VERIFY(isOpen("/items/3"));
        QVERIFY(!isOpen("/items/1"));
        QTest::keyClick(tree, Qt::Key_End);
        QTRY_VERIFY(isOpen("/items/1999/at"));
        QVERIFY(tree->viewport()->rect().contains(tree->visualRect(tree->currentIndex()).center()));
    }
};

QTEST_MAIN(LargeEntryTest)
#include "large_entry_test.moc"
