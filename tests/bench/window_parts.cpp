// What a user does in the real window, step by step.

#include "app/base/worker.h"
#include "app/editing/changes.h"
#include "app/json/parse.h"
#include "tests/bench/stopwatch.h"
#include "tests/bench/suites.h"
#include "ui/bulk/job_dialogs.h"
#include "ui/entry/json_text_edit.h"
#include "ui/entry/revision_view.h"
#include "ui/review/review_dialog.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QFileDialog>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTest>

namespace sk::bench
{

namespace
{

bool isIdle()
{
    return Errand::pending() == 0;
}

class User
{
public:
    explicit User(const Options& options)
        : m_environment(Environment::create(options, Environment::Program::Window, m_clock).value()),
          m_window(*m_environment)
    {
        m_window.start();
        showAndWait(m_window);
        measure("stores", [] {}, [this] { return rowsOf("Stores") > 0; });
    }

    void browse(const QString& store)
    {
        measure("keys", [&] { workspace().open(wholeStore(store)); }, [this] { return rowsOf("Keys") > 0; });
        for (int row = 0; row < 5; ++row) {
            QTest::qWait(300);
            measure(
                "click " + QString::number(row), [&] { click("Keys", row); },
                [this] { return isOpen() && rowsOf("Versions") > 0; });
        }
    }

    /// Opens an entry as text, as the baseline does, and types in it.
    void type(const Address& address)
    {
        measure("open", [&] { workspace().open(address); }, [this] { return isOpen(); });
        measure("text", [this] { trigger(Command::ShowText); });
        auto* text = find<JsonTextEdit>("Value as text");
        measure("rest of the text", [] {}, [text] { return text->isLoaded(); });
        for (const int percent : {20, 100}) {
            text->goTo(
                tab()->document().text().indexOf('\n', tab()->document().text().size() * percent / 100 - 20));
            QTest::qWait(500);
            measureMedian("key press " + QString::number(percent), 5, [text] { QTest::keyClick(text, ' '); });
        }
        measure("pause", [] {}, [pause = QDeadlineTimer(4500)] { return pause.hasExpired(); });
        compare();
    }

    /// `leaf` is a number in the value, and the text "needle" is near its end.
    void edit(const Address& address, const json::Pointer& leaf)
    {
        measure("Open", [&] { workspace().open(address); }, [this] { return isOpen(); });
        auto* tree = find<JsonTreeView>("Value as a tree");
        measure("Find", [&] { tree->findText("needle", false, false); });
        tree->reveal(leaf);
        measure("Edit in the tree", [&] {
            tree->model()->setData(tree->currentIndex().siblingAtColumn(JsonTreeModel::Value), "7");
        });
        measure("Undo", [this] { trigger(Command::Undo); });
        measure("Remove a row", [this] { trigger(Command::RemoveRow); });
        trigger(Command::Undo);
        measure(
            "Show as text", [this] { trigger(Command::ShowText); },
            [this] { return m_window.findChild<JsonTextEdit*>()->isLoaded(); });
        measure("Key press", [this] { QTest::keyClick(find<QWidget>("Value as text"), ' '); });
        measure("Format", [this] { trigger(Command::Format); }, isIdle);
        trigger(Command::ShowTree);
        compare();
        measure(
            "Side by side",
            [this] { m_window.findChild<RevisionView*>()->findChild<CompareView*>()->setCurrentIndex(1); },
            isIdle);
        trigger(Command::ShowTree);
        tree->reveal(leaf);
        measure(
            "Field history", [this] { trigger(Command::FieldHistory); },
            [this] { return rowsOf("Field history") == 2; });
        trigger(Command::ShowTree);
        tree->setCurrentIndex(tree->model()->index(0, 0));
        measure("Expand all", [this] { trigger(Command::ExpandAll); });
        trigger(Command::CollapseAll);

        // The edit is made on the older revision, so saving must merge it into the newer.
        const Version yesterday{.time = m_clock.now() - 24h};
        auto reading = workspace().session().client().get(address, yesterday, Priority::User);
        measure("Read", [] {}, [&] { return !reading.isPending(); });
        tab()->document().open(reading.take().value());
        tree->reveal(leaf);
        tree->model()->setData(tree->currentIndex().siblingAtColumn(JsonTreeModel::Value), "8");
        measure(
            "Merge and review", [this] { trigger(Command::Save); },
            [] { return QApplication::activeModalWidget(); });
        measure(
            "Save", [] { static_cast<QDialog*>(QApplication::activeModalWidget())->done(ReviewDialog::Apply); },
            [this] { return !tab()->document().isModified(); });
    }

    void scroll(const QString& list, int count)
    {
        auto* view = find<TableView>(list);
        measure(
            "load", [] {},
            [&] {
                if (view->model()->canFetchMore({}))
                    view->scrollToBottom();
                return view->model()->rowCount() >= count;
            });
        view->setFocus();
        const auto fromTop = [&](const QString& name, const std::function<void()>& act) {
            for (int run = 0; run < 5; ++run) {
                view->clearSelection();
                view->scrollToTop();
                QTest::qWait(200);
                measure(name + ' ' + QString::number(run), act);
            }
        };
        fromTop("Scroll",
                [view] { view->verticalScrollBar()->setValue(view->verticalScrollBar()->maximum() / 2); });
        fromTop("End", [view] { QTest::keyClick(view, Qt::Key_End); });
        fromTop("Select all", [view] { QTest::keyClick(view, Qt::Key_A, Qt::ControlModifier); });
        measure("Filter stores", [this] { QTest::keyClick(find<QLineEdit>("Filter stores"), '7'); });
        measure(
            "Open Ctrl+K", [this] { trigger(Command::GoTo); },
            [] { return QApplication::activeModalWidget(); });
        measureMedian("Key press in Ctrl+K", 5,
                      [] { QTest::keyClick(QApplication::activeModalWidget()->findChild<QLineEdit*>(), 'q'); });
    }

    void runJob(const JobSpec& spec)
    {
        Jobs& jobs = workspace().session().jobs();
        std::optional<JobId> stopped;
        QObject::connect(&jobs, &Jobs::stopped, &m_window, [&stopped](JobId id) { stopped = id; });
        Task<Result<>> starting;
        measure(
            "job", [&] { starting = startJob(&workspace(), spec, {}); }, [&] { return stopped.has_value(); });
        if (spec.writes()) {
            const JobId plan = *std::exchange(stopped, std::nullopt);
            measure("approve", [&] { starting = jobs.approve(plan); }, [&] { return !starting.isPending(); });
            measure("job", [&] { std::ignore = jobs.run(plan); }, [&] { return stopped.has_value(); });
        }
        if (jobs.find(*stopped)->status() != Job::Status::Complete)
            qFatal("The job is not complete.");
        measure(
            "Requests", [this] { trigger(Command::ShowRequests); }, [this] { return rowsOf("Requests") > 0; });
        measure("Changes", [this] { trigger(Command::ShowChanges); });
        trigger(Command::ExportChanges);
        auto* chooser = static_cast<QFileDialog*>(QApplication::activeModalWidget());
        const QString trail = m_environment->options().dataDir + "/trail.jsonl";
        QFile::remove(trail);
        chooser->findChild<QLineEdit*>()->setText(trail);
        measure(
            "Audit trail", [chooser] { static_cast<QDialog*>(chooser)->accept(); },
            [&trail] { return QFile::exists(trail); });
        measure("Search changes",
                [this] { QTest::keyClicks(find<QLineEdit>("Search by key, note, edit or author"), "?"); });
        jobs.disconnect(&m_window);
    }

    void search(const QString& file, const QString& sql)
    {
        measure("open search", [&] { workspace().openSearch(file); });
        auto* question = find<QComboBox>("Question");
        question->setCurrentIndex(question->count() - 1);
        find<QPlainTextEdit>("SQL")->setPlainText(sql);
        QTest::qWait(1000);
        const auto* results = find<TableView>("Results")->model();
        const auto submit = [this] { QTest::mouseClick(find<QPushButton>("Search"), Qt::LeftButton); };
        const auto isDone = [sort = find<QPushButton>("Sort")] { return sort->isEnabled(); };
        measure("first rows", submit, [results] { return results->rowCount() > 0; });
        measure("rest", [] {}, isDone);
        measure("sort", [this] { find<TableView>("Results")->sortByColumn(0, Qt::AscendingOrder); });
        question->setCurrentIndex(question->findText("Survey", Qt::MatchStartsWith));
        measure("survey", submit, isDone);
    }

    Workspace& workspace() const { return *m_window.workspace(); }

private:
    template <class Widget>
    Widget* find(const QString& name) const
    {
        for (Widget* widget : m_window.findChildren<Widget*>()) {
            if (widget->isVisible() &&
                (widget->accessibleName() == name || widget->property("text").toString().remove('&') == name))
                return widget;
        }
        return nullptr;
    }

    int rowsOf(const QString& list) const
    {
        const auto* view = find<TableView>(list);
        return view ? view->model()->rowCount() : 0;
    }

    void click(const QString& list, int row) const
    {
        const auto* view = find<TableView>(list);
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {},
                          view->visualRect(view->model()->index(row, 0)).center());
    }

    void compare()
    {
        measure("versions", [] {}, [this] { return rowsOf("Versions") > 1; });
        measure("Compare", [this] { click("Versions", 1); }, [this] { return rowsOf("Changes by path") > 0; });
    }

    void trigger(Command command)
    {
        m_window.commands().usable();
        m_window.commands()[command]->trigger();
    }

    EntryTab* tab() const { return workspace().entries()->current(); }
    bool isOpen() const { return tab() && tab()->document().base().exists(); }

    SystemClock m_clock;
    std::unique_ptr<Environment> m_environment;
    MainWindow m_window;
};

} // namespace

void runWindow(const Options& options, const QStringList& arguments)
{
    User user(options);
    const QString& name = arguments.first();
    const QString& store = arguments.at(1);
    if (name == "browse") {
        user.browse(store);
    } else if (name == "type") {
        user.type({store, defaultScope, arguments[2]});
    } else if (name == "edit") {
        user.edit({store, defaultScope, arguments[2]}, json::Pointer::parse(arguments[3]).value());
    } else if (name == "keys") {
        user.workspace().open(wholeStore(store));
        user.scroll("Keys", arguments[2].toInt());
    } else if (name == "stores") {
        user.scroll("Stores", arguments[1].toInt());
    } else if (name == "export") {
        user.runJob({.stores = {store}, .file = arguments[2]});
    } else if (name == "bulk") {
        user.runJob({.kind = JobKind::Edit,
                     .stores = {store},
                     .edits = {{PathEdit::Kind::Add, json::Pointer{"Data", "Coins"}, json::read("1")}}});
    } else {
        user.search(arguments[1], arguments[2]);
    }
}

} // namespace sk::bench
