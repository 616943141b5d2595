#include "ui/entry/entry_commands.h"

#include "app/core/validation.h"
#include "app/editing/changes.h"
#include "app/json/print.h"

#include "app/base/worker.h"
#include "app/saves/envelope.h"
#include "app/saves/health.h"
#include "ui/review/merge_dialog.h"
#include "ui/widgets/dialogs.h"

#include <QApplication>
#include <QClipboard>
#include <QRegularExpression>

namespace sk
{

namespace
{

tl::unexpected<Error> cancelled()
{
    return fail(Fault::Cancelled, {});
}

} // namespace

EntryCommands::EntryCommands(Session& session, Address address, Document& document, QWidget* pane,
                             MessageBar* messages)
    : m_session(session), m_address(std::move(address)), m_document(document), m_pane(pane),
      m_messages(messages), m_history(session.writer(), m_address),
      m_flow(session, pane, messages, ChangeFlow::Waiting::ShownByPane)
{
    const auto exists = [this] { return m_document.base().exists(); };
    const auto canChange = [=, this] { return exists() && m_session.writer().checkWritable(); };
    const auto isModified = [this] { return m_document.isModified(); };
    const auto starting = [this](Task<Result<>> (EntryCommands::*flow)()) {
        return [this, flow] { m_flow.start([this, flow] { return (this->*flow)(); }); };
    };
    m_handlers = {
        {Command::Revert, {[this] { m_document.revert(); }, isModified}},
        {Command::CopyAsCommand, {[this] { copyAsCommand(); }, isModified}},
        {Command::LoadValue, {[this] { m_dialog = loadFromFile(); }, canChange}},
        {Command::SaveValue,
         {[this] { m_dialog = saveToFile(); }, [this] { return !m_document.text().isEmpty(); }}},
        {Command::Health, {[this] { m_dialog = checkHealth(); }, exists}},

        {Command::Increment,
         {starting(&EntryCommands::increment),
          [=, this] { return canChange() && m_document.base().content.value.is(json::Kind::Number); }}},
        {Command::Delete, {[this] { m_flow.start(changes::remove(m_address)); }, canChange}},
        {Command::Undelete,
         {starting(&EntryCommands::undelete),
          [=, this] { return !exists() && m_session.writer().checkWritable(); }}},
    };
}

void EntryCommands::save()
{
    m_flow.start([this] { return saveEdits(); });
}

/// Another program may have erased the player since the tab was opened, and then its text must go nowhere.
Result<> EntryCommands::checkEdits() const
{
    return Erasures(m_session.journal())
        .check(m_document.base())
        .and_then([this] { return m_session.writer().reader().interpret(m_document.base()); })
        .and_then([this](const Save& base) {
            return m_document.content().and_then(
                [&base](const Content& edited) { return checkLockUntouched(base, edited); });
        });
}

Task<Result<>> EntryCommands::saveEdits()
{
    Writer& writer = m_session.writer();
    for (Reviewed asked;;) {
        const bool force = asked.end == Reviewed::End::WantsForce;
        if (auto allowed = checkEdits(); !allowed)
            co_return allowed;
        const auto current = co_await writer.reader().read(m_address, Priority::User);
        if (!current)
            co_return fail(current);

        // An edit that is going to wait keeps its own base, and is merged when the player has left.
        const Presence presence = Presence::of(*current);
        const bool waits = presence.isOnline() && !force;
        const bool merges = !waits && current->revision != m_document.base().revision;
        if (merges) {
            if (auto merged = co_await mergeInto(*current); !merged)
                co_return merged;
        }
        const auto edited = m_document.content();
        if (!edited)
            co_return fail(edited);
        const Save base(m_document.base(), current->rules);
        const QList<Addition> additions = m_document.additions();
        const auto describeEdits = [&] {
            // Compact once, since the journal and the request each want it so.
            return changes::save(
                base, {json::read(json::compact(edited->value)), edited->users, edited->attributes}, additions);
        };
        Change change = co_await onWorkerIfLarge(edited->value.raw().size(), describeEdits);
        change.force = force;
        change.note = asked.note;
        const Save replaced = waits ? base : *current;
        auto plan = co_await writer.plan(change, replaced);
        if (!plan)
            co_return fail(plan);
        plan->presence = presence;
        if (merges)
            plan->notices << tr(
                "The entry changed while you were editing. Your edits are merged into its newest value, shown here as “Before”.");

        const auto reviewed = co_await m_flow.review(*plan);
        if (!reviewed)
            co_return fail(reviewed);
        asked = *reviewed;
        if (asked.end == Reviewed::End::WantsForce)
            continue;
        if (asked.end == Reviewed::End::Waiting)
            co_await m_document.markWaiting(*current, *edited);
        else
            co_await m_document.markSaved(asked.receipt.entry, *edited);
        m_flow.report(asked);
        co_return {};
    }
}

Task<Result<>> EntryCommands::mergeInto(Save current)
{
    const auto mine = m_document.content();
    if (!mine)
        co_return fail(mine);
    const qint64 began = m_document.generation();
    QList<bool> keepMine;
    json::Sums sums;
    for (const Addition& addition : m_document.additions())
        sums.paths << addition.path;
    const auto mergeAll = [&, base = m_document.base().content] {
        return merge(base, *mine, current, keepMine, sums);
    };
    const size_t bytes = mine->value.raw().size() + current.content.value.raw().size();
    ContentMerge merged = co_await onWorkerIfLarge(bytes, std::cref(mergeAll));
    if (!merged.clashes.isEmpty()) {
        MergeDialog dialog(m_pane, merged.clashes);
        if (const int answer = co_await ask(&dialog); answer != QDialog::Accepted)
            co_return cancelled();
        keepMine = dialog.keepMine();
        merged = co_await onWorkerIfLarge(bytes, std::cref(mergeAll));
    }
    if (auto allowed = Erasures(m_session.journal()).check(m_document.base()); !allowed)
        co_return allowed;

    bool isRebased = false;
    if (m_document.generation() == began)
        isRebased = co_await m_document.rebase(current, merged.content);
    if (!isRebased) // there was more typing, which this merge would lose
        co_return co_await mergeInto(current);
    if (!merged.content.exists())
        co_return cancelled();
    co_return {};
}

void EntryCommands::rollBack(const Entry& old)
{
    m_flow.start([this, old] { return rollBackTo(old, {}); });
}

void EntryCommands::restoreField(const RevisionId& revision, const json::Pointer& path)
{
    m_flow.start([=, this] { return restoreFieldFrom(revision, path); });
}

Task<Result<>> EntryCommands::rollBackTo(Entry old, RestoreChoice choice)
{
    const auto change = co_await m_history.rollbackTo(old, choice);
    co_return co_await m_flow.carryOut(change);
}

Task<Result<>> EntryCommands::restoreFieldFrom(RevisionId revision, json::Pointer path)
{
    const Version version{revision};
    const RestoreChoice choice{.only = {path}};
    const auto old = co_await m_history.read(version);
    if (!old)
        co_return fail(old);
    co_return co_await rollBackTo(*old, choice);
}

Task<Result<>> EntryCommands::increment()
{
    FormDialog dialog(m_pane, tr("Increment %1").arg(m_address.describe()), tr("Review…"));
    const QLineEdit* amount = dialog.addField(tr("Amount"), {}, tr("A whole number; negative to subtract"));
    dialog.setCheck([amount] { return parseAmount(amount->text()).map([](const json::Value&) {}); });
    if (const int answer = co_await ask(&dialog); answer != QDialog::Accepted)
        co_return cancelled();
    const Change change = changes::increment(m_address, *parseAmount(amount->text()));
    co_return co_await m_flow.carryOut(change);
}

Task<Result<>> EntryCommands::undelete()
{
    const auto last = co_await m_history.lastBeforeDeletion();
    const auto change = last.map(changes::undelete);
    co_return co_await m_flow.carryOut(change);
}

Task<> EntryCommands::checkHealth()
{
    auto entry = co_await m_session.writer().reader().read(m_address, Priority::User);
    if (entry && !entry->exists())
        entry = fail(Fault::NotFound, Tr::tr("%1 was not found.").arg(m_address.describe()));
    if (!entry) {
        m_messages->post(entry.error());
        co_return;
    }
    const Presence presence = Presence::of(*entry);
    QStringList lines;
    bool troubled = false;
    for (const Finding& finding : sk::checkHealth(*entry)) {
        lines << (finding.isProblem ? tr("Problem: %1").arg(finding.text) : finding.text);
        troubled |= finding.isProblem;
    }
    QList<Offer> offers;
    if (presence.state == Presence::State::DeadLock)
        offers.append({tr("Release the lock…"), [this] { m_flow.start(changes::releaseLock(m_address)); }});
    m_messages->post(troubled ? Tone::Warning : Tone::Accent, lines.join('\n'), offers);
}

Task<> EntryCommands::loadFromFile()
{
    const QString path = co_await askFileToOpen(m_pane, tr("Load value"), tr("JSON (*.json);;All files (*)"));
    if (path.isEmpty())
        co_return;
    // Text that is not valid is loaded all the same, so that it can be mended here.
    if (auto text = readTextFile(path)) {
        const auto value = json::parse(*text);
        m_document.replaceText(value ? json::pretty(*value) : text->replace("\r\n", "\n"));
    } else {
        m_messages->post(text.error());
    }
}

Task<> EntryCommands::saveToFile()
{
    static const QRegularExpression unfit(R"([^\w-])");
    const QString suggestion = QString(m_address.key).replace(unfit, "_") + ".json";
    const QString path =
        co_await askFileToSave(m_pane, tr("Save value"), tr("JSON (*.json);;All files (*)"), suggestion);
    if (path.isEmpty())
        co_return;
    Erasures(m_session.journal()).noteFile(path);
    if (const auto written = writeFile(path, m_document.text() + '\n'))
        m_messages->post(Tone::Good, tr("Saved to %1.").arg(path));
    else
        m_messages->post(written.error());
}

void EntryCommands::copyAsCommand()
{
    const auto edited = m_document.content();
    if (!edited) {
        m_messages->post(edited.error());
        return;
    }
    const QString scope =
        m_address.scope == defaultScope ? QString() : " --scope " + shellQuoted(m_address.scope);
    QApplication::clipboard()->setText(
        QString("storekeeper-cli edit%1 %2 -- %3 %4")
            .arg(scope,
                 toArguments(editsBetween(m_document.baseValue(), edited->value, -1, m_document.additions())),
                 shellQuoted(m_address.store), shellQuoted(m_address.key)));
    m_messages->post(Tone::Good,
                     tr("Copied the edits to the value. Add --connection or --sandbox to run them."));
}

} // namespace sk
