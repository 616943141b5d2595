#include "ui/bulk/job_dialogs.h"

#include "app/files/export_file.h"
#include "app/jobs/job_cost.h"
#include "ui/bulk/key_chooser.h"
#include "ui/review/connection_box.h"
#include "ui/widgets/row_list.h"

#include <QDir>

namespace sk
{

namespace
{

Result<JobSpec> withTypedTime(JobSpec spec, const QString& typed, Instant now)
{
    spec.timeAsTyped = typed.trimmed();
    if (spec.timeAsTyped.isEmpty())
        return spec;
    return parseTime(typed, now).map([&](Instant time) {
        spec.time = time;
        return spec;
    });
}

QCheckBox* againTick()
{
    return new QCheckBox(Tr::tr("Make it a second time where the same change has been made alread&y"));
}

Jobs::Repeat repeatIn(const QCheckBox* again)
{
    return again->isChecked() ? Jobs::Repeat::Again : Jobs::Repeat::OnlyTheRest;
}

Task<Result<>> chooseAndStart(Navigator* navigator, KeyChooser* chooser, Result<JobSpec> spec,
                              const ConnectionBox* target, Jobs::Repeat repeat = Jobs::Repeat::OnlyTheRest)
{
    if (!spec)
        co_return fail(spec);
    auto choice = co_await chooser->choose(*spec);
    if (!choice)
        co_return fail(choice);
    if (!choice->remarks.isEmpty())
        navigator->messages()->post(Tone::Accent, choice->remarks.join(' '));
    if (!target || target->isOwn())
        co_return co_await startJob(navigator, choice->spec, choice->keys, repeat);
    const Connection& own = navigator->session().connection();
    choice->spec.from = {own.id, own.universe};
    if (own.id.isEmpty())
        co_return fail(Fault::Invalid,
                       Tr::tr("Save this connection first, so that the job can find it again."));
    navigator->goOnIn(target->connection(), [chosen = *choice, repeat](Navigator& there) {
        there.flow().start(
            [chosen, repeat, &there] { return startJob(&there, chosen.spec, chosen.keys, repeat); });
    });
    co_return {};
}

/// What to do to the chosen entries.
class BulkDialog : public FormDialog
{
    Q_DECLARE_TR_FUNCTIONS(BulkDialog)

public:
    BulkDialog(Navigator& navigator, const ChosenKeys& chosen)
        : FormDialog(navigator.pane(), tr("Change many entries"), tr("Plan")), m_navigator(navigator),
          m_action(new QComboBox), m_edits(new RowList(tr("Add an edit"), tr("Edit"),
                                                       {tr("Set to"), tr("Add"), tr("Remove"), tr("Move to")})),
          m_target(new ConnectionBox(navigator)),
          m_overwrite(new QCheckBox(tr("&Overwrite entries that exist")))
    {
        for (const auto& [kind, name] : {std::pair(JobKind::Edit, tr("Edit")),
                                         {JobKind::Rollback, tr("Roll back to a time")},
                                         {JobKind::Delete, tr("Delete")},
                                         {JobKind::Undelete, tr("Undelete")},
                                         {JobKind::Copy, tr("Copy")}})
            m_action->addItem(name, int(kind));
        m_action->setCurrentIndex(m_action->findData(int(chosen.suggested)));
        addRow(tr("Action"), m_action);
        m_keys = std::make_unique<KeyChooser>(*this, navigator.session(), chosen, false);
        addRow(tr("Edits"), m_edits);
        m_time = addField(tr("Time"), {}, tr("3h ago, or 2027-01-02 14:30"));
        m_only = addField(tr("Only these paths"), {}, tr("Everything; or paths with commas between them"));
        m_keep = addField(tr("Keep these paths"), {}, tr("None; or paths such as /Data/Receipts"));
        addRow(tr("To connection"), m_target);
        m_toStore = addField(tr("To store"), {}, tr("The same"));
        m_toScope = addField(tr("To scope"), {}, tr("The same"));
        addRow({}, m_overwrite);
        m_note = addField(tr("Note"), {}, tr("optional"));
        addRow({}, m_again);
        addNote(tr("The plan reads every entry and writes nothing."));
        setSlowCheck([this] {
            return chooseAndStart(&m_navigator, m_keys.get(), spec(),
                                  kind() == JobKind::Copy ? m_target : nullptr, repeatIn(m_again));
        });
        connect(m_action, &QComboBox::currentIndexChanged, this, &BulkDialog::showRows);
        showRows();
    }

private:
    JobKind kind() const { return JobKind(m_action->currentData().toInt()); }

    void showRows()
    {
        showRow(m_edits, kind() == JobKind::Edit);
        for (QWidget* field : {m_time, m_only, m_keep})
            showRow(field, kind() == JobKind::Rollback);
        for (QWidget* field : std::initializer_list<QWidget*>{m_target, m_toStore, m_toScope, m_overwrite})
            showRow(field, kind() == JobKind::Copy);
    }

    Result<JobSpec> spec() const
    {
        JobSpec spec{.kind = kind(), .note = m_note->text()};
        if (kind() == JobKind::Copy) {
            spec.toStore = m_toStore->text();
            spec.toScope = m_toScope->text();
            spec.overwrite = m_overwrite->isChecked();
        }
        for (const RowList::Row& row : kind() == JobKind::Edit ? m_edits->rows() : QList<RowList::Row>()) {
            const auto how = PathEdit::Kind(row.choice);
            const auto edit =
                PathEdit::parse(how, how == PathEdit::Kind::Remove ? row.path : row.path + '=' + row.value);
            if (!edit || row.path.isEmpty())
                return edit ? fail(Fault::Invalid, tr("Give the path, as in /Data/Coins.")) : fail(edit);
            spec.edits << *edit;
        }
        if (kind() != JobKind::Rollback)
            return spec;
        const auto only = json::Path::parseList(m_only->text());
        const auto keep = json::Path::parseList(m_keep->text());
        if (!only || !keep)
            return fail(only ? keep : only);
        spec.restore = {*only, *keep};
        return withTypedTime(spec, m_time->text(), m_navigator.session().clock().now());
    }

    Navigator& m_navigator;
    QComboBox* m_action;
    RowList* m_edits;
    ConnectionBox* m_target;
    QCheckBox* m_overwrite;
    QCheckBox* m_again = againTick();
    std::unique_ptr<KeyChooser> m_keys;
    QLineEdit* m_time = nullptr;
    QLineEdit* m_only = nullptr;
    QLineEdit* m_keep = nullptr;
    QLineEdit* m_toStore = nullptr;
    QLineEdit* m_toScope = nullptr;
    QLineEdit* m_note = nullptr;
};

} // namespace

Task<> askForExport(Navigator* navigator, ChosenKeys chosen)
{
    Session& session = navigator->session();
    FormDialog dialog(navigator->pane(), Tr::tr("Export"), Tr::tr("Export"));
    KeyChooser keys(dialog, session, chosen, true);
    const QLineEdit* time = dialog.addField(Tr::tr("As of"), {}, Tr::tr("Now; or 3h ago, or 2027-01-02 14:30"));
    auto* file = new FileField(
        Tr::tr("File"), Tr::tr("SQLite, which can be searched (*.sqlite);;JSON Lines (*.jsonl);;CSV (*.csv)"),
        FileField::Purpose::Save);
    dialog.addRow(Tr::tr("File"), file);
    QLineEdit* columns =
        dialog.addField(Tr::tr("Columns"), {}, Tr::tr("The whole value; or paths with commas between them"));
    const auto isCsv = [file] { return exportFormatOf(file->path()) == ExportFormat::Csv; };
    QObject::connect(file, &FileField::changed, &dialog, [&] { dialog.showRow(columns, isCsv()); });
    file->setPath(QDir::home().filePath(
        "export-" + toDateTime(session.clock().now()).toLocalTime().toString("yyyy-MM-dd-HHmmss") + ".sqlite"));
    dialog.addNote(describeCost(session.network(), {}, false, {}));
    dialog.setSlowCheck([&] {
        const auto spec = json::Path::parseList(isCsv() ? columns->text() : QString())
                              .and_then([&](const QList<json::Path>& paths) {
                                  return withTypedTime(
                                      {.file = file->path(), .columns = paths, .overwrite = file->mayReplace()},
                                      time->text(), session.clock().now());
                              });
        return chooseAndStart(navigator, &keys, spec, nullptr);
    });
    co_await ask(&dialog);
}

Task<> askForImport(Navigator* navigator)
{
    FormDialog dialog(navigator->pane(),
                      Tr::tr("Import into %1").arg(printable(navigator->session().connection().name)),
                      Tr::tr("Plan"));
    auto* file = new FileField(Tr::tr("File"),
                               Tr::tr("Exports and dumps (*.sqlite *.sqlite3 *.db *.jsonl);;All files (*)"),
                               FileField::Purpose::Open);
    dialog.addRow(Tr::tr("File"), file);
    const QLineEdit* only = dialog.addField(Tr::tr("Only this store"), {}, Tr::tr("Every store in the file"));
    const QLineEdit* store =
        dialog.addField(Tr::tr("Into store"), {}, Tr::tr("The stores that the file names"));
    auto* overwrite = new QCheckBox(Tr::tr("&Overwrite entries that exist"));
    dialog.addRow({}, overwrite);
    const QLineEdit* note = dialog.addField(Tr::tr("Note"), {}, Tr::tr("optional"));
    QCheckBox* again = againTick();
    dialog.addRow({}, again);
    dialog.addNote(Tr::tr(
        "A .sqlite or .jsonl export, or an OpenCloudTools dump. The whole file is checked first, and the plan writes nothing."));
    dialog.setSlowCheck([&] {
        return startJob(navigator,
                        {.kind = JobKind::Import,
                         .file = file->path(),
                         .onlyStores = only->text().isEmpty() ? QStringList() : QStringList{only->text()},
                         .toStore = store->text(),
                         .overwrite = overwrite->isChecked(),
                         .note = note->text()},
                        {}, repeatIn(again));
    });
    co_await ask(&dialog);
}

Task<> askForBulkChange(Navigator* navigator, ChosenKeys chosen)
{
    BulkDialog dialog(*navigator, chosen);
    co_await ask(&dialog);
}

Task<Result<>> startJob(Navigator* navigator, JobSpec spec, QList<Address> keys, Jobs::Repeat repeat)
{
    Jobs& jobs = navigator->session().jobs();
    const auto start = spec.writes() ? Jobs::Start::WithPlan : Jobs::Start::AtOnce;
    const auto id = co_await jobs.create(spec, keys, start, repeat);
    co_return id.map([&](JobId made) {
        std::ignore = jobs.run(made); // it goes on alone, and its page reports
        navigator->openJob(made);
    });
}

} // namespace sk
